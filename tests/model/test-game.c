#include "solver/rules/ks-move.h"
#include "tests/model/ks-test-document.h"
#include "tests/support/ks-naive.h"
#include "ui/model/play/ks-commentary.h"
#include "ui/model/play/ks-plan.h"

static KsGame *
new_game (const char *rows)
{
  g_autoptr (KsBoard) board = ks_test_board (rows);

  return ks_game_new (board);
}

static const KsTurn *
judge_present (KsGame *game)
{
  ks_test_wait_until (!ks_game_is_evaluating (game));

  return ks_game_get_current (game);
}

static void
assert_remaining_is_naive (KsGame *game)
{
  const KsTurn *turn = judge_present (game);
  g_autofree char *letters = ks_test_spell (turn->board);
  KsPosition position = turn->step.position;

  g_assert_cmpint (
      turn->remaining, ==,
      ks_naive_solve_from (letters, position.square.row, position.square.column, position.form));
}

static void
play_at_random (KsGame *game, GRand *rand)
{
  const KsTurn *present = ks_game_get_current (game);
  const KsFormInfo *form = &present->board->rules->forms[present->step.position.form];
  KsAction action = { g_rand_int_range (rand, 0, 3) == 0 ? KS_ACTION_FIRE : KS_ACTION_MOVE,
                      form->moves[g_rand_int_range (rand, 0, form->n_moves)] };
  int moves = ks_game_get_moves (game);
  const char *refusal = ks_game_play (game, action);

  g_assert_cmpint (ks_game_get_moves (game), ==, moves + (refusal == NULL));
}

static void
finish_by_hints (KsGame *game)
{
  int total = ks_game_get_moves (game) + judge_present (game)->remaining;
  int costs = 0;

  while (!ks_game_is_won (game))
    g_assert_null (ks_game_play (game, judge_present (game)->best[0].action));
  judge_present (game);
  g_assert_cmpint (ks_game_get_moves (game), ==, total);

  for (int number = 1; number <= total; number++)
    {
      g_assert_cmpint (ks_game_get_loss (game, number), >=, 0);
      costs += ks_game_get_loss (game, number);
    }
  g_assert_cmpint (costs, ==, total - ks_game_get_par (game));
}

static void
test_random_games (gconstpointer rules)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (3);
  int n_won = 0;

  for (int i = 0; i < 200; i++)
    {
      g_autoptr (KsBoard) board = ks_test_random_board (rand, rules, g_rand_int_range (rand, 2, 6),
                                                        g_rand_int_range (rand, 2, 7));
      g_autoptr (KsGame) game = ks_game_new (board);
      g_autoptr (KsGame) resumed = ks_game_new (board);
      g_autofree char *moves = NULL;

      for (int tries = 0; tries < 16; tries++)
        {
          play_at_random (game, rand);
          if (g_rand_int_range (rand, 0, 8) == 0)
            ks_game_go_to (game, ks_game_get_moves (game) - 1);
          if (g_rand_boolean (rand))
            assert_remaining_is_naive (game);
        }

      moves = ks_game_write_moves (game);
      ks_game_resume (resumed, moves, FALSE);
      g_assert_true (ks_board_equal (judge_present (resumed)->board, judge_present (game)->board));
      g_assert_true (ks_position_equal (judge_present (resumed)->step.position,
                                        judge_present (game)->step.position));

      if (judge_present (game)->remaining != KS_NO_ROUTE)
        {
          finish_by_hints (game);
          n_won++;
        }

      ks_game_go_to (game, 0);
      g_assert_true (ks_board_equal (ks_game_get_current (game)->board, board));
    }

  g_assert_cmpint (n_won, >, 50);
}

static const char *
point_at (KsGame *game, int row, int column, gboolean fires)
{
  const KsTurn *present = ks_game_get_current (game);
  KsAction action;

  return ks_aim (present->board, present->step.position, (KsSquare){ row, column }, fires, &action)
             ?: ks_game_play (game, action);
}

