#include "solver/search/ks-scratch-solver.h"

#include "solver/search/ks-distance-map.h"

/* With more cells, it pays to make a KsBoard, which the kernel can take. */
#define MAX_SMALL_CELLS (1 << 14)

KsScratchSolver *
ks_scratch_solver_new (const KsBoard *board, GCancellable *cancellable)
{
  KsScratchSolver *self = g_new (KsScratchSolver, 1);

  self->board = ks_scratch_board_new (board, cancellable);
  self->search = ks_search_new (self->board, board->rules);
  self->plain_search =
      ks_search_new (self->board, ks_rules_without_specials (board->rules, &self->plain_rules));
  self->routes = ks_route_graph_new (self->board);

  return self;
}

void
ks_scratch_solver_free (KsScratchSolver *self)
{
  ks_route_graph_free (self->routes);
  ks_search_free (self->plain_search);
  ks_search_free (self->search);
  ks_scratch_board_free (self->board);
  g_free (self);
}

static void
reach_optimal_states (KsSearch *search, const KsDistanceMap *to_goal, int state)
{
  const KsScratchBoard *board = search->board;
  int left = ks_distance_map_get (to_goal, ks_scratch_board_position (board, state));

  for (int move = 0; move < ks_scratch_board_count_moves (board, state); move++)
    {
      int next;
      int cost = ks_search_step (search, state, move, &next);

      if (cost > 0 && cost <= left &&
          ks_distance_map_get (to_goal, ks_scratch_board_position (board, next)) == left - cost)
        ks_search_reach (search, state, move);
    }
}

/* Knowing every distance to the goal, the search need not leave the optimal routes. */
static void
search_optimal_states (KsSearch *search)
{
  KsScratchBoard *board = search->board;
  g_autoptr (KsBoard) copy = ks_scratch_board_to_board (board, board->rules);
  g_autoptr (KsDistanceMap) to_goal =
      ks_distance_map_new (copy, KS_DISTANCE_TO_GOAL, board->cancellable);

  ks_search_begin (search, board->start);
  if (ks_scratch_board_is_cancelled (board))
    return;

  for (int head = 0; head < search->length && !ks_scratch_board_should_stop (board, head); head++)
    if (search->queue[head] < 0)
      search->queue[search->length++] = ~search->queue[head];
    else
      reach_optimal_states (search, to_goal, search->queue[head]);

  board->work += search->length + board->n_states / 2;
}

guint64
ks_scratch_solver_find_routes (KsScratchSolver *self)
{
  if (self->board->n_cells > MAX_SMALL_CELLS)
    search_optimal_states (self->search);
  else
    ks_search_run_to_goal (self->search, self->board->start);

  return ks_route_graph_build (self->routes, self->search);
}

int
ks_scratch_solver_solve_plain (KsScratchSolver *self)
{
  g_autoptr (KsBoard) plain = NULL;

  if (self->board->n_cells <= MAX_SMALL_CELLS)
    return ks_search_run_to_goal (self->plain_search, self->board->start);

  plain = ks_scratch_board_to_board (self->board, self->plain_search->rules);
  self->board->work += self->board->n_cells / 4;
  return ks_solve_par (plain, NULL, self->board->cancellable);
}
