/* A scratch board with all that it takes to measure it again and again: what analysis, Improve and
 * the generator work with. */

#pragma once

#include "solver/search/ks-bare-board.h"
#include "solver/search/ks-route-graph.h"

typedef struct
{
  KsScratchBoard *board;
  KsSearch *search;
  KsSearch *plain_search; /* as if the special squares were plain */
  KsRouteGraph *routes;
  KsBareBoard *bare;
} KsScratchSolver;

/* Copies @board, and borrows @cancellable. */
KsScratchSolver *ks_scratch_solver_new (const KsBoard *board, GCancellable *cancellable);
void ks_scratch_solver_free (KsScratchSolver *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (KsScratchSolver, ks_scratch_solver_free)

/* Builds the routes of the board as it is now, which must be complete, and returns their number.
 * The search may leave out the states that are off them. */
guint64 ks_scratch_solver_find_routes (KsScratchSolver *self);

/* The optimum if @tiles, a bit for each, had no special words. It leaves the routes alone. */
int ks_scratch_solver_solve_without (KsScratchSolver *self, guint32 tiles);

/* The same for all of them. */
int ks_scratch_solver_solve_plain (KsScratchSolver *self);