static void
test_shots (void)
{
  g_autoptr (KsGame) game = new_game ("YRBB/SEEE/BEET");

  g_assert_nonnull (point_at (game, 0, 3, FALSE));
  g_assert_nonnull (point_at (game, 2, 0, FALSE));
  g_assert_nonnull (point_at (game, 0, 1, FALSE));
  g_assert_cmpint (ks_game_get_moves (game), ==, 0);

  g_assert_null (point_at (game, 0, 2, FALSE));
  g_assert_null (point_at (game, 2, 0, TRUE));
  ks_assert_board (ks_game_get_current (game)->board, "YREB/SEEE/BEET");
  g_assert_cmpint (ks_route_get_step (ks_game_get_route (game), 1).range, ==, 2);
  g_assert_cmpint (ks_game_get_moves (game), ==, 2);

  ks_game_go_to (game, 0);
  ks_assert_board (ks_game_get_current (game)->board, "YRBB/SEEE/BEET");
}

static void
assert_comment (KsComment comment, const char *headline, const char *detail)
{
  g_assert_cmpstr (comment.headline, ==, headline);
  g_assert_cmpstr (comment.detail, ==, detail);
  ks_comment_clear (&comment);
}

static void
test_any_optimal_route_is_perfect (void)
{
  for (int i = 0; i < 2; i++)
    {
      g_autoptr (KsGame) game = new_game ("YE/ET");

      ks_game_resume (game, i == 0 ? "bc" : "cb", FALSE);
      judge_present (game);
      assert_comment (ks_comment_on_game (game, FALSE, (KsBest){ 0 }), "Solved in 2 moves",
                      "Perfect: that is par");
    }
}

static void
test_assisted_win_is_not_perfect (void)
{
  g_autoptr (KsGame) game = new_game ("YE/ET");

  ks_game_ask_for_hint (game);
  finish_by_hints (game);
  g_assert_false (ks_game_is_perfect (game));
  assert_comment (ks_comment_on_game (game, FALSE, (KsBest){ 0 }), "Solved in 2 moves",
                  "That is par · Assisted");
}

static void
test_review_and_hints (void)
{
  g_autoptr (KsGame) game = new_game ("EYT");

  ks_game_set_coached (game, TRUE);
  ks_game_resume (game, "d", FALSE);
  judge_present (game);
  assert_comment (ks_comment_on_game (game, FALSE, (KsBest){ 0 }), "At best 2 over par",
                  "Move 1 wasted 2 moves");

  ks_game_ask_for_hint (game);
  ks_game_ask_for_hint (game);
  assert_comment (ks_comment_on_game (game, FALSE, (KsBest){ 0 }), "2 moves remain",
                  "Next: Row 1, column 2");

  finish_by_hints (game);
  assert_comment (ks_comment_on_game (game, FALSE, (KsBest){ 0 }), "Solved in 3 moves",
                  "2 moves over par · Assisted");
  assert_comment (ks_comment_on_move (game, 1), "Move 1 wasted 2 moves", "Better: Row 1, column 3");
  assert_comment (ks_comment_on_move (game, 2), NULL, NULL);

  ks_game_restart (game);
  g_assert_false (ks_game_is_assisted (game));
  g_assert_false (ks_game_can_redo (game));
}

static void
test_dead_end (void)
{
  g_autoptr (KsGame) game = new_game ("XXXXX/RXXXG/XXSXX");

  g_assert_null (point_at (game, 1, 0, FALSE));
  g_assert_cmpint (judge_present (game)->remaining, ==, KS_NO_ROUTE);
  assert_comment (ks_comment_on_move (game, 1), "Move 1 lost the way", "Better: Row 2, column 5");
}

static void
assert_game (KsGame *game, const char *moves, gboolean is_assisted)
{
  g_autofree char *played = ks_game_write_moves (game);

  g_assert_cmpstr (played, ==, moves);
  g_assert_cmpint (ks_game_is_assisted (game), ==, is_assisted);
  assert_remaining_is_naive (game);
  g_assert_cmpint (ks_game_get_par (game), ==, 3);
}

