/* What the searches behind ks_improve() share. Each changes the scratch board's tiles, and returns
 * whether it reached its goal. */

#pragma once

#include "solver/board/ks-locks.h"
#include "solver/generate/ks-random.h"
#include "solver/search/ks-scratch-solver.h"

typedef struct
{
  KsScratchSolver *solver;
  KsScratchBoard *scratch; /* the solver's */
  KsTile *original;        /* the scratch board's tiles at the outset */
  KsRandom rng;
  KsTile palette[KS_MAX_TILES]; /* the tiles to paint with: plain, special and maybe an obstacle */
  int n_palette;
  gint64 budget; /* of the scratch board's work */
  int *permille;
  const KsBoard *locks;
} KsImproveContext;

static inline gboolean
ks_improve_may_repaint (const KsImproveContext *self, int cell)
{
  KsTile tile = self->scratch->tiles[cell];

  return tile != KS_TILE_PADDING && !ks_tile_is_marker (tile) &&
         !ks_locks_contain (self->locks, ks_scratch_board_square (self->scratch, cell));
}

/* Reports progress. FALSE once cancelled, or when @percent of the budget is spent. */
static inline gboolean
ks_improve_may_go_on (KsImproveContext *self, int percent)
{
  if (self->permille != NULL)
    g_atomic_int_set (self->permille, (int) MIN (self->scratch->work * 1000 / self->budget, 999));

  return self->scratch->work * 100 < self->budget * percent &&
         !ks_scratch_board_is_cancelled (self->scratch);
}

/* Opens a way to the goal of an unsolvable board. */
gboolean ks_improve_make_solvable (KsImproveContext *self);

/* Takes back every change that the board stays solvable without. */
void ks_improve_revert_needless (KsImproveContext *self);

/* These take a solvable board whose routes have just been found. */
gboolean ks_improve_make_unique (KsImproveContext *self);
gboolean ks_improve_make_harder (KsImproveContext *self);
gboolean ks_improve_tidy (KsImproveContext *self);
