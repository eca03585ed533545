#include "tests/support/ks-naive-graph.h"

static const KsNaiveWays no_ways = { 0, G_MAXINT, G_MAXINT, G_MAXINT };

gboolean
ks_naive_graph_is_optimal (const KsNaiveGraph *self, int position)
{
  return self->from_start[position] != KS_NAIVE_NONE && self->to_goal[position] != KS_NAIVE_NONE &&
         self->from_start[position] + self->to_goal[position] == self->par;
}

int
ks_naive_graph_measure_flight (const KsNaiveGraph *self, int square)
{
  const KsNaiveBoard *board = self->board;
  int rows = square / board->columns - board->goal / board->columns;
  int columns = square % board->columns - board->goal % board->columns;

  return rows * rows + columns * columns;
}

/* Tries every move again until none helps. */
static void
measure_to_goal (KsNaiveGraph *self)
{
  for (gboolean has_changed = TRUE; has_changed;)
    {
      has_changed = FALSE;
      for (int position = self->board->n_positions - 1; position >= 0; position--)
        for (guint i = self->first_move[position]; i < self->first_move[position + 1]; i++)
          {
            const KsNaiveMove *move = ks_naive_graph_get_move (self, i);
            int rest = self->to_goal[move->next];

            if (rest != KS_NAIVE_NONE &&
                (guint) (rest + move->cost) < (guint) self->to_goal[position])
              {
                self->to_goal[position] = rest + move->cost;
                has_changed = TRUE;
              }
          }
    }
}

gboolean
ks_naive_graph_leads_on (const KsNaiveGraph *self, int position, int next)
{
  for (guint i = self->first_move[position]; i < self->first_move[position + 1]; i++)
    {
      const KsNaiveMove *move = ks_naive_graph_get_move (self, i);

      if (move->next == next && self->to_goal[next] != KS_NAIVE_NONE &&
          self->to_goal[next] + move->cost == self->to_goal[position])
        return TRUE;
    }

  return FALSE;
}

/* Whether there is a wrong way on from @position, other than to the square that it came from. */
static gboolean
is_fork (const KsNaiveGraph *self, int position, int square_before)
{
  for (guint i = self->first_move[position]; i < self->first_move[position + 1]; i++)
    {
      const KsNaiveMove *move = ks_naive_graph_get_move (self, i);

      if (!ks_naive_graph_leads_on (self, position, move->next) &&
          move->next % self->board->n_squares != square_before)
        return TRUE;
    }

  return FALSE;
}

static void
add_ways (KsNaiveWays *self, KsNaiveWays more)
{
  self->count += more.count;
  self->specials = MIN (self->specials, more.specials);
  self->detours = MIN (self->detours, more.detours);
  self->forks = MIN (self->forks, more.forks);
}

/* Two aims with the same outcome make one way. */
static gboolean
repeats_a_move (const KsNaiveGraph *self, int position, guint index)
{
  const KsNaiveMove *move = ks_naive_graph_get_move (self, index);

  for (guint i = self->first_move[position]; i < index; i++)
    if (ks_naive_graph_get_move (self, i)->next == move->next &&
        ks_naive_graph_get_move (self, i)->cost == move->cost)
      return TRUE;

  return FALSE;
}

static void
extend_ways (KsNaiveGraph *self, int position)
{
  int square = position % self->board->n_squares;

  for (guint i = self->first_move[position]; i < self->first_move[position + 1]; i++)
    {
      const KsNaiveMove *move = ks_naive_graph_get_move (self, i);
      KsNaiveWays ways = self->ways[position];

      if (self->from_start[position] + move->cost != self->from_start[move->next])
        continue;

      if (repeats_a_move (self, position, i))
        ways.count = 0;
      ways.specials += move->enters_special;
      ways.detours += ks_naive_graph_measure_flight (self, move->next % self->board->n_squares) >
                      ks_naive_graph_measure_flight (self, square);
      if (ks_naive_graph_is_optimal (self, move->next))
        ways.forks += is_fork (self, move->next, square);
      add_ways (&self->ways[move->next], ways);
    }
}

static void
count_ways (KsNaiveGraph *self)
{
  int greatest = 0;

  for (int position = 0; position < self->board->n_positions; position++)
    {
      self->ways[position] = no_ways;
      greatest = MAX (greatest, self->from_start[position]);
    }
  self->ways[self->first] = (KsNaiveWays){ 1, .forks = is_fork (self, self->first, KS_NAIVE_NONE) };

  self->routes = no_ways;
  for (int distance = 0; distance <= greatest; distance++)
    for (int position = 0; position < self->board->n_positions; position++)
      if (self->from_start[position] == distance)
        {
          extend_ways (self, position);
          if (distance == self->par && self->to_goal[position] == 0)
            add_ways (&self->routes, self->ways[position]);
        }
}

KsNaiveGraph *
ks_naive_graph_new (const KsNaiveBoard *board)
{
  KsNaiveGraph *self = g_new0 (KsNaiveGraph, 1);

  self->board = board;
  self->first = ks_naive_board_first_position (board);
  self->from_start = ks_naive_board_measure (board, self->first);
  self->to_goal = g_new (int, board->n_positions);
  self->ways = g_new (KsNaiveWays, board->n_positions);
  self->first_move = g_new0 (guint, board->n_positions + 1);
  self->moves = g_array_new (FALSE, FALSE, sizeof (KsNaiveMove));
  self->to_square = g_new (int, board->n_squares);

  for (int position = 0; position < board->n_positions; position++)
    {
      self->to_goal[position] = ks_naive_board_is_won (board, position) ? 0 : KS_NAIVE_NONE;
      if (self->to_goal[position] != 0)
        ks_naive_board_list_moves (board, position, self->moves);
      self->first_move[position + 1] = self->moves->len;
    }
  measure_to_goal (self);
  self->par = self->to_goal[self->first];
  count_ways (self);

  for (int square = 0; square < board->n_squares; square++)
    {
      int least = KS_NAIVE_NONE;

      for (int position = square; position < board->n_positions; position += board->n_squares)
        least = ks_naive_least (least, self->from_start[position]);
      self->to_square[square] = least;
      self->reachable += least != KS_NAIVE_NONE;
    }

  return self;
}

void
ks_naive_graph_free (KsNaiveGraph *self)
{
  g_free (self->from_start);
  g_free (self->to_goal);
  g_free (self->ways);
  g_free (self->first_move);
  g_array_unref (self->moves);
  g_free (self->to_square);
  g_free (self);
}