static void
test_undo_restart (void)
{
  g_autoptr (KsGame) game = new_game ("EYEET");

  ks_game_restart (game);
  g_assert_false (ks_game_can_undo (game));

  ks_game_resume (game, "bb", TRUE);
  ks_game_restart (game);
  ks_game_restart (game);
  ks_game_resume (game, "d", FALSE);
  ks_game_undo (game);
  assert_game (game, "", FALSE);
  g_assert_true (ks_game_can_undo (game));
  ks_game_undo (game);
  assert_game (game, "bb", TRUE);

  ks_game_redo (game);
  ks_game_redo (game);
  assert_game (game, "d", FALSE);
  g_assert_false (ks_game_can_redo (game));

  /* A new move takes the place of the restart. */
  for (int i = 0; i < 3; i++)
    ks_game_undo (game);
  ks_game_resume (game, "d", FALSE);
  assert_game (game, "bd", TRUE);
  g_assert_false (ks_game_can_redo (game));
}

static void
test_a_hint_counts_across_a_restart (gconstpointer asks_before_undo)
{
  g_autoptr (KsGame) game = new_game ("EYEET");

  ks_game_resume (game, "bb", FALSE);
  ks_game_restart (game);
  if (GPOINTER_TO_INT (asks_before_undo))
    ks_game_ask_for_hint (game);
  ks_game_undo (game);
  assert_game (game, "bb", GPOINTER_TO_INT (asks_before_undo));

  ks_game_ask_for_hint (game);
  while (ks_game_can_redo (game))
    ks_game_redo (game);
  assert_game (game, "bb", TRUE);
}

static void
test_coach_assists (void)
{
  g_autoptr (KsGame) game = new_game ("EYEET");

  ks_game_set_coached (game, TRUE);
  assert_game (game, "", FALSE);
  ks_game_resume (game, "b", FALSE);
  ks_game_set_coached (game, FALSE);
  assert_game (game, "b", TRUE);

  ks_game_restart (game);
  ks_game_resume (game, "b", FALSE);
  assert_game (game, "b", FALSE);
  ks_game_set_coached (game, TRUE);
  assert_game (game, "b", TRUE);

  ks_game_set_coached (game, FALSE);
  ks_game_restart (game);
  ks_game_resume (game, "bbb", FALSE);
  ks_game_set_coached (game, TRUE);
  assert_game (game, "bbb", FALSE);
}

static void
ask_for_hints (KsGame *game, int count)
{
  for (int i = 0; i < count; i++)
    ks_game_ask_for_hint (game);
  judge_present (game);
}

static void
test_waypoint (void)
{
  g_autoptr (KsGame) game = new_game ("YEEBET");

  /* Halfway is the shot, so the waypoint is the move after it. */
  ask_for_hints (game, 3);
  assert_comment (ks_comment_on_game (game, FALSE, (KsBest){ 0 }), "Waypoint in 4 moves",
                  "Row 1, column 4");

  g_assert_null (point_at (game, 0, 1, FALSE));
  g_assert_cmpint (ks_game_get_hint (game), ==, KS_HINT_NONE);
  assert_comment (ks_comment_on_game (game, FALSE, (KsBest){ 0 }), "Waypoint in 3 moves",
                  "Row 1, column 4");

  for (int i = 0; i < 3; i++)
    g_assert_null (ks_game_play (game, judge_present (game)->best[0].action));
  g_assert_null (ks_game_get_waypoint (game));

  ask_for_hints (game, 3);
  g_assert_cmpint (ks_game_get_hint (game), ==, KS_HINT_ROUTE);
}

static void
test_keys (void)
{
  g_autoptr (KsGame) game = new_game ("....X/...../G.S..");
  KsOffset offsets[KS_N_MOVE_KEYS];
  const KsTurn *start = judge_present (game);

  g_assert_cmpint (ks_game_list_keyed_moves (game, offsets), ==, 4);
  g_assert_true (ks_offset_equal (offsets[0], (KsOffset){ -2, 1 }));
  g_assert_true (ks_offset_equal (offsets[3], (KsOffset){ -2, -1 }));
  g_assert_false (ks_offset_equal (offsets[0], start->best[0].action.offset));

  ask_for_hints (game, 2);
  g_assert_cmpint (ks_game_list_keyed_moves (game, offsets), ==, 4);
  g_assert_true (ks_offset_equal (offsets[0], start->best[0].action.offset));
}

