#include "solver/ks-error.h"
#include "tests/support/ks-test.h"

static void
assert_paints (const char *before, KsSquare square, KsTile tile, const char *after)
{
  g_autoptr (KsBoard) board = ks_test_board (before);
  g_autoptr (KsBoard) painted = ks_board_paint (board, square, tile);
  g_autoptr (KsBoard) expected = ks_test_board_of (board->rules, after);

  ks_assert_board (board, before);
  ks_assert_board (painted, after);
  g_assert_true (ks_square_equal (painted->start, expected->start));
  g_assert_true (ks_square_equal (painted->goal, expected->goal));
}

static void
test_paint (void)
{
  assert_paints ("S../..G", (KsSquare){ 0, 1 }, KS_TILE_SPECIAL, "SR./..G");
  assert_paints ("S../..G", (KsSquare){ 0, 0 }, KS_TILE_PLAIN, ".../..G");
  assert_paints ("YE/ET", (KsSquare){ 1, 1 }, KS_TILE_SPECIAL, "YE/EB");
}

static void
test_paint_moves_markers (void)
{
  assert_paints ("S.R/..G", (KsSquare){ 0, 2 }, KS_TILE_START, "..S/..G");
  assert_paints ("S../..G", (KsSquare){ 1, 0 }, KS_TILE_GOAL, "S../G..");
  assert_paints ("S../..G", (KsSquare){ 0, 0 }, KS_TILE_START, "S../..G");
  assert_paints (".../..G", (KsSquare){ 0, 1 }, KS_TILE_START, ".S./..G");
}

static void
test_paint_swaps_markers (void)
{
  assert_paints ("S../..G", (KsSquare){ 1, 2 }, KS_TILE_START, "G../..S");
  assert_paints ("YE/ET", (KsSquare){ 0, 0 }, KS_TILE_GOAL, "TE/EY");
  assert_paints (".../..G", (KsSquare){ 1, 2 }, KS_TILE_START, ".../..S");
}

static void
assert_knows_place (const KsBoard *board, KsTile marker, KsSquare place)
{
  int count = 0;

  for (int row = 0; row < board->rows; row++)
    for (int column = 0; column < board->columns; column++)
      count += ks_board_row (board, row)[column] == marker;

  g_assert_cmpint (count, ==, ks_square_exists (place));
  if (count > 0)
    g_assert_cmpint (ks_board_get (board, place), ==, marker);
}

static void
test_paint_at_random (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);
  g_autoptr (KsBoard) board = ks_board_new (ks_rules_tank (), 2 * KS_BAND_ROWS + 3, 2);

  for (int i = 0; i < 5000; i++)
    {
      int row = g_rand_int_range (rand, 0, board->rows);
      KsSquare square = { row, g_rand_int_range (rand, 0, board->columns) };
      KsTile tile = (KsTile) g_rand_int_range (rand, 0, board->rules->n_tiles);
      g_autoptr (KsBoard) painted = ks_board_paint (board, square, tile);

      g_assert_cmpint (ks_board_get (painted, square), ==, tile);
      g_assert_cmpint (ks_board_equal (board, painted), ==, ks_board_get (board, square) == tile);
      assert_knows_place (painted, KS_TILE_START, painted->start);
      assert_knows_place (painted, KS_TILE_GOAL, painted->goal);
      ks_board_set (&board, painted);
    }
}

static void
test_sharing (void)
{
  g_autoptr (KsBoard) board = ks_board_new (ks_rules_knight (), 3 * KS_BAND_ROWS + 1, 5);
  g_autoptr (KsBoard) painted =
      ks_board_paint (board, (KsSquare){ KS_BAND_ROWS, 2 }, KS_TILE_SPECIAL);

  for (int row = 0; row < board->rows; row++)
    g_assert_cmpint (ks_board_row (board, row) == ks_board_row (painted, row), ==,
                     row / KS_BAND_ROWS != 1);
  g_assert_false (ks_board_contains (board, KS_TILE_SPECIAL));

  g_clear_pointer (&board, ks_board_unref);
  g_assert_true (ks_board_contains (painted, KS_TILE_SPECIAL));
  g_assert_false (ks_board_contains (painted, KS_TILE_GOAL));
}

static void
test_equal (void)
{
  g_autoptr (KsBoard) board = ks_board_new (ks_rules_knight (), 2, 3);
  g_autoptr (KsBoard) twin = ks_test_board (".../...");
  g_autoptr (KsBoard) turned = ks_board_new (ks_rules_knight (), 3, 2);
  g_autoptr (KsBoard) tank = ks_board_new (ks_rules_tank (), 2, 3);

  g_assert_true (ks_board_equal (board, twin));
  g_assert_false (ks_board_equal (board, turned));
  g_assert_false (ks_board_equal (board, tank));
}

static void
assert_lacks (const char *letters, const char *message)
{
  g_autoptr (KsBoard) board = ks_test_board (letters);
  g_autoptr (GError) error = NULL;

  g_assert_false (ks_board_check_complete (board, &error));
  g_assert_error (error, KS_ERROR, KS_ERROR_INCOMPLETE);
  g_assert_cmpstr (error->message, ==, message);
}

static void
test_complete (void)
{
  g_autoptr (KsBoard) board = ks_test_board ("SG");

  g_assert_true (ks_board_check_complete (board, NULL));
  assert_lacks ("S.", "The board has no goal (G)");
  assert_lacks ("ET", "The board has no start (Y)");
  assert_lacks ("EE", "The board has no start (Y) and no target (T)");
}

static gboolean
judge_takes_size (const KsRules *rules, int rows, int columns)
{
  g_autoptr (KsBoard) board = ks_board_new (rules, rows, columns);

  return ks_board_check_judge_limits (board, NULL);
}

static void
test_judge_limits (void)
{
  g_autoptr (KsBoard) holed = ks_test_board ("SXG");
  g_autoptr (GError) error = NULL;

  g_assert_true (judge_takes_size (ks_rules_knight (), 1, 500));
  g_assert_false (judge_takes_size (ks_rules_knight (), 501, 1));
  g_assert_true (judge_takes_size (ks_rules_tank (), 300, 2));
  g_assert_false (judge_takes_size (ks_rules_tank (), 2, 301));
  g_assert_false (judge_takes_size (ks_rules_tank (), 1, 2));

  g_assert_false (ks_board_check_judge_limits (holed, &error));
  g_assert_error (error, KS_ERROR, KS_ERROR_OUTSIDE_JUDGE);
  g_assert_nonnull (strstr (error->message, "hole (X)"));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/board/paint", test_paint);
  g_test_add_func ("/board/paint/moves-markers", test_paint_moves_markers);
  g_test_add_func ("/board/paint/swaps-markers", test_paint_swaps_markers);
  g_test_add_func ("/board/paint/at-random", test_paint_at_random);
  g_test_add_func ("/board/sharing", test_sharing);
  g_test_add_func ("/board/equal", test_equal);
  g_test_add_func ("/board/complete", test_complete);
  g_test_add_func ("/board/judge-limits", test_judge_limits);

  return g_test_run ();
}
