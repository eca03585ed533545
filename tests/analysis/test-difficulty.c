#include "solver/analysis/ks-difficulty.h"
#include "solver/board/ks-paint.h"
#include "solver/generate/improve/ks-improve.h"
#include "tests/support/ks-families.h"
#include "tests/support/ks-naive.h"
#include "tests/support/ks-random-rules.h"
#include "tests/support/ks-test.h"

static KsDifficulty
grade_of (const char *rows)
{
  g_autoptr (KsBoard) board = ks_test_board (rows);

  return ks_difficulty_estimate (board, NULL);
}

static int
score_board (const KsBoard *board)
{
  g_autoptr (KsScratchSolver) solver = ks_scratch_solver_new (board, NULL);

  ks_scratch_solver_find_routes (solver);
  return ks_difficulty_score (solver);
}

static int
score_of (const char *rows)
{
  g_autoptr (KsBoard) board = ks_test_board (rows);

  return score_board (board);
}

static KsBoard *
empty_board (const KsRules *rules, int side, KsSquare goal)
{
  g_autoptr (KsBoard) plain = ks_board_new (rules, side, side);
  g_autoptr (KsBoard) draft = ks_board_paint (plain, (KsSquare){ 0, 0 }, KS_TILE_START);

  return ks_board_paint (draft, goal, KS_TILE_GOAL);
}

static void
test_scratch_agrees_with_naive (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (7);

  for (int i = 0; i < 600; i++)
    {
      g_autoptr (KsBoard) board =
          ks_test_random_board (rand, ks_rules_get (i % ks_rules_count ()), 1 + i % 5, 2 + i % 7);
      g_autoptr (KsScratchSolver) solver = ks_scratch_solver_new (board, NULL);
      g_autofree char *letters = ks_test_spell (board);
      const KsTileInfo *tiles = board->rules->tiles;
      const char special[] = { tiles[KS_TILE_SPECIAL].letter, '\0' };

      ks_scratch_solver_find_routes (solver);
      g_assert_cmpint (solver->routes->moves, ==, ks_naive_solve (letters));
      g_strdelimit (letters, special, tiles[KS_TILE_PLAIN].letter);
      g_assert_cmpint (ks_scratch_solver_solve_plain (solver), ==, ks_naive_solve (letters));
    }
}

static void
test_large_boards_measure_alike (void)
{
  for (int i = 0; i < KS_N_FAMILIES; i++)
    {
      g_autoptr (KsBoard) board = ks_family_make_board (&ks_families[i], 131, 141);
      g_autoptr (KsScratchSolver) whole = ks_scratch_solver_new (board, NULL);
      g_autoptr (KsScratchSolver) guided = ks_scratch_solver_new (board, NULL);
      int moves_plain = ks_search_run_to_goal (whole->plain_search);

      ks_search_run (whole->search);
      g_assert_cmpuint (ks_scratch_solver_find_routes (guided), ==,
                        ks_route_graph_build (whole->routes, whole->search));
      g_assert_cmpint (guided->routes->moves, ==, whole->routes->moves);
      g_assert_cmpint (guided->routes->n_links, ==, whole->routes->n_links);
      g_assert_cmpint (ks_scratch_solver_solve_plain (guided), ==, moves_plain);
      g_assert_cmpint (ks_difficulty_score (guided), ==, ks_difficulty_score (whole));
    }
}

static void
test_examples (void)
{
  g_assert_cmpint (grade_of (".R./RGR/SR."), ==, KS_DIFFICULTY_NONE);
  g_assert_cmpint (score_of (".R./RGR/SR."), ==, KS_NO_ROUTE);
  g_assert_cmpint (score_of ("EYT"), ==, 0);

  /* A corridor has no decoys, however long it is. */
  g_assert_cmpint (grade_of ("YEEBEEEE/SSSSSSSE/EEEBEEEE/ESSSSSSS/EEEEBEET"), ==,
                   KS_DIFFICULTY_EASY);

  /* The start looks 4 moves better than it is. Of the two decoys to its right, the second is a dead
   * end. */
  g_assert_cmpint (score_of ("YEEST/ESSSE/EEEEE"), ==, 4 * 32 + 16 + 256);
}

/* A wall with a gap at its far end makes a decoy of much of the board. */
static int
score_long_wall (const KsRules *rules, int side)
{
  g_autoptr (KsBoard) empty = empty_board (rules, side, (KsSquare){ 0, side - 1 });
  g_autoptr (KsBoard) board = ks_paint_area (empty, (KsBrush){ .tile = KS_TILE_FIRST_OBSTACLE },
                                             (KsArea){ 0, side / 2, side - 6, 2 });

  return score_board (board);
}

