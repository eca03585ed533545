/* Make Solvable: a search in which moves are free and repainting the square moved to costs one. */

#include "solver/generate/improve/ks-improve-context.h"

#include <string.h>

#define NOWHERE (-1)

typedef struct
{
  const KsImproveContext *context;
  KsScratchBoard *scratch;
  KsSearch *search; /* lends its transitions and its queue */
  guint8 *arrivals; /* by state: 0, or 1 + the move's index + KS_MAX_MOVES * the form before */
  guint8 *settled;  /* by cell: its tile has been chosen */
  int length;       /* of the queue */
} Finder;

static void
arrive (Finder *self, int cell, KsTile tile, int form, int move)
{
  const KsTableTile *entry = &self->search->table.tiles[form][tile];
  int state = form * self->scratch->n_cells + entry->state_change + cell;

  if (entry->cost == 0 || self->arrivals[state] != 0)
    return;

  self->arrivals[state] = 1 + move + KS_MAX_MOVES * form;
  self->search->queue[self->length++] = state;
}

static void
expand (Finder *self, int state, gboolean repaints)
{
  KsScratchBoard *scratch = self->scratch;
  int form = ks_scratch_board_form_of (scratch, state);

  for (int i = 0; i < scratch->rules->forms[form].n_moves; i++)
    {
      int cell = ks_scratch_board_cell_of (scratch, state) + scratch->steps[form][i];
      KsTile tile = scratch->tiles[cell];

      if (!repaints)
        arrive (self, cell, tile, form, i);
      else if (!self->settled[cell] && ks_improve_may_repaint (self->context, cell))
        {
          arrive (self, cell, KS_TILE_PLAIN, form, i);
          arrive (self, cell, KS_TILE_SPECIAL, form, i);
        }
    }
}

/* The state on the goal that the fewest repaintings reach, or NOWHERE. */
static int
search (Finder *self)
{
  KsScratchBoard *scratch = self->scratch;

  memset (self->arrivals, 0, self->search->table.n_states);
  self->arrivals[scratch->start] = 1;
  self->search->queue[0] = scratch->start;
  self->length = 1;

  for (int begin = 0, end = 0; begin < self->length; begin = end)
    {
      for (; end < self->length; end++)
        {
          if (ks_scratch_board_should_stop (scratch, end))
            return NOWHERE;
          if (ks_scratch_board_cell_of (scratch, self->search->queue[end]) == scratch->goal)
            return self->search->queue[end];
          expand (self, self->search->queue[end], FALSE);
        }

      for (int i = begin; i < end && !ks_scratch_board_should_stop (scratch, i); i++)
        expand (self, self->search->queue[i], TRUE);
    }

  return NOWHERE;
}

/* Repaints the squares that do not suit the way to @state. Returns one of them, or NOWHERE. */
static int
repaint_way (const Finder *self, int state)
{
  KsScratchBoard *scratch = self->scratch;
  int repainted = NOWHERE;

  while (state != scratch->start)
    {
      int cell = ks_scratch_board_cell_of (scratch, state);
      int form = (self->arrivals[state] - 1) / KS_MAX_MOVES;
      int move = (self->arrivals[state] - 1) % KS_MAX_MOVES;
      gboolean transforms = form != ks_scratch_board_form_of (scratch, state);
      int before = form * scratch->n_cells + cell - scratch->steps[form][move];
      const KsTableTile *entry = &self->search->table.tiles[form][scratch->tiles[cell]];

      if (entry->cost == 0 || (entry->state_change != 0) != transforms)
        {
          scratch->tiles[cell] = transforms ? KS_TILE_SPECIAL : KS_TILE_PLAIN;
          repainted = cell;
        }
      state = before;
    }

  return repainted;
}

/* A way may cross a square twice and want another tile each time. Such a square is settled with one
 * of the two, and the search begins again. */
static gboolean
open_way (KsImproveContext *context, Finder *finder)
{
  KsScratchBoard *scratch = context->scratch;

  do
    {
      int end = search (finder);
      int disputed;

      scratch->work += finder->length + finder->search->table.n_states / 16;
      if (end == NOWHERE)
        return FALSE;

      repaint_way (finder, end);
      disputed = repaint_way (finder, end);
      if (disputed == NOWHERE || ks_scratch_solver_find_routes (context->solver) > 0)
        return TRUE;

      for (int cell = 0; cell < scratch->n_cells; cell++)
        if (!finder->settled[cell])
          scratch->tiles[cell] = context->original[cell];
      scratch->tiles[disputed] =
          ks_random_below (&context->rng, 2) ? KS_TILE_SPECIAL : KS_TILE_PLAIN;
      finder->settled[disputed] = TRUE;
    }
  while (ks_improve_may_go_on (context, 70));

  return FALSE;
}

gboolean
ks_improve_make_solvable (KsImproveContext *self)
{
  KsScratchBoard *scratch = self->scratch;
  g_autofree guint8 *arrivals = g_malloc (self->solver->search->table.n_states);
  g_autofree guint8 *settled = g_malloc0 (scratch->n_cells);
  Finder finder = { self, scratch, self->solver->search, arrivals, settled, 0 };

  while (!open_way (self, &finder))
    {
      /* With nothing settled, the search has tried everything. */
      if (memchr (settled, TRUE, scratch->n_cells) == NULL || !ks_improve_may_go_on (self, 70))
        return FALSE;

      memset (settled, 0, scratch->n_cells);
      memcpy (scratch->tiles, self->original, scratch->n_cells);
    }

  ks_improve_revert_needless (self);
  return TRUE;
}
