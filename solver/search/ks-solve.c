#include "solver/search/ks-solve.h"

#include "solver/search/ks-plain-search.h"

typedef struct
{
  KsBoard *board;
  KsPiece piece;
} Request;

int
ks_solve_moves (const KsBoard *board, KsPiece piece, GCancellable *cancellable)
{
  g_autofree int *distances = ks_plain_search (board, piece, cancellable);

  return distances[ks_position_index (board, piece)];
}

/* Takes the first move in the table that keeps to an optimal route. */
static KsPiece
step_towards_goal (const KsBoard *board, const int *distances, KsPiece piece, KsRouteBuilder *route)
{
  const KsFormInfo *form = &board->rules->forms[piece.form];
  int distance = distances[ks_position_index (board, piece)];

  for (int move = 0; move < form->n_moves; move++)
    {
      KsPiece next = { ks_square_add (piece.square, form->moves[move]), 0 };
      KsPassage passage;
      int remaining;

      if (!ks_board_has_square (board, next.square))
        continue;

      passage = ks_board_get_passage (board, next.square);
      next.form = ks_passage_form (passage, piece.form);
      remaining = distances[ks_position_index (board, next)];
      if (remaining == KS_NO_ROUTE || remaining + ks_passage_cost (passage) != distance)
        continue;

      if (passage == KS_PASSAGE_NEEDS_SHOT)
        ks_route_builder_fire (route, move, 1);
      ks_route_builder_move (route, move, next.form);
      return next;
    }

  g_assert_not_reached ();
}

KsRoute *
ks_solve_route (const KsBoard *board, KsPiece piece, GCancellable *cancellable)
{
  g_autofree int *distances = ks_plain_search (board, piece, cancellable);
  KsRouteBuilder *route;

  if (g_cancellable_is_cancelled (cancellable) ||
      distances[ks_position_index (board, piece)] == KS_NO_ROUTE)
    return NULL;

  route = ks_route_builder_new (board->rules, piece);
  while (!ks_square_equal (piece.square, board->goal))
    piece = step_towards_goal (board, distances, piece, route);

  return ks_route_builder_end (route);
}

static void
request_free (Request *request)
{
  ks_board_unref (request->board);
  g_free (request);
}

static void
solve_in_thread (GTask *task, gpointer source, gpointer task_data, GCancellable *cancellable)
{
  const Request *request = task_data;

  if (!g_task_return_error_if_cancelled (task))
    g_task_return_pointer (task, ks_solve_route (request->board, request->piece, cancellable),
                           (GDestroyNotify) ks_route_unref);
}

void
ks_solve_route_async (const KsBoard *board, KsPiece piece, GCancellable *cancellable,
                      GAsyncReadyCallback callback, gpointer user_data)
{
  g_autoptr (GTask) task = g_task_new (NULL, cancellable, callback, user_data);
  Request *request = g_new (Request, 1);

  *request = (Request){ ks_board_ref (board), piece };
  g_task_set_source_tag (task, ks_solve_route_async);
  g_task_set_task_data (task, request, (GDestroyNotify) request_free);
  g_task_run_in_thread (task, solve_in_thread);
}

KsRoute *
ks_solve_route_finish (GAsyncResult *result, GError **error)
{
  return g_task_propagate_pointer (G_TASK (result), error);
}
