/* What the searches behind ks_improve() share. Each changes the scratch board's tiles, and returns
 * whether it reached its goal. The solver finds no route on a draft or past a limit, so a board
 * that it has accepted is neither. */

#pragma once

#include "solver/generate/ks-repaint.h"
#include "solver/search/ks-scratch-solver.h"

/* What a change costs besides its search, which on a tiny board is next to nothing. */
#define KS_WORK_OF_A_TRY 16

typedef struct
{
  KsScratchSolver *solver;
  KsScratchBoard *scratch; /* the solver's */
  KsTile *original;        /* the scratch board's tiles at the outset */
  KsRandom rng;
  KsRepaint repaint;            /* knows the locks */
  KsTile palette[KS_MAX_TILES]; /* the tiles to paint with, the one that does least first */
  int n_palette;
  gint64 budget; /* of the scratch board's work */
  int *permille;
  const KsBoard *locks;
} KsImproveContext;

/* Whether painting one over the other can change no route. */
static inline gboolean
ks_improve_tiles_act_alike (const KsRules *rules, KsTile a, KsTile b)
{
  return a == b || (rules->is_simple && rules->tiles[a].passage == rules->tiles[b].passage);
}

/* The cell that is erased with @cell: the other end of a portal, or else itself. */
static inline int
ks_improve_find_partner (const KsMoveTable *table, int cell)
{
  return ks_move_table_has_word (table, cell, KS_WORD_PORTAL)
             ? table->portal_sums[table->board->tiles[cell]] - cell
             : cell;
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

static inline void
ks_improve_restore_original (KsImproveContext *self)
{
  memcpy (self->scratch->tiles, self->original, self->scratch->n_cells);
}

/* Makes an unsolvable board solvable, with the next two among its means. */
gboolean ks_improve_make_solvable (KsImproveContext *self);

typedef enum
{
  KS_MEANS_GROUND,     /* Paint only the first tile of the palette. */
  KS_MEANS_ANY_TILE,   /* but for stars and portals */
  KS_MEANS_DROP_STARS, /* Also erase the stars that are off the way. */
  KS_N_MEANS,
} KsMeans;

/* Repaints few squares, on a board of any size. Tries once, and then up to @percent. */
gboolean ks_improve_open_way (KsImproveContext *self, KsMeans means, int percent);

/* Repaints the fewest squares that any solution does, if that is below @limit and it gets so far
 * by @percent. Otherwise it leaves the board as it is. */
gboolean ks_improve_find_fewest (KsImproveContext *self, int limit, int percent);

/* Takes back every change that the board stays solvable without. */
void ks_improve_revert_needless (KsImproveContext *self);

/* Bars the ways by which other optimal routes leave @route, whose KsRouteNode are among those just
 * found. FALSE if there is no obstacle to do it with. A bar may open new routes where there is ice.
 */
gboolean ks_improve_wall_in (KsImproveContext *self, const GArray *route);

/* These take a solvable board whose routes have just been found. */
gboolean ks_improve_make_unique (KsImproveContext *self);
gboolean ks_improve_make_harder (KsImproveContext *self);
gboolean ks_improve_tidy (KsImproveContext *self);
