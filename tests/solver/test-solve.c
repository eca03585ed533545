/* The solver against known answers, the naive search, and itself on a turned board. */

#include "solver/search/ks-solve.h"
#include "tests/support/ks-naive.h"
#include "tests/support/ks-replay.h"
#include "tests/support/ks-test.h"

typedef struct
{
  const char *name;
  const char *letters;
  int optimum;
} Sample;

static const Sample samples[] = {
  { "knight/statement-1", "...G/.RR./.RR./S...", 3 },
  { "knight/statement-2", "...G/..../S...", 3 },
  { "knight/statement-3", ".R./RGR/SR.", KS_NO_ROUTE },
  { "knight/stands-twice", "RRS./RRGR", 7 },
  { "knight/must-move", "RGR/RRR/RSR", KS_NO_ROUTE },
  { "knight/one-row", "S.RG", KS_NO_ROUTE },
  { "knight/one-column", "S/R/./G", KS_NO_ROUTE },
  { "knight/deep-strip", "......SR/RR....RG", 21 },
  { "knight/jumps-holes", "SXX/XXG", 1 },
  { "knight/maze-of-holes", "...RX/R.XR./XXXX./R.X.R/GS..R", 26 },
  { "tank/statement", "YBEB/EERE/SSTE", 8 },
  { "tank/neighbours", "YT", 1 },
  { "tank/through-bricks", "YBBT", 5 },
  { "tank/around-bricks", "YBBBT/EEEEE", 6 },
  { "tank/steel", "YST/ESE", KS_NO_ROUTE },
  { "tank/river", "YRT/ERE", KS_NO_ROUTE },
};

static void
assert_solves (const KsBoard *board, KsPosition position, int optimum)
{
  g_autoptr (KsRoute) route = ks_solve_route (board, position, NULL);
  int moves = ks_solve_moves (board, position, NULL);
  int route_moves = route != NULL ? ks_route_get_moves (route) : KS_NO_ROUTE;

  if (moves != optimum || route_moves != optimum)
    g_error ("%s from (%d,%d) in form %d takes %d, not %d with a route of %d",
             ks_test_spell (board), position.square.row + 1, position.square.column + 1,
             position.form, optimum, moves, route_moves);
  if (route != NULL)
    ks_assert_route_wins (board, position, route);
}

static void
assert_agrees_with_naive (const KsBoard *board, KsPosition position)
{
  g_autofree char *letters = ks_test_spell (board);

  assert_solves (
      board, position,
      ks_naive_solve_from (letters, position.square.row, position.square.column, position.form));
}

static KsBoard *
random_board (GRand *rand, const KsRules *rules, int max_side)
{
  int rows = g_rand_int_range (rand, 1, max_side + 1);
  int columns = g_rand_int_range (rand, rows == 1 ? 2 : 1, max_side + 1);

  return ks_test_random_board (rand, rules, rows, columns);
}

static void
test_sample (gconstpointer data)
{
  const Sample *sample = data;
  g_autoptr (KsBoard) board = ks_test_board (sample->letters);

  g_assert_cmpint (ks_naive_solve (sample->letters), ==, sample->optimum);
  assert_solves (board, ks_board_get_start_position (board), sample->optimum);
}

static void
test_route_stands_twice (void)
{
  g_autoptr (KsBoard) board = ks_test_board ("RRS./RRGR");
  g_autoptr (KsRoute) route = ks_solve_route (board, ks_board_get_start_position (board), NULL);
  int revisits = 0;

  for (int late = 1; late <= ks_route_get_moves (route); late++)
    for (int early = 0; early < late; early++)
      revisits += ks_square_equal (ks_route_get_step (route, early).position.square,
                                   ks_route_get_step (route, late).position.square);

  g_assert_cmpint (revisits, ==, 3);
}

/* The board whose squares, but for the start and the goal, are the digits of @number. */
static KsBoard *
numbered_board (const KsRules *rules, int rows, int columns, int start, int goal, int number)
{
  KsBoardBuilder *builder = ks_board_builder_new (rules, rows, columns);
  int base = rules->n_tiles - 2;

  for (int i = 0; i < rows * columns; i++)
    {
      KsTile *tile = &ks_board_builder_edit_row (builder, i / columns)[i % columns];
      int digit = number % base;

      if (i == start || i == goal)
        *tile = i == start ? KS_TILE_START : KS_TILE_GOAL;
      else
        {
          *tile = (KsTile) (digit < KS_TILE_START ? digit : digit + 2);
          number /= base;
        }
    }

  return ks_board_builder_end (builder);
}

static void
check_every_board (const KsRules *rules, int rows, int columns)
{
  int area = rows * columns;
  int fillings = 1;

  for (int i = 2; i < area; i++)
    fillings *= rules->n_tiles - 2;

  for (int start = 0; start < area; start++)
    for (int goal = 0; goal < area; goal++)
      for (int number = 0; number < fillings && start != goal; number++)
        {
          g_autoptr (KsBoard) board = numbered_board (rules, rows, columns, start, goal, number);

          assert_agrees_with_naive (board, ks_board_get_start_position (board));
        }
}

