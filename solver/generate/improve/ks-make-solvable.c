/* Make Solvable: a search in which moves are free and repainting the square moved to costs one. */

#include "solver/generate/improve/ks-improve-context.h"

#include <string.h>

#define NOWHERE (-1)

typedef struct
{
  KsScratchBoard *scratch;
  guint8 *arrivals; /* by position: 0, or 1 + the move's index + KS_MAX_MOVES * the form before */
  guint8 *locked;   /* by cell: it is not to be repainted */
  int length;       /* of the queue, which is the scratch board's order */
} Carver;

static void
arrive (Carver *self, int cell, KsTile tile, int form, int move)
{
  KsScratchBoard *scratch = self->scratch;
  KsPassage passage = scratch->passages[tile];
  int position = ks_passage_form (passage, form) * scratch->n_cells + cell;

  if (passage == KS_PASSAGE_BLOCKED || self->arrivals[position] != 0)
    return;

  self->arrivals[position] = 1 + move + KS_MAX_MOVES * form;
  scratch->order[self->length++] = position;
}

static void
expand (Carver *self, int position, gboolean repaints)
{
  KsScratchBoard *scratch = self->scratch;
  int form = ks_scratch_board_form_of (scratch, position);

  for (int i = 0; i < scratch->rules->forms[form].n_moves; i++)
    {
      int cell = ks_scratch_board_cell_of (scratch, position) + scratch->steps[form][i];
      KsTile tile = scratch->tiles[cell];

      if (!repaints)
        arrive (self, cell, tile, form, i);
      else if (tile != KS_SCRATCH_BOARD_EDGE && !ks_tile_is_marker (tile) && !self->locked[cell])
        {
          arrive (self, cell, KS_TILE_PLAIN, form, i);
          arrive (self, cell, KS_TILE_SPECIAL, form, i);
        }
    }
}

/* The position on the goal that the fewest repaintings reach, or NOWHERE. */
static int
search (Carver *self)
{
  KsScratchBoard *scratch = self->scratch;

  memset (self->arrivals, 0, scratch->n_positions);
  self->arrivals[scratch->start] = 1;
  scratch->order[0] = scratch->start;
  self->length = 1;

  for (int begin = 0, end = 0; begin < self->length; begin = end)
    {
      for (; end < self->length; end++)
        {
          if (ks_scratch_board_should_stop (scratch, end))
            return NOWHERE;
          if (ks_scratch_board_cell_of (scratch, scratch->order[end]) == scratch->goal)
            return scratch->order[end];
          expand (self, scratch->order[end], FALSE);
        }

      for (int i = begin; i < end && !ks_scratch_board_should_stop (scratch, i); i++)
        expand (self, scratch->order[i], TRUE);
    }

  return NOWHERE;
}

/* Repaints the squares that do not suit the way to @position. Returns one of them, or NOWHERE. */
static int
pave (const Carver *self, int position)
{
  KsScratchBoard *scratch = self->scratch;
  int repainted = NOWHERE;

  while (position != scratch->start)
    {
      int cell = ks_scratch_board_cell_of (scratch, position);
      int form = (self->arrivals[position] - 1) / KS_MAX_MOVES;
      int move = (self->arrivals[position] - 1) % KS_MAX_MOVES;
      gboolean transforms = form != ks_scratch_board_form_of (scratch, position);
      KsPassage passage = ks_scratch_board_passage (scratch, cell);

      if (passage == KS_PASSAGE_BLOCKED || (passage == KS_PASSAGE_TRANSFORMS) != transforms)
        {
          scratch->tiles[cell] = transforms ? KS_TILE_SPECIAL : KS_TILE_PLAIN;
          repainted = cell;
        }
      position = form * scratch->n_cells + cell - scratch->steps[form][move];
    }

  return repainted;
}

/* A way may cross a square twice and want another tile each time. Such a square is locked with one
 * of the two, and the search begins again. */
static gboolean
carve_with_locks (KsImproveContext *context, Carver *carver)
{
  KsScratchBoard *scratch = context->scratch;

  do
    {
      int end = search (carver);
      int disputed;

      scratch->work += carver->length + scratch->n_positions / 16;
      if (end == NOWHERE)
        return FALSE;

      pave (carver, end);
      disputed = pave (carver, end);
      if (disputed == NOWHERE || ks_scratch_board_find_routes (scratch) > 0)
        return TRUE;

      for (int cell = 0; cell < scratch->n_cells; cell++)
        if (!carver->locked[cell])
          scratch->tiles[cell] = context->original[cell];
      scratch->tiles[disputed] = g_rand_boolean (context->rand) ? KS_TILE_SPECIAL : KS_TILE_PLAIN;
      carver->locked[disputed] = TRUE;
    }
  while (ks_improve_may_go_on (context, 70));

  return FALSE;
}

gboolean
ks_improve_make_solvable (KsImproveContext *self)
{
  KsScratchBoard *scratch = self->scratch;
  g_autofree guint8 *arrivals = g_malloc (scratch->n_positions);
  g_autofree guint8 *locked = g_malloc0 (scratch->n_cells);
  Carver carver = { scratch, arrivals, locked, 0 };

  while (!carve_with_locks (self, &carver))
    {
      /* With nothing locked, the search has tried everything. */
      if (memchr (locked, TRUE, scratch->n_cells) == NULL || !ks_improve_may_go_on (self, 70))
        return FALSE;

      memset (locked, 0, scratch->n_cells);
      memcpy (scratch->tiles, self->original, scratch->n_cells);
    }

  ks_improve_revert_needless (self);
  return TRUE;
}