static void
test_plan (void)
{
  g_autoptr (GArray) plan = g_array_new (FALSE, FALSE, sizeof (KsPlanMark));
  KsSquare a = { 0, 0 };
  KsSquare b = { 1, 2 };

  ks_plan_toggle (plan, (KsPlanMark){ a, b, FALSE });
  ks_plan_toggle (plan, (KsPlanMark){ b, a, FALSE });
  ks_plan_toggle (plan, (KsPlanMark){ a, b, TRUE });
  g_assert_cmpuint (plan->len, ==, 2);
  g_assert_true (g_array_index (plan, KsPlanMark, 0).is_warning);

  ks_plan_toggle (plan, (KsPlanMark){ a, b, TRUE });
  ks_plan_remove (plan, a, b);
  g_assert_cmpuint (plan->len, ==, 1);
  ks_plan_remove (plan, b, a);
  g_assert_cmpuint (plan->len, ==, 0);
}

static void
assert_mistakes (KsGame *game, int number, const char *expected)
{
  g_autofree char *text = ks_phrase_mistakes (game, number);

  g_assert_cmpstr (text, ==, expected);
}

static void
test_mistakes (void)
{
  g_autoptr (KsGame) game = new_game ("EEEEYEET");
  KsComparison comparison;

  /* Left and back, right, a shot at nothing, and on to the target. */
  ks_game_resume (game, "dbbBbb", FALSE);
  judge_present (game);
  g_assert_cmpint (ks_game_find_mistake (game, 0, 1), ==, 1);
  g_assert_cmpint (ks_game_find_mistake (game, 1, 1), ==, 4);
  g_assert_cmpint (ks_game_find_mistake (game, 4, 1), ==, 0);
  g_assert_cmpint (ks_game_find_mistake (game, 4, -1), ==, 1);
  assert_mistakes (game, 4, "Mistake 2 of 2");
  assert_mistakes (game, 3, "2 mistakes");

  comparison = ks_game_compare (game, 1);
  g_assert_cmpint (comparison.last_move, ==, 3);
  g_assert_cmpint (comparison.n_better, ==, 1);
  g_assert_cmpint (comparison.better->position.square.column, ==, 5);

  /* Too far astray for the two ways to meet. */
  ks_game_restart (game);
  ks_game_resume (game, "ddddbbbbbbb", FALSE);
  judge_present (game);
  comparison = ks_game_compare (game, 1);
  g_assert_cmpint (comparison.last_move, ==, 3);
  g_assert_cmpint (comparison.n_better, ==, 3);
}

int
main (int argc, char *argv[])
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_data_func ("/game/random/knight", ks_rules_knight (), test_random_games);
  g_test_add_data_func ("/game/random/tank", ks_rules_tank (), test_random_games);
  g_test_add_func ("/game/shots", test_shots);
  g_test_add_func ("/game/any-optimal-route-is-perfect", test_any_optimal_route_is_perfect);
  g_test_add_func ("/game/assisted-win-is-not-perfect", test_assisted_win_is_not_perfect);
  g_test_add_func ("/game/review-and-hints", test_review_and_hints);
  g_test_add_func ("/game/coach-assists", test_coach_assists);
  g_test_add_func ("/game/waypoint", test_waypoint);
  g_test_add_func ("/game/keys", test_keys);
  g_test_add_func ("/game/plan", test_plan);
  g_test_add_func ("/game/mistakes", test_mistakes);
  g_test_add_func ("/game/dead-end", test_dead_end);
  g_test_add_func ("/game/restart/undo", test_undo_restart);
  g_test_add_data_func ("/game/restart/hint-before-undo", GINT_TO_POINTER (TRUE),
                        test_a_hint_counts_across_a_restart);
  g_test_add_data_func ("/game/restart/hint-after-undo", GINT_TO_POINTER (FALSE),
                        test_a_hint_counts_across_a_restart);

  return ks_test_run_with_jobs ();
}