static void
test_tiny_boards (gconstpointer rules)
{
  int max_area = rules == ks_rules_knight () ? 8 : 6;

  for (int rows = 1; rows <= max_area; rows++)
    for (int columns = 1; rows * columns <= max_area; columns++)
      check_every_board (rules, rows, columns);

  /* The smallest board where a knight can turn every way. */
  check_every_board (rules, 3, 3);
}

static void
test_random_boards (gconstpointer rules)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (367);

  for (int i = 0; i < 5000; i++)
    {
      g_autoptr (KsBoard) board = random_board (rand, rules, i % 25 == 0 ? 80 : 9);

      assert_agrees_with_naive (board, ks_board_get_start_position (board));
    }
}

static void
test_any_position (gconstpointer rules)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (2312);

  for (int i = 0; i < 3000; i++)
    {
      g_autoptr (KsBoard) board = random_board (rand, rules, 10);
      KsPosition position = { 0 };
      KsPassage passage;

      position.square.row = g_rand_int_range (rand, 0, board->rows);
      position.square.column = g_rand_int_range (rand, 0, board->columns);
      position.form = g_rand_int_range (rand, 0, board->rules->n_forms);
      passage = ks_board_get_passage (board, position.square);
      if (passage == KS_PASSAGE_OPEN || passage == KS_PASSAGE_TRANSFORMS)
        assert_agrees_with_naive (board, position);
    }
}

static KsBoard *
reflect (const KsBoard *board, gboolean diagonally)
{
  int rows = diagonally ? board->columns : board->rows;
  int columns = diagonally ? board->rows : board->columns;
  KsBoardBuilder *builder = ks_board_builder_new (board->rules, rows, columns);

  for (int row = 0; row < rows; row++)
    for (int column = 0; column < columns; column++)
      ks_board_builder_edit_row (builder, row)[column] =
          diagonally ? ks_board_row (board, column)[row]
                     : ks_board_row (board, row)[columns - 1 - column];

  return ks_board_builder_end (builder);
}

static void
test_symmetry (gconstpointer rules)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (8);

  for (int i = 0; i < 200; i++)
    {
      g_autoptr (KsBoard) board = random_board (rand, rules, 30);
      int optimum = ks_solve_moves (board, ks_board_get_start_position (board), NULL);

      /* Mirroring and transposing in turn passes through all eight symmetries. */
      for (int turn = 0; turn < 7; turn++)
        {
          g_autoptr (KsBoard) image = reflect (board, turn % 2 == 0);

          assert_solves (image, ks_board_get_start_position (image), optimum);
          ks_board_set (&board, image);
        }
    }
}

static void
test_largest_judged (gconstpointer data)
{
  const KsRules *rules = data;
  g_autoptr (GRand) rand = g_rand_new_with_seed (500);

  for (int i = 0; i < 3; i++)
    {
      int side = rules->judge.max_side;
      g_autoptr (KsBoard) board = ks_test_random_board (rand, rules, side, side);

      assert_agrees_with_naive (board, ks_board_get_start_position (board));
    }
}

static void
test_longest_side (gconstpointer rules)
{
  g_autoptr (KsBoard) empty = ks_board_new (rules, 4, KS_MAX_SIDE);
  g_autoptr (KsBoard) draft = ks_board_paint (empty, (KsSquare){ 0, 0 }, KS_TILE_START);
  g_autoptr (KsBoard) wide = ks_board_paint (draft, (KsSquare){ 3, KS_MAX_SIDE - 1 }, KS_TILE_GOAL);
  g_autoptr (KsBoard) tall = reflect (wide, TRUE);

  assert_agrees_with_naive (wide, ks_board_get_start_position (wide));
  assert_agrees_with_naive (tall, ks_board_get_start_position (tall));
}

static void
add_test (const char *group, const char *name, gconstpointer data, GTestDataFunc test)
{
  g_autofree char *path = g_strdup_printf ("/solve/%s/%s", group, name);

  g_test_add_data_func (path, data, test);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  for (gsize i = 0; i < G_N_ELEMENTS (samples); i++)
    add_test ("sample", samples[i].name, &samples[i], test_sample);
  g_test_add_func ("/solve/route-stands-twice", test_route_stands_twice);

  for (int i = 0; i < ks_rules_count (); i++)
    {
      const KsRules *rules = ks_rules_get (i);

      add_test (rules->id, "tiny-boards", rules, test_tiny_boards);
      add_test (rules->id, "random-boards", rules, test_random_boards);
      add_test (rules->id, "any-position", rules, test_any_position);
      add_test (rules->id, "symmetry", rules, test_symmetry);
      add_test (rules->id, "largest-judged", rules, test_largest_judged);
      add_test (rules->id, "longest-side", rules, test_longest_side);
    }

  return g_test_run ();
}