static void
test_open_ground_counts_for_little (void)
{
  g_assert_cmpint (ks_difficulty_from_score (score_long_wall (ks_rules_tank (), 300)), ==,
                   KS_DIFFICULTY_EASY);

  for (int i = 0; i < ks_rules_count (); i++)
    {
      int score = score_long_wall (ks_rules_get (i), 60);

      g_assert_cmpint (score, >, 0);
      g_assert_cmpint (score_long_wall (ks_rules_get (i), 300), <=, score * 5 / 4);
    }
}

static void
test_empty_boards_under_any_rules (void)
{
  int n_solvable = 0;

  for (guint32 seed = 0; seed < 500; seed++)
    {
      g_autoptr (KsRandomPuzzle) puzzle = ks_random_puzzle_new (seed, 500);
      const KsRules *rules = puzzle->board->rules;
      g_autoptr (KsBoard) board = empty_board (rules, 9, (KsSquare){ (int) seed % 9, 8 });
      int score;

      /* Otherwise a new board is not empty. */
      if (ks_board_list_tiles (board) & ks_rules_get_specials (rules))
        continue;

      score = score_board (board);
      g_assert_cmpint (score, <=, 0);
      n_solvable += score == 0;
    }

  g_assert_cmpint (n_solvable, >=, 50);
}

static void
test_empty_boards_are_easy (void)
{
  for (int i = 0; i < ks_rules_count (); i++)
    for (int row = 0; row < 200; row += 33)
      {
        g_autoptr (KsBoard) board = empty_board (ks_rules_get (i), 200, (KsSquare){ row, 199 });

        g_assert_cmpint (ks_difficulty_estimate (board, NULL), ==, KS_DIFFICULTY_EASY);
      }
}

/* The grades that an empty board passes through as it is made harder. A step may skip a grade, and
 * the climb may get stuck. */
static guint
list_grades_on_the_way (const KsRules *rules, guint32 first_seed)
{
  g_autoptr (KsBoard) board = empty_board (rules, 8, (KsSquare){ 7, 7 });
  guint seen = 1U << ks_difficulty_estimate (board, NULL);

  for (guint32 seed = first_seed; seed < first_seed + 12 && seen < 1U << KS_DIFFICULTY_EXPERT;
       seed++)
    {
      KsImproveRequest request = { .kind = KS_IMPROVE_HARDER,
                                   .allows_extensions = TRUE,
                                   .seed = seed };
      g_autoptr (KsBoard) harder = ks_improve (board, &request, NULL, NULL);

      if (harder == NULL)
        break;

      ks_board_set (&board, harder);
      seen |= 1U << ks_difficulty_estimate (board, NULL);
    }

  return seen;
}

static void
test_every_grade_is_reachable (void)
{
  const guint all = (2U << KS_DIFFICULTY_EXPERT) - (1U << KS_DIFFICULTY_EASY);

  for (int i = 0; i < ks_rules_count (); i++)
    {
      guint seen = 0;

      for (guint32 seed = 0; seed < 2000 && seen != all; seed += 100)
        seen |= list_grades_on_the_way (ks_rules_get (i), seed);
      g_assert_cmphex (seen, ==, all);
    }
}

static void
test_grades (void)
{
  KsDifficulty parsed;

  for (KsDifficulty grade = KS_DIFFICULTY_EASY; grade <= KS_DIFFICULTY_EXPERT; grade++)
    {
      int threshold = ks_difficulty_get_threshold (grade);

      g_assert_true (ks_difficulty_parse (ks_difficulty_get_id (grade), &parsed));
      g_assert_cmpint (parsed, ==, grade);
      g_assert_cmpint (ks_difficulty_from_score (threshold), ==, grade);
      g_assert_cmpint (ks_difficulty_from_score (threshold - 1), ==, grade - 1);
    }

  g_assert_false (ks_difficulty_parse ("tricky", &parsed));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/difficulty/scratch-board-agrees-with-naive", test_scratch_agrees_with_naive);
  g_test_add_func ("/difficulty/large-boards-measure-alike", test_large_boards_measure_alike);
  g_test_add_func ("/difficulty/grades", test_grades);
  g_test_add_func ("/difficulty/examples", test_examples);
  g_test_add_func ("/difficulty/empty-boards-are-easy", test_empty_boards_are_easy);
  g_test_add_func ("/difficulty/empty-boards-under-any-rules", test_empty_boards_under_any_rules);
  g_test_add_func ("/difficulty/open-ground-counts-for-little", test_open_ground_counts_for_little);
  g_test_add_func ("/difficulty/every-grade-is-reachable", test_every_grade_is_reachable);

  return g_test_run ();
}
