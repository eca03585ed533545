#include "tests/rules/ks-sample.h"

#include "tests/support/ks-test.h"

#define THOROUGH_FACTOR 20

static KsSample *
sample_new_take (KsRandomPuzzle *puzzle)
{
  KsSample *self = g_new0 (KsSample, 1);

  self->puzzle = puzzle;
  self->board = puzzle->board;
  self->naive_rules = ks_naive_rules_new (puzzle->definition);
  self->naive = ks_naive_board_new (self->naive_rules, puzzle->rows);
  self->graph = ks_naive_graph_new (self->naive);
  ks_assert_agrees (self, KS_NAIVE_NONE, ks_board_check_complete (self->board, NULL), TRUE);

  return self;
}

KsSample *
ks_sample_new (const char *definition, const char *rows)
{
  KsRandomPuzzle puzzle = { g_strdup (definition), g_strdup (rows),
                            ks_test_board_of (ks_test_rules ("Sample", definition), rows) };

  return sample_new_take (g_memdup2 (&puzzle, sizeof puzzle));
}

KsSample *
ks_sample_new_seeded (guint32 seed, int max_positions)
{
  KsSample *self = sample_new_take (ks_random_puzzle_new (seed, max_positions));

  self->seed = seed;
  return self;
}

void
ks_sample_free (KsSample *self)
{
  ks_naive_graph_free (self->graph);
  ks_naive_board_free (self->naive);
  ks_naive_rules_free (self->naive_rules);
  ks_random_puzzle_free (self->puzzle);
  g_free (self);
}

static void
check_seed (const KsSampleTest *test, guint32 seed)
{
  g_autoptr (KsSample) sample = ks_sample_new_seeded (seed, test->max_positions);

  test->check (sample);
}

static void
run_test (gconstpointer data)
{
  const KsSampleTest *test = data;

  for (guint32 seed = 1; seed <= test->count * (g_test_thorough () ? THOROUGH_FACTOR : 1); seed++)
    {
      check_seed (test, seed);
      ks_rules_forget_interned ();
    }
}

void
ks_sample_add_tests (const KsSampleTest *tests, gsize count)
{
  for (gsize i = 0; i < count; i++)
    g_test_add_data_func (tests[i].path, &tests[i], run_test);
}

KsSquare
ks_sample_get_square (const KsSample *self, int square)
{
  return (KsSquare){ square / self->naive->columns, square % self->naive->columns };
}

KsPosition
ks_sample_get_position (const KsSample *self, int position)
{
  KsNaivePosition naive = ks_naive_board_position (self->naive, position);
  KsPosition result = { ks_sample_get_square (self, naive.square), naive.form,
                        .collected = (guint16) naive.collected };

  for (int item = 0; item < KS_MAX_ITEMS; item++)
    result.items[item] = (guint8) naive.items[item];

  return result;
}

int
ks_sample_number_square (const KsSample *self, KsSquare square)
{
  return ks_board_has_square (self->board, square)
             ? square.row * self->naive->columns + square.column
             : KS_NAIVE_NONE;
}

int
ks_sample_number_position (const KsSample *self, KsPosition position)
{
  KsNaivePosition naive = { ks_sample_number_square (self, position.square), position.form,
                            .collected = position.collected };
  int number;

  for (int item = 0; item < KS_MAX_ITEMS; item++)
    naive.items[item] = position.items[item];
  number = ks_naive_board_number (self->naive, naive);

  /* A part that is out of its range must not pass for another position. */
  return ks_position_equal (ks_sample_get_position (self, number), position) ? number
                                                                             : KS_NAIVE_NONE;
}

gboolean
ks_sample_can_stand (const KsSample *self, int position)
{
  KsNaivePosition piece = ks_naive_board_position (self->naive, position);
  const KsNaiveTile *tile = ks_naive_board_get_tile (self->naive, piece.square);
  int star = 0;

  if (!tile->is_star || tile->is_portal)
    return !tile->is_wall && !tile->is_hole;

  for (int square = 0; square < piece.square; square++)
    star += ks_naive_board_get_tile (self->naive, square)->is_star;

  return piece.collected >> star & 1;
}

gboolean
ks_sample_find_move (const KsSample *self, int position, KsSquare aim, KsNaiveMove *move)
{
  const KsNaiveGraph *graph = self->graph;

  for (guint i = graph->first_move[position]; i < graph->first_move[position + 1]; i++)
    {
      *move = *ks_naive_graph_get_move (graph, i);
      if (move->aim == ks_sample_number_square (self, aim))
        return TRUE;
    }

  return FALSE;
}

static gboolean
is_in_chunk (const KsRoute *route, const KsStep *step)
{
  KsArea area = ks_route_get_chunk_area (route, step->number / KS_ROUTE_CHUNK_STEPS);

  return ks_area_contains (area, step->before.square) &&
         ks_area_contains (area, ks_step_get_landing (step)) &&
         ks_area_contains (area, step->position.square);
}

void
ks_sample_assert_route (const KsSample *self, int position, const KsRoute *route)
{
  int moves = 0;
  int length = 0;
  KsStep step;

  ks_assert_agrees (self, position, route != NULL ? ks_route_get_moves (route) : KS_NAIVE_NONE,
                    self->graph->to_goal[position]);
  if (route == NULL)
    return;

  step = ks_route_get_step (route, 0);
  ks_assert_agrees (self, position, ks_sample_number_position (self, step.position), position);
  while (ks_route_next (route, &step))
    {
      KsStep fetched = ks_route_get_step (route, ++length);
      KsNaiveMove move = { 0 };

      ks_assert_agrees (self, position, step.number, length);
      ks_assert_agrees (self, position, step.action.kind, KS_ACTION_MOVE);
      ks_assert_agrees (self, position, ks_sample_number_position (self, step.before), position);
      ks_assert_agrees (self, position,
                        ks_sample_find_move (self, position, ks_step_get_aim (&step), &move), TRUE);
      ks_assert_agrees (self, position, ks_sample_number_square (self, ks_step_get_landing (&step)),
                        move.landing);
      ks_assert_agrees (self, position, ks_sample_number_position (self, step.position), move.next);
      ks_assert_agrees (self, position, step.cost, move.cost);
      moves += move.cost;
      ks_assert_agrees (self, position, step.moves, moves);

      ks_assert_agrees (self, position, ks_sample_number_position (self, fetched.position),
                        move.next);
      ks_assert_agrees (self, position, fetched.moves, moves);
      ks_assert_agrees (self, position, is_in_chunk (route, &step), TRUE);
      position = move.next;
    }

  ks_assert_agrees (self, position, ks_naive_board_is_won (self->naive, position), TRUE);
  ks_assert_agrees (self, position, ks_route_get_length (route), length);
  ks_assert_agrees (self, position, ks_route_get_moves (route), moves);
}

void
ks_sample_compare (const KsSample *self, int position, gint64 actual, gint64 expected,
                   const char *what)
{
  KsPosition piece;

  if (actual == expected)
    return;

  g_printerr ("Seed %u:\n%s", self->seed, ks_random_puzzle_to_text (self->puzzle));
  if (position != KS_NAIVE_NONE)
    {
      piece = ks_sample_get_position (self, position);
      g_printerr ("From 0: row %d, column %d, form %d, stars %#x, items", piece.square.row,
                  piece.square.column, piece.form, piece.collected);
      for (int item = 0; item < self->naive_rules->n_items; item++)
        g_printerr (" %d", piece.items[item]);
      g_printerr ("\n");
    }
  g_error ("%s is %" G_GINT64_FORMAT ", not %" G_GINT64_FORMAT, what, actual, expected);
}
