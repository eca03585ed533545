#include "solver/analysis/ks-facts.h"

#include "solver/analysis/ks-distances.h"

/* The least of each figure, over the optimal routes from one node on. */
typedef struct
{
  int specials;
  int forks;
  int detours;
} Figures;

/* What is known of a node, once those that it leads to are measured. */
typedef struct
{
  Figures least;
  int wrong_cell; /* where all its wrong moves end, or KS_NO_CELL for none, or SEVERAL_CELLS */
} Measure;

#define SEVERAL_CELLS (-1)

/* Whether the node has a wrong move, other than one to the cell @before. */
static gboolean
is_fork (const Measure *node, int before)
{
  return node->wrong_cell != KS_NO_CELL && node->wrong_cell != before;
}

/* @measures has those of the earlier nodes. */
static Measure
measure_node (const KsRouteGraph *graph, int index, const Measure *measures, KsStateMove *moves)
{
  const KsScratchBoard *board = graph->search->board;
  int cell = ks_scratch_board_cell_of (board, graph->nodes[index].state);
  int gap = ks_scratch_board_measure_to_goal (board, cell);
  int n_moves = ks_route_graph_list_moves (graph, index, moves);
  Figures least = n_moves > 0 ? (Figures){ G_MAXINT, G_MAXINT, G_MAXINT } : (Figures){ 0 };
  int wrong_cell = KS_NO_CELL;

  for (int i = 0; i < n_moves; i++)
    {
      int next = ks_route_graph_follow (graph, index, moves[i]);
      int target = ks_scratch_board_cell_of (board, moves[i].state);
      Figures after;

      if (next < 0)
        {
          wrong_cell = wrong_cell == KS_NO_CELL || wrong_cell == target ? target : SEVERAL_CELLS;
          continue;
        }

      after = measures[next].least;
      after.specials += moves[i].is_special;
      after.forks += is_fork (&measures[next], cell);
      after.detours += ks_scratch_board_measure_to_goal (board, target) > gap;
      least = (Figures){ MIN (least.specials, after.specials), MIN (least.forks, after.forks),
                         MIN (least.detours, after.detours) };
    }

  return (Measure){ least, wrong_cell };
}

static void
measure_routes (const KsRouteGraph *graph, KsFacts *facts)
{
  g_autofree Measure *measures = g_new0 (Measure, graph->n_nodes);
  g_autofree KsStateMove *moves = ks_state_moves_new (&graph->search->table);
  int start = graph->n_nodes - 1;

  for (int i = 0; i <= start && !ks_scratch_board_should_stop (graph->search->board, i); i++)
    measures[i] = measure_node (graph, i, measures, moves);

  facts->routes = MIN (graph->n_routes, KS_MAX_EXACT_ROUTES);
  facts->routes_exact = graph->n_routes <= KS_MAX_EXACT_ROUTES;
  facts->specials = measures[start].least.specials;
  facts->forks = measures[start].least.forks + is_fork (&measures[start], KS_NO_CELL);
  facts->detours = measures[start].least.detours;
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
        int moves = ks_distance_map_get_least (map, square);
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

static void
measure_optimum (const KsBoard *board, KsFacts *facts, GCancellable *cancellable)
{
  g_autoptr (KsScratchSolver) solver = ks_scratch_solver_new (board, cancellable);

  if (ks_scratch_solver_find_routes (solver) > 0)
    measure_routes (solver->routes, facts);
  facts->moves = solver->routes->moves;
  facts->difficulty_score = ks_difficulty_score (solver);
  facts->difficulty = ks_difficulty_from_score (facts->difficulty_score);
}

static void
find_tiles_that_matter (const KsBoard *board, KsFacts *facts, GCancellable *cancellable)
{
  for (guint64 tiles = facts->special_tiles; tiles != 0;)
    {
      guint32 tile = 1U << ks_take_bit (&tiles);
      int moves = tile == facts->special_tiles ? facts->moves_plain
                                               : ks_solve_without_words (board, tile, cancellable);

      facts->tiles_that_matter |= moves != facts->moves ? tile : 0;
    }
}

/* Each search is freed before the next, since at the limit of positions one takes much memory. */
gboolean
ks_facts_find (const KsBoard *board, KsFacts *facts, GCancellable *cancellable)
{
  *facts = (KsFacts){
    .moves_plain = ks_solve_without_words (board, G_MAXUINT32, cancellable),
    .special_tiles = ks_board_list_tiles (board) & ks_rules_get_specials (board->rules),
    .routes_exact = TRUE,
  };

  measure_reach (board, facts, cancellable);
  measure_optimum (board, facts, cancellable);
  find_tiles_that_matter (board, facts, cancellable);

  return !g_cancellable_is_cancelled (cancellable);
}
