#include "solver/search/ks-solve.h"

#include "solver/search/kernel/ks-kernel.h"
#include "solver/search/ks-route-graph.h"

/* The route that takes the first optimal move every time. */
static KsRoute *
follow_first_moves (const KsRouteGraph *graph, KsPosition position)
{
  const KsScratchBoard *board = graph->search->board;
  KsRouteBuilder *builder = ks_route_builder_new (board->rules, position);

  for (int index = graph->n_nodes - 1; graph->nodes[index].optimal_moves != 0;)
    {
      int move = __builtin_ctz (graph->nodes[index].optimal_moves);
      int next;

      if (ks_search_step (graph->search, graph->nodes[index].state, move, &next) > 1)
        ks_route_builder_fire (builder, move, 1);
      ks_route_builder_move (builder, move, ks_scratch_board_form_of (board, next));
      index = ks_route_graph_follow (graph, index, move);
    }

  return ks_route_builder_end (builder);
}

/* Gives a route too, if there is one and @route is not NULL. */
static int
solve_generally (const KsBoard *board, KsPosition position, KsRoute **route,
                 GCancellable *cancellable)
{
  g_autoptr (KsScratchBoard) scratch = ks_scratch_board_new (board, cancellable);
  g_autoptr (KsSearch) search = ks_search_new (scratch, board->rules);
  g_autoptr (KsRouteGraph) graph = route != NULL ? ks_route_graph_new (scratch) : NULL;
  int moves = ks_search_run_to_goal (search, ks_scratch_board_state (scratch, position));

  if (route != NULL && ks_route_graph_build (graph, search) > 0)
    *route = follow_first_moves (graph, position);

  return moves;
}

int
ks_solve_moves (const KsBoard *board, KsPosition position, GCancellable *cancellable)
{
  return ks_kernel_fits (board->rules) ? ks_kernel_solve_moves (board, position, cancellable)
                                       : solve_generally (board, position, NULL, cancellable);
}

KsRoute *
ks_solve_route (const KsBoard *board, KsPosition position, GCancellable *cancellable)
{
  KsRoute *route = NULL;

  if (ks_kernel_fits (board->rules))
    return ks_kernel_solve_route (board, position, cancellable);

  solve_generally (board, position, &route, cancellable);
  return route;
}

int
ks_solve_par (const KsBoard *board, KsRoute **route, GCancellable *cancellable)
{
  KsPosition position = ks_board_get_start_position (board);

  if (route == NULL)
    return ks_solve_moves (board, position, cancellable);

  *route = ks_solve_route (board, position, cancellable);

  return *route != NULL ? ks_route_get_moves (*route) : KS_NO_ROUTE;
}
