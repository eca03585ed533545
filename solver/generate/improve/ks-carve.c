/* Make Solvable: a search in which moves are free and repainting the square moved to costs one. */

#include "solver/generate/improve/ks-workshop.h"

#include <string.h>

#define NOWHERE (-1)

typedef struct
{
  KsTrial *trial;
  guint8 *arrivals; /* by position: 0, or 1 + the move's index + KS_MAX_MOVES * the form before */
  guint8 *locked;   /* by cell: it is not to be repainted */
  int length;       /* of the queue, which is the trial's order */
} Carver;

static void
arrive (Carver *self, int cell, KsTile tile, int form, int move)
{
  KsTrial *trial = self->trial;
  KsPassage passage = trial->passages[tile];
  int position = ks_passage_form (passage, form) * trial->n_cells + cell;

  if (passage == KS_PASSAGE_BLOCKED || self->arrivals[position] != 0)
    return;

  self->arrivals[position] = 1 + move + KS_MAX_MOVES * form;
  trial->order[self->length++] = position;
}

static void
expand (Carver *self, int position, gboolean repaints)
{
  KsTrial *trial = self->trial;
  int form = ks_trial_form_of (trial, position);

  for (int i = 0; i < trial->rules->forms[form].n_moves; i++)
    {
      int cell = ks_trial_cell_of (trial, position) + trial->steps[form][i];
      KsTile tile = trial->tiles[cell];

      if (!repaints)
        arrive (self, cell, tile, form, i);
      else if (tile != KS_TRIAL_EDGE && !ks_tile_is_marker (tile) && !self->locked[cell])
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
  KsTrial *trial = self->trial;

  memset (self->arrivals, 0, trial->n_positions);
  self->arrivals[trial->start] = 1;
  trial->order[0] = trial->start;
  self->length = 1;

  for (int begin = 0, end = 0; begin < self->length; begin = end)
    {
      for (; end < self->length; end++)
        {
          if (ks_trial_should_stop (trial, end))
            return NOWHERE;
          if (ks_trial_cell_of (trial, trial->order[end]) == trial->goal)
            return trial->order[end];
          expand (self, trial->order[end], FALSE);
        }

      for (int i = begin; i < end && !ks_trial_should_stop (trial, i); i++)
        expand (self, trial->order[i], TRUE);
    }

  return NOWHERE;
}

/* Repaints the squares that do not suit the way to @position. Returns one of them, or NOWHERE. */
static int
pave (const Carver *self, int position)
{
  KsTrial *trial = self->trial;
  int repainted = NOWHERE;

  while (position != trial->start)
    {
      int cell = ks_trial_cell_of (trial, position);
      int form = (self->arrivals[position] - 1) / KS_MAX_MOVES;
      int move = (self->arrivals[position] - 1) % KS_MAX_MOVES;
      gboolean transforms = form != ks_trial_form_of (trial, position);
      KsPassage passage = ks_trial_passage (trial, cell);

      if (passage == KS_PASSAGE_BLOCKED || (passage == KS_PASSAGE_TRANSFORMS) != transforms)
        {
          trial->tiles[cell] = transforms ? KS_TILE_SPECIAL : KS_TILE_PLAIN;
          repainted = cell;
        }
      position = form * trial->n_cells + cell - trial->steps[form][move];
    }

  return repainted;
}

/* A way may cross a square twice and want another tile each time. Such a square is locked with one
 * of the two, and the search begins again. */
static gboolean
carve_with_locks (KsWorkshop *shop, Carver *carver)
{
  KsTrial *trial = shop->trial;

  do
    {
      int end = search (carver);
      int disputed;

      trial->work += carver->length + trial->n_positions / 16;
      if (end == NOWHERE)
        return FALSE;

      pave (carver, end);
      disputed = pave (carver, end);
      if (disputed == NOWHERE || ks_trial_find_routes (trial) > 0)
        return TRUE;

      for (int cell = 0; cell < trial->n_cells; cell++)
        if (!carver->locked[cell])
          trial->tiles[cell] = shop->original[cell];
      trial->tiles[disputed] = g_rand_boolean (shop->rand) ? KS_TILE_SPECIAL : KS_TILE_PLAIN;
      carver->locked[disputed] = TRUE;
    }
  while (ks_workshop_may_go_on (shop, 70));

  return FALSE;
}

gboolean
ks_workshop_carve (KsWorkshop *self)
{
  KsTrial *trial = self->trial;
  g_autofree guint8 *arrivals = g_malloc (trial->n_positions);
  g_autofree guint8 *locked = g_malloc0 (trial->n_cells);
  Carver carver = { trial, arrivals, locked, 0 };

  while (!carve_with_locks (self, &carver))
    {
      /* With nothing locked, the search has tried everything. */
      if (memchr (locked, TRUE, trial->n_cells) == NULL || !ks_workshop_may_go_on (self, 70))
        return FALSE;

      memset (locked, 0, trial->n_cells);
      memcpy (trial->tiles, self->original, trial->n_cells);
    }

  ks_workshop_revert_needless (self);
  return TRUE;
}
