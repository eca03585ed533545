#include "solver/analysis/ks-facts.h"

#include "solver/analysis/ks-distances.h"

/* The least of each figure, over the optimal routes from one node on. */
typedef struct
{
  int specials;
  int forks;
  int detours;
} Figures;

/* Whether the node at @index has a wrong move, other than one to the cell @before. */
static gboolean
is_fork (const KsRouteGraph *graph, int index, int before)
{
  const KsScratchBoard *board = graph->search->board;
  const KsRouteNode *node = &graph->nodes[index];
  int n_moves = node->optimal_moves != 0 ? ks_scratch_board_count_moves (board, node->state) : 0;
  int next;

  for (int move = 0; move < n_moves; move++)
    if (!(node->optimal_moves >> move & 1) &&
        ks_search_step (graph->search, node->state, move, &next) > 0 &&
        ks_scratch_board_cell_of (board, next) != before)
      return TRUE;

  return FALSE;
}

/* @figures has those of the earlier nodes. */
static Figures
measure_node (const KsRouteGraph *graph, int index, const Figures *figures)
{
  const KsScratchBoard *board = graph->search->board;
  int cell = ks_scratch_board_cell_of (board, graph->nodes[index].state);
  int gap = ks_scratch_board_measure_to_goal (board, cell);
  Figures least = gap > 0 ? (Figures){ G_MAXINT, G_MAXINT, G_MAXINT } : (Figures){ 0 };

  for (guint moves = graph->nodes[index].optimal_moves; moves != 0;)
    {
      int next = ks_route_graph_follow (graph, index, ks_take_move (&moves));
      int target = ks_scratch_board_cell_of (board, graph->nodes[next].state);
      Figures after = figures[next];

      after.specials += board->tiles[target] == KS_TILE_SPECIAL;
      after.forks += is_fork (graph, next, cell);
      after.detours += ks_scratch_board_measure_to_goal (board, target) > gap;
      least = (Figures){ MIN (least.specials, after.specials), MIN (least.forks, after.forks),
                         MIN (least.detours, after.detours) };
    }

  return least;
}

static void
measure_routes (const KsRouteGraph *graph, KsFacts *facts)
{
  g_autofree Figures *figures = g_new0 (Figures, graph->n_nodes);
  int start = graph->n_nodes - 1;

  for (int i = 0; i <= start && !ks_scratch_board_should_stop (graph->search->board, i); i++)
    figures[i] = measure_node (graph, i, figures);

  facts->routes = MIN (graph->n_routes, KS_MAX_EXACT_ROUTES);
  facts->routes_exact = graph->n_routes <= KS_MAX_EXACT_ROUTES;
  facts->specials = figures[start].specials;
  facts->forks = figures[start].forks + is_fork (graph, start, KS_NO_CELL);
  facts->detours = figures[start].detours;
}

/* Of squares equally near the goal, the one that takes the fewest moves counts as the nearest. */
static void
measure_reach (const KsBoard *board, KsFacts *facts, GCancellable *cancellable)
{
  g_autoptr (KsDistanceMap) map = ks_distance_map_new (board, KS_DISTANCE_FROM_START, cancellable);
  int least_gap = G_MAXINT;

  for (int row = 0; row < board->rows && !g_cancellable_is_cancelled (cancellable); row++)
    for (int column = 0; column < board->columns; column++)
      {
        KsSquare square = { row, column };
        int moves = ks_distance_map_get_least (map, board->rules, square);
        int gap = ks_square_distance_squared (square, board->goal);

        if (moves == KS_FAR)
          continue;

        facts->reachable++;
        if (gap < least_gap || (gap == least_gap && moves < facts->moves_to_nearest))
          {
            least_gap = gap;
            facts->nearest = square;
            facts->moves_to_nearest = moves;
          }
      }
}

gboolean
ks_facts_find (const KsBoard *board, KsFacts *facts, GCancellable *cancellable)
{
  g_autoptr (KsScratchSolver) solver = ks_scratch_solver_new (board, cancellable);

  *facts =
      (KsFacts){ .has_specials = ks_board_contains (board, KS_TILE_SPECIAL), .routes_exact = TRUE };

  measure_reach (board, facts, cancellable);
  if (ks_scratch_solver_find_routes (solver) > 0)
    measure_routes (solver->routes, facts);
  facts->moves = solver->routes->moves;
  facts->moves_plain = ks_scratch_solver_solve_plain (solver);
  facts->difficulty =
      ks_difficulty_from_score (ks_difficulty_score (solver->routes, facts->moves_plain));

  return !g_cancellable_is_cancelled (cancellable);
}
