/* The bit-plane kernel: a faster way to the general search's answers, for the rules that it fits.
 * docs/performance.md explains it. */

#pragma once

#include "solver/board/ks-board.h"
#include "solver/board/ks-route.h"

#include <gio/gio.h>

/* The one place that decides between the kernel and the general search. */
gboolean ks_kernel_fits (const KsRules *rules);

/* As in ks-solve.h. */
int ks_kernel_solve_moves (const KsBoard *board, KsPosition position, GCancellable *cancellable);
KsRoute *ks_kernel_solve_route (const KsBoard *board, KsPosition position,
                                GCancellable *cancellable);
