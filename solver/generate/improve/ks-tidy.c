/* Remove Useless Squares. Two squares that are useless alone may not be so together. So they go in
 * groups, each checked on the board as it then is, and a group that fails is halved. The context's
 * solver keeps the routes to compare with, while a second one has the changes. */

#include "solver/analysis/ks-distances.h"
#include "solver/analysis/ks-useless.h"
#include "solver/generate/improve/ks-improve-context.h"

#define MAX_HALVINGS 32

typedef struct
{
  guint begin;
  guint end;
} Group;

/* Under simple rules, a route over another tile has another cost or form. Under others it need
 * not: a door is useless where the key is on the way in any case. */
static gboolean
is_plainly_needed (const KsImproveContext *context, int cell)
{
  const KsScratchSolver *solver = context->solver;
  const KsRules *rules = solver->board->rules;

  if (!rules->is_simple ||
      ks_improve_tiles_act_alike (rules, context->original[cell], KS_TILE_PLAIN))
    return FALSE;

  for (int state = cell; state < solver->search->table.n_states; state += solver->board->n_cells)
    if (solver->routes->numbers[state] > 0)
      return TRUE;

  return FALSE;
}

static gboolean
is_candidate (const KsImproveContext *context, int cell)
{
  int partner = ks_improve_find_partner (&context->solver->search->table, cell);

  return ks_repaint_allows (&context->repaint, cell) &&
         ks_useless_applies_to (context->scratch->rules, context->original[cell]) &&
         partner >= cell && ks_repaint_allows (&context->repaint, partner) &&
         !is_plainly_needed (context, cell);
}

/* Those that are too far away for an optimal route are apart, as they can usually go at once. */
static void
list_candidates (const KsImproveContext *context, const KsBoard *board, GArray *near, GArray *far)
{
  KsScratchBoard *scratch = context->scratch;
  g_autoptr (KsDistanceMap) map =
      ks_distance_map_new (board, KS_DISTANCE_FROM_START, scratch->cancellable);

  if (ks_scratch_board_is_cancelled (scratch))
    return;

  for (int cell = 0; cell < scratch->n_cells && !ks_scratch_board_should_stop (scratch, cell);
       cell++)
    if (is_candidate (context, cell))
      {
        int moves = ks_distance_map_get_least (map, ks_scratch_board_square (scratch, cell));

        g_array_append_val (moves <= context->solver->routes->moves ? near : far, cell);
      }
}

static void
paint_group (const KsImproveContext *context, KsTile *tiles, const GArray *cells, Group group,
             gboolean erases)
{
  for (guint i = group.begin; i < group.end; i++)
    {
      int cell = g_array_index (cells, int, i);

      tiles[cell] = tiles[ks_improve_find_partner (&context->solver->search->table, cell)] =
          erases ? KS_TILE_PLAIN : context->original[cell];
    }
}

static gboolean
has_same_routes (KsImproveContext *context, KsScratchSolver *trial)
{
  gboolean is_same;

  trial->board->work = KS_WORK_OF_A_TRY;
  is_same = ks_scratch_solver_find_routes (trial) > 0 &&
            ks_route_graph_equal (context->solver->routes, trial->routes);
  context->scratch->work += trial->board->work;

  return is_same;
}

/* Adds the cells that had to stay to @kept. */
static void
erase_groups (KsImproveContext *context, KsScratchSolver *trial, const GArray *cells, GArray *kept)
{
  Group stack[MAX_HALVINGS] = { { 0, cells->len } };

  for (int depth = cells->len > 0; depth > 0 && ks_improve_may_go_on (context, 100);)
    {
      Group group = stack[--depth];
      guint middle = (group.begin + group.end) / 2;

      paint_group (context, trial->board->tiles, cells, group, TRUE);
      if (has_same_routes (context, trial))
        continue;

      paint_group (context, trial->board->tiles, cells, group, FALSE);
      if (middle == group.begin)
        g_array_append_val (kept, g_array_index (cells, int, middle));
      else
        {
          stack[depth++] = (Group){ middle, group.end };
          stack[depth++] = (Group){ group.begin, middle };
        }
    }
}

gboolean
ks_improve_tidy (KsImproveContext *self)
{
  KsScratchBoard *scratch = self->scratch;
  g_autoptr (KsBoard) board = ks_scratch_board_to_board (scratch, scratch->rules);
  g_autoptr (KsScratchSolver) trial = ks_scratch_solver_new (board, scratch->cancellable);
  g_autoptr (GArray) left = g_array_new (FALSE, FALSE, sizeof (int));
  g_autoptr (GArray) far = g_array_new (FALSE, FALSE, sizeof (int));

  ks_search_keep_only_labels (self->solver->search);
  list_candidates (self, board, left, far);
  erase_groups (self, trial, far, left);

  /* A square that had to stay may be useless once others have gone. */
  for (guint before = G_MAXUINT; left->len > 0 && left->len < before;)
    {
      g_autoptr (GArray) tried = left;

      before = tried->len;
      left = g_array_new (FALSE, FALSE, sizeof (int));
      erase_groups (self, trial, tried, left);
    }

  memcpy (scratch->tiles, trial->board->tiles, scratch->n_cells);
  return memcmp (scratch->tiles, self->original, scratch->n_cells) != 0;
}
