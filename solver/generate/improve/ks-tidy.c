/* Remove Useless Squares. Special squares off the optimal routes can go without harming those
 * routes, but may open new ones, and two that are useless alone may not be so together. So they go
 * in groups, each checked on the board as it then is, and a group that fails is halved. */

#include "solver/generate/improve/ks-workshop.h"
#include "solver/search/ks-field.h"

#include <string.h>

#define MAX_HALVINGS 32

typedef struct
{
  guint begin;
  guint end;
} Group;

/* Removes the special squares that are too far away to matter, and lists the other candidates. */
static GArray *
sift (KsTrial *trial)
{
  g_autoptr (KsBoard) board = ks_trial_to_board (trial);
  g_autoptr (KsField) field = ks_field_new (board, KS_FIELD_FROM_START, trial->cancellable);
  GArray *cells = g_array_new (FALSE, FALSE, sizeof (int));

  for (int cell = 0; cell < trial->n_cells && !ks_trial_should_stop (trial, cell); cell++)
    {
      gboolean is_near = FALSE;
      gboolean is_used = FALSE;

      if (trial->tiles[cell] != KS_TILE_SPECIAL)
        continue;

      for (int position = cell; position < trial->n_positions; position += trial->n_cells)
        {
          KsPiece piece = { ks_trial_square (trial, cell), ks_trial_form_of (trial, position) };
          int moves = ks_field_get (field, piece);

          is_near |= moves != KS_NO_ROUTE && moves <= trial->moves;
          is_used |= trial->ways_on[position] > 0;
        }

      if (!is_near)
        trial->tiles[cell] = KS_TILE_PLAIN;
      else if (!is_used)
        g_array_append_val (cells, cell);
    }

  return cells;
}

static void
paint_group (KsTrial *trial, const GArray *cells, Group group, KsTile tile)
{
  for (guint i = group.begin; i < group.end; i++)
    trial->tiles[g_array_index (cells, int, i)] = tile;
}

/* Returns the cells that had to stay. The old routes all remain, so if the optimum and the number
 * of links are the same, there is no new one. */
static GArray *
remove_groups (KsWorkshop *shop, const GArray *cells, int moves, gint64 links)
{
  KsTrial *trial = shop->trial;
  GArray *kept = g_array_new (FALSE, FALSE, sizeof (int));
  Group stack[MAX_HALVINGS] = { { 0, cells->len } };

  for (int depth = 1; depth > 0 && ks_workshop_may_go_on (shop, 100);)
    {
      Group group = stack[--depth];
      guint middle = (group.begin + group.end) / 2;

      paint_group (trial, cells, group, KS_TILE_PLAIN);
      if (ks_trial_find_routes (trial) > 0 && trial->moves == moves && trial->links == links)
        continue;

      paint_group (trial, cells, group, KS_TILE_SPECIAL);
      if (middle == group.begin)
        g_array_append_val (kept, g_array_index (cells, int, middle));
      else
        {
          stack[depth++] = (Group){ middle, group.end };
          stack[depth++] = (Group){ group.begin, middle };
        }
    }

  return kept;
}

gboolean
ks_workshop_tidy (KsWorkshop *self)
{
  KsTrial *trial = self->trial;
  int moves = trial->moves;
  gint64 links = trial->links;
  g_autoptr (GArray) cells = sift (trial);

  /* A square that had to stay may be useless once others have gone. */
  for (guint before = G_MAXUINT; cells->len > 0 && cells->len < before;)
    {
      g_autoptr (GArray) tried = cells;

      before = tried->len;
      cells = remove_groups (self, tried, moves, links);
    }

  return memcmp (trial->tiles, self->original, trial->n_cells) != 0;
}
