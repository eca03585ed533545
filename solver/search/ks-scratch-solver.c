#include "solver/search/ks-scratch-solver.h"

#include "solver/search/kernel/ks-kernel.h"
#include "solver/search/ks-distance-map.h"

/* With more cells, it pays to make a KsBoard, which the kernel can take. */
#define MAX_SMALL_CELLS (1 << 14)

KsScratchSolver *
ks_scratch_solver_new (const KsBoard *board, GCancellable *cancellable)
{
  KsScratchSolver *self = g_new (KsScratchSolver, 1);

  self->board = ks_scratch_board_new (board, cancellable);
  self->search = ks_search_new (self->board);
  self->plain_search = ks_search_new (self->board);
  ks_move_table_ignore_words (&self->plain_search->table, G_MAXUINT32);
  self->routes = ks_route_graph_new ();
  self->bare = ks_bare_board_new (&self->search->table);

  return self;
}

void
ks_scratch_solver_free (KsScratchSolver *self)
{
  ks_bare_board_free (self->bare);
  ks_route_graph_free (self->routes);
  ks_search_free (self->plain_search);
  ks_search_free (self->search);
  ks_scratch_board_free (self->board);
  g_free (self);
}

static gboolean
is_optimal (const KsSearch *search, int state, KsStateMove move, const void *to_goal)
{
  int left = ks_distance_map_get (to_goal, ks_move_table_unpack (&search->table, state));

  return move.cost <= left &&
         ks_distance_map_get (to_goal, ks_move_table_unpack (&search->table, move.state)) ==
             left - move.cost;
}

/* Knowing every distance to the goal, the search need not leave the optimal routes. */
static void
search_optimal_states (KsSearch *search)
{
  KsScratchBoard *board = search->board;
  g_autoptr (KsBoard) copy = ks_scratch_board_to_board (board, board->rules);
  g_autoptr (KsDistanceMap) to_goal =
      ks_distance_map_new (copy, KS_DISTANCE_TO_GOAL, board->cancellable);

  ks_search_run_filtered (search, is_optimal, to_goal);
  board->work += search->length + search->table.n_states / 2;
}

guint64
ks_scratch_solver_find_routes (KsScratchSolver *self)
{
  if (self->board->n_cells > MAX_SMALL_CELLS && ks_kernel_fits (self->board->rules))
    search_optimal_states (self->search);
  else
    ks_search_run_to_goal (self->search);

  return ks_route_graph_build (self->routes, self->search);
}

static int
solve_large (KsScratchBoard *board, guint32 tiles)
{
  g_autoptr (KsBoard) copy = ks_scratch_board_to_board (board, board->rules);

  board->work += board->n_cells / 4;
  return ks_solve_without_words (copy, tiles, board->cancellable);
}

int
ks_scratch_solver_solve_without (KsScratchSolver *self, guint32 tiles)
{
  int moves;

  if (self->board->n_cells > MAX_SMALL_CELLS)
    return solve_large (self->board, tiles);

  ks_move_table_ignore_words (&self->plain_search->table, tiles);
  moves = ks_search_run_to_goal (self->plain_search);
  ks_move_table_ignore_words (&self->plain_search->table, G_MAXUINT32);

  return moves;
}

int
ks_scratch_solver_solve_plain (KsScratchSolver *self)
{
  return self->board->n_cells > MAX_SMALL_CELLS ? solve_large (self->board, G_MAXUINT32)
                                                : ks_search_run_to_goal (self->plain_search);
}
