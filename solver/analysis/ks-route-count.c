/* A route's squares decide its forms, so routes are the paths through positions that lose no move.
 * A wave follows them all from the start, and holds only the positions at its front. */

#include "solver/analysis/ks-route-count.h"

#include "solver/analysis/ks-distances.h"

#define N_FRONTS 3 /* A move takes one turn or two. */

/* Over the ways to one position: their number, and the least of each figure. */
typedef struct
{
  guint64 routes; /* It stops at one past KS_MAX_EXACT_ROUTES. */
  int specials;
  int forks;
  int detours;
} Tally;

typedef struct
{
  KsPosition position;
  guint8 right_moves; /* a bit for each that is optimal */
  guint8 wrong_moves; /* and for each other legal one */
  Tally tally;
} Stop;

typedef struct
{
  const KsBoard *board;
  const KsDistanceMap *to_goal;
  GArray *fronts[N_FRONTS]; /* of Stop, by the moves that are left */
  guint32 *places;          /* of each position in its front, counted from 1 */
} Wave;

static Stop
make_stop (const Wave *self, KsPosition position, int left)
{
  Stop stop = { .position = position, .tally = { 0, G_MAXINT, G_MAXINT, G_MAXINT } };

  for (int move = 0; left > 0 && move < self->board->rules->forms[position.form].n_moves; move++)
    {
      KsPosition next = position;
      int cost = ks_piece_advance (&next, self->board, move);

      if (cost > 0 && cost + ks_distance_map_get_length (self->to_goal, next) == left)
        stop.right_moves |= 1U << move;
      else if (cost > 0)
        stop.wrong_moves |= 1U << move;
    }

  return stop;
}

static Stop *
find_stop (Wave *self, KsPosition position, int left)
{
  GArray *front = self->fronts[left % N_FRONTS];
  gsize square = ks_square_get_index (position.square, self->board);
  guint32 *place = &self->places[square * self->board->rules->n_forms + position.form];

  if (*place == 0)
    {
      Stop stop = make_stop (self, position, left);

      *place = g_array_append_val (front, stop)->len;
    }

  return &g_array_index (front, Stop, *place - 1);
}

static gboolean
is_fork (const Wave *self, const Stop *stop, KsSquare before)
{
  const KsOffset *moves = self->board->rules->forms[stop->position.form].moves;

  for (guint wrong = stop->wrong_moves; wrong != 0; wrong &= wrong - 1)
    if (!ks_square_equal (ks_square_add (stop->position.square, moves[__builtin_ctz (wrong)]),
                          before))
      return TRUE;

  return FALSE;
}

static void
merge (Tally *self, Tally other)
{
  self->routes = MIN (self->routes + other.routes, KS_MAX_EXACT_ROUTES + 1);
  self->specials = MIN (self->specials, other.specials);
  self->forks = MIN (self->forks, other.forks);
  self->detours = MIN (self->detours, other.detours);
}

static void
spread (Wave *self, const Stop *stop, int left)
{
  const KsBoard *board = self->board;
  int flight = ks_measure_crow_flight (board, stop->position.square);

  for (guint right = stop->right_moves; right != 0; right &= right - 1)
    {
      KsPosition position = stop->position;
      int cost = ks_piece_advance (&position, board, __builtin_ctz (right));
      Stop *next = find_stop (self, position, left - cost);
      Tally tally = stop->tally;

      tally.specials += ks_board_get (board, position.square) == KS_TILE_SPECIAL;
      tally.forks += is_fork (self, next, stop->position.square);
      tally.detours += ks_measure_crow_flight (board, position.square) > flight;
      merge (&next->tally, tally);
    }
}

static void
run_to_goal (Wave *self, GCancellable *cancellable)
{
  KsPosition position = ks_board_get_start_position (self->board);
  int moves = ks_distance_map_get (self->to_goal, position);
  Stop *first = find_stop (self, position, moves);

  first->tally = (Tally){ .routes = 1, .forks = first->wrong_moves != 0 };
  for (int left = moves; left > 0 && !g_cancellable_is_cancelled (cancellable); left--)
    {
      GArray *front = self->fronts[left % N_FRONTS];

      for (guint i = 0; i < front->len; i++)
        spread (self, &g_array_index (front, Stop, i), left);
      g_array_set_size (front, 0);
    }
}

void
ks_tally_routes (const KsBoard *board, KsFacts *facts, GCancellable *cancellable)
{
  g_autoptr (KsDistanceMap) to_goal = ks_distance_map_new (board, KS_DISTANCE_TO_GOAL, cancellable);
  Wave wave = { .board = board, .to_goal = to_goal };
  Tally total = { 0, G_MAXINT, G_MAXINT, G_MAXINT };

  if (g_cancellable_is_cancelled (cancellable))
    return;

  wave.places = g_new0 (guint32, (gsize) board->rows * board->columns * board->rules->n_forms);
  for (int i = 0; i < N_FRONTS; i++)
    wave.fronts[i] = g_array_new (FALSE, FALSE, sizeof (Stop));

  run_to_goal (&wave, cancellable);
  for (guint i = 0; i < wave.fronts[0]->len; i++)
    merge (&total, g_array_index (wave.fronts[0], Stop, i).tally);

  facts->routes = MIN (total.routes, KS_MAX_EXACT_ROUTES);
  facts->routes_exact = total.routes <= KS_MAX_EXACT_ROUTES;
  facts->specials = total.specials;
  facts->forks = total.forks;
  facts->detours = total.detours;

  for (int i = 0; i < N_FRONTS; i++)
    g_array_unref (wave.fronts[i]);
  g_free (wave.places);
}
