#include "solver/search/ks-solve.h"

#include "solver/search/ks-plain-search.h"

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
