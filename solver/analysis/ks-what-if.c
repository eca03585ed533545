#include "solver/analysis/ks-what-if.h"

#include "solver/analysis/ks-distances.h"

#define IN_DOUBT (-3)
#define SHORTEST_LOOP 2 /* the moves that it takes to leave a square and come back */

/* Two optimal routes, which tend to run far apart. A square that either avoids can be spared. */
enum
{
  ROUTE_OF_FIRST_MOVES = 1 << 0,
  ROUTE_OF_LAST_MOVES = 1 << 1,
  BOTH_ROUTES = ROUTE_OF_FIRST_MOVES | ROUTE_OF_LAST_MOVES,
};

struct KsWhatIf
{
  KsDistances distances;
  gboolean can_predict; /* If not, the distances have only their board and its moves. */
  guint8 *routes;       /* those of the two that stand on each square */
};

static KsPosition
follow_route (const KsDistances *distances, KsPosition position, guint8 route)
{
  int n_moves = distances->board->rules->forms[position.form].n_moves;
  int left = ks_distance_map_get (distances->to_goal, position);

  for (int i = 0; i < n_moves; i++)
    {
      int move = route == ROUTE_OF_FIRST_MOVES ? i : n_moves - 1 - i;
      KsEffect effect;

      if (ks_move_make (distances->board, position, move, 1, &effect) &&
          effect.cost + ks_distance_map_get_length (distances->to_goal, effect.position) == left)
        return effect.position;
    }

  g_assert_not_reached ();
}

static void
mark_route (KsWhatIf *self, guint8 route, GCancellable *cancellable)
{
  const KsBoard *board = self->distances.board;

  for (KsPosition position = ks_board_get_start_position (board);
       !ks_square_equal (position.square, board->goal) && !g_cancellable_is_cancelled (cancellable);
       position = follow_route (&self->distances, position, route))
    self->routes[ks_square_get_index (position.square, board)] |= route;
}

KsWhatIf *
ks_what_if_new (const KsBoard *board, GCancellable *cancellable)
{
  g_autoptr (KsWhatIf) self = g_atomic_rc_box_new0 (KsWhatIf);

  self->can_predict = ks_crossings_apply (board->rules);
  if (!self->can_predict)
    {
      int moves = ks_solve_par (board, NULL, cancellable);

      self->distances =
          (KsDistances){ ks_board_ref (board), .moves = moves == KS_NO_ROUTE ? KS_FAR : moves };
    }
  else if (ks_distances_init (&self->distances, board, cancellable) &&
           self->distances.moves < KS_FAR)
    {
      self->routes = g_new0 (guint8, (gsize) board->rows * board->columns);
      mark_route (self, ROUTE_OF_FIRST_MOVES, cancellable);
      mark_route (self, ROUTE_OF_LAST_MOVES, cancellable);
    }

  return g_cancellable_is_cancelled (cancellable) ? NULL : g_steal_pointer (&self);
}

KsWhatIf *
ks_what_if_ref (const KsWhatIf *self)
{
  return g_atomic_rc_box_acquire ((KsWhatIf *) self);
}

static void
clear (KsWhatIf *self)
{
  ks_distances_clear (&self->distances);
  g_free (self->routes);
}

void
ks_what_if_unref (KsWhatIf *self)
{
  g_atomic_rc_box_release_full (self, (GDestroyNotify) clear);
}

static int
length_to_moves (int length)
{
  return length < KS_FAR ? length : KS_NO_ROUTE;
}

int
ks_what_if_get_moves (const KsWhatIf *self)
{
  return length_to_moves (self->distances.moves);
}

/* A route from the new start may come back to it to leave in the other form, which the map
 * predicts only on a square that is open already. */
static int
predict_start (const KsDistances *distances, KsSquare square)
{
  KsCrossing crossing = ks_distances_cross (distances, square);

  if (ks_board_get_passage (distances->board, square) == KS_PASSAGE_OPEN ||
      crossing.leave[0] < crossing.leave[1] + SHORTEST_LOOP)
    return crossing.leave[0];

  return IN_DOUBT;
}

/* A route to the new goal may lead over the old one, where the map from the start ends. The rest
 * of it is a way to the old goal played backwards, if the piece is in the form for that. */
static int
predict_goal (const KsDistances *distances, KsSquare square)
{
  KsCrossing crossing = ks_distances_cross (distances, square);
  int direct = MIN (crossing.arrive[0], crossing.arrive[1]);
  int over_old_goal = distances->moves + MIN (crossing.leave[0], crossing.leave[1]);

  if (direct <= over_old_goal)
    return direct;

  return distances->board->rules->n_forms == 1 ? over_old_goal : IN_DOUBT;
}

/* No route that stands on the square in both forms is shorter than this. */
static int
bound_double_visit (const KsCrossing *crossing, KsPassage passage)
{
  int least = KS_FAR;

  for (int form = 0; passage != KS_PASSAGE_BLOCKED && form < KS_KERNEL_FORMS; form++)
    least = MIN (least, crossing->arrive[form] + SHORTEST_LOOP +
                            crossing->leave[ks_passage_enter (passage, 1 - form).form]);

  return least;
}

static int
predict_passage (const KsWhatIf *self, KsSquare square, KsPassage passage)
{
  const KsDistances *distances = &self->distances;
  KsPassage present = ks_board_get_passage (distances->board, square);
  KsCrossing crossing = ks_distances_cross (distances, square);
  int across = ks_crossing_measure (&crossing, passage);
  int best = MIN (across, distances->moves);

  /* On any other square, a double visit is longer than some route of the present board. */
  if (present == KS_PASSAGE_BLOCKED)
    return bound_double_visit (&crossing, passage) < best ? IN_DOUBT : best;

  if (across > distances->moves && self->routes != NULL &&
      self->routes[ks_square_get_index (square, distances->board)] == BOTH_ROUTES)
    return IN_DOUBT;

  return best;
}

/* The length of the best route after painting, or IN_DOUBT. */
static int
predict (const KsWhatIf *self, KsSquare square, KsTile tile)
{
  const KsBoard *board = self->distances.board;
  KsTile present = ks_board_get (board, square);

  if (tile == present)
    return self->distances.moves;
  if (ks_tile_is_marker (present))
    return ks_tile_is_marker (tile) ? IN_DOUBT : self->distances.moves;
  if (!self->can_predict)
    return IN_DOUBT;
  if (tile == KS_TILE_START)
    return predict_start (&self->distances, square);
  if (tile == KS_TILE_GOAL)
    return predict_goal (&self->distances, square);

  return predict_passage (self, square, board->rules->tiles[tile].passage);
}

int
ks_what_if_paint (const KsWhatIf *self, KsSquare square, KsTile tile, GCancellable *cancellable)
{
  int length = predict (self, square, tile);
  g_autoptr (KsBoard) painted = NULL;

  if (length != IN_DOUBT)
    return length_to_moves (length);

  painted = ks_board_paint (self->distances.board, square, tile);
  return ks_board_check_complete (painted, NULL) ? ks_solve_par (painted, NULL, cancellable)
                                                 : KS_WHAT_IF_DRAFT;
}
