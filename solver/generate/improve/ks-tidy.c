/* Remove Useless Squares. Special squares off the optimal routes can go without harming those
 * routes, but may open new ones, and two that are useless alone may not be so together. So they go
 * in groups, each checked on the board as it then is, and a group that fails is halved. */

#include "solver/generate/improve/ks-improve-context.h"
#include "solver/search/ks-distance-map.h"

#include <string.h>

#define MAX_HALVINGS 32

typedef struct
{
  guint begin;
  guint end;
} Group;

/* Removes the special squares that are too far away to matter, and lists the other candidates. */
static GArray *
list_candidates (const KsImproveContext *context)
{
  const KsScratchSolver *solver = context->solver;
  KsScratchBoard *scratch = solver->board;
  g_autoptr (KsBoard) board = ks_scratch_board_to_board (scratch, scratch->rules);
  g_autoptr (KsDistanceMap) map =
      ks_distance_map_new (board, KS_DISTANCE_FROM_START, scratch->cancellable);
  GArray *cells = g_array_new (FALSE, FALSE, sizeof (int));

  for (int cell = 0; cell < scratch->n_cells && !ks_scratch_board_should_stop (scratch, cell);
       cell++)
    {
      gboolean is_near = FALSE;
      gboolean is_used = FALSE;

      if (scratch->tiles[cell] != KS_TILE_SPECIAL || !ks_improve_may_repaint (context, cell))
        continue;

      for (int state = cell; state < solver->search->table.n_states; state += scratch->n_cells)
        {
          int moves =
              ks_distance_map_get (map, ks_move_table_unpack (&solver->search->table, state));

          is_near |= moves != KS_NO_ROUTE && moves <= solver->routes->moves;
          is_used |= solver->routes->numbers[state] > 0;
        }

      if (!is_near)
        scratch->tiles[cell] = KS_TILE_PLAIN;
      else if (!is_used)
        g_array_append_val (cells, cell);
    }

  return cells;
}

static void
paint_group (KsScratchBoard *scratch, const GArray *cells, Group group, KsTile tile)
{
  for (guint i = group.begin; i < group.end; i++)
    scratch->tiles[g_array_index (cells, int, i)] = tile;
}

/* Returns the cells that had to stay. The old routes all remain, so if the optimum and the number
 * of links are the same, there is no new one. */
static GArray *
remove_groups (KsImproveContext *context, const GArray *cells, int moves, gint64 links)
{
  KsScratchBoard *scratch = context->scratch;
  const KsRouteGraph *routes = context->solver->routes;
  GArray *kept = g_array_new (FALSE, FALSE, sizeof (int));
  Group stack[MAX_HALVINGS] = { { 0, cells->len } };

  for (int depth = 1; depth > 0 && ks_improve_may_go_on (context, 100);)
    {
      Group group = stack[--depth];
      guint middle = (group.begin + group.end) / 2;

      paint_group (scratch, cells, group, KS_TILE_PLAIN);
      if (ks_scratch_solver_find_routes (context->solver) > 0 && routes->moves == moves &&
          routes->n_links == links)
        continue;

      paint_group (scratch, cells, group, KS_TILE_SPECIAL);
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
ks_improve_tidy (KsImproveContext *self)
{
  KsScratchBoard *scratch = self->scratch;
  int moves = self->solver->routes->moves;
  gint64 links = self->solver->routes->n_links;
  g_autoptr (GArray) cells = list_candidates (self);

  /* A square that had to stay may be useless once others have gone. */
  for (guint before = G_MAXUINT; cells->len > 0 && cells->len < before;)
    {
      g_autoptr (GArray) tried = cells;

      before = tried->len;
      cells = remove_groups (self, tried, moves, links);
    }

  return memcmp (scratch->tiles, self->original, scratch->n_cells) != 0;
}
