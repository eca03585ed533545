/* The fewest moves to the goal, and a route that takes them. The boards here must be complete.
 * A search that was cancelled gives no answer: ask the cancellable before using what it returns. */

#pragma once

#include "solver/board/ks-route.h"
#include "solver/search/ks-search.h"

/* The fewest moves from @position to the goal, or KS_NO_ROUTE. */
int ks_solve_moves (const KsBoard *board, KsPosition position, GCancellable *cancellable);

/* An optimal route from @position, always the same one, or NULL if there is none. */
KsRoute *ks_solve_route (const KsBoard *board, KsPosition position, GCancellable *cancellable);

/* The fewest moves from the start. Gives the route too, unless @route is NULL. */
int ks_solve_par (const KsBoard *board, KsRoute **route, GCancellable *cancellable);

/* The fewest moves from the start if @tiles, a bit for each, had no special words. */
int ks_solve_without_words (const KsBoard *board, guint32 tiles, GCancellable *cancellable);
