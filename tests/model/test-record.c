/* The review of a game that came as text. */

#include "tests/support/ks-test.h"
#include "ui/model/document/ks-paste.h"
#include "ui/model/ks-job.h"
#include "ui/model/play/ks-commentary.h"
#include "ui/model/play/ks-record.h"

#define WALKER                                                                                     \
  "# rules: Walk\n# piece walker: W\n# tile .: plain\n# tile S: start\n# tile G: goal\n"
#define TANK "2 3\nYBT\nESS\n"

static KsRecord *
paste (const char *text, const KsRules *shown_rules)
{
  g_autoptr (GBytes) bytes = g_bytes_new (text, strlen (text));
  g_autoptr (KsLoaded) loaded = ks_load_pasted (bytes, shown_rules, NULL, NULL);

  g_assert_nonnull (loaded);
  return ks_record_read (loaded->pack);
}

static KsRecord *
paste_and_evaluate (const char *text)
{
  KsRecord *record = paste (text, ks_rules_knight ());

  ks_game_evaluate (record->game);
  ks_test_wait_until (!ks_game_is_evaluating (record->game));

  return record;
}

static void
assert_review (KsGame *game, int step, const char *headline, const char *detail)
{
  g_auto (KsComment) comment = ks_comment_on_review (game, (KsReview){ TRUE, FALSE, step });

  g_assert_cmpstr (comment.headline, ==, headline);
  if (detail != NULL)
    g_assert_cmpstr (comment.detail, ==, detail);
}

static void
test_unfinished (void)
{
  g_autoptr (KsRecord) record = paste_and_evaluate ("# played: fire-right 2,1\n# mine\n" TANK);
  g_autofree char *outcome = ks_phrase_outcome (record->game);

  g_assert_cmpstr (record->entry->comments, ==, "# mine\n");
  g_assert_cmpstr (outcome, ==, "Unfinished after 2 moves");
  g_assert_cmpint (ks_game_find_mistake (record->game, 0, 1), ==, 2);
  assert_review (record->game, 2, "Move 2 wasted 2 moves", NULL);
}

static void
test_lost_way (void)
{
  g_autoptr (KsRecord) record = paste_and_evaluate (
      "# played: 1,3 1,2 1,1\n" WALKER "# item fuel: 1 of 1\n# tile f: spends fuel\n1 6\n.f.SfG\n");

  g_assert_cmpint (ks_game_count_mistakes (record->game, 3), ==, 2);
  assert_review (record->game, 2, "Move 2 lost the way", NULL);
  assert_review (record->game, 3, "3 moves · Par 2", "No way to win from here");
}

static void
test_unsolvable (void)
{
  g_autoptr (KsRecord) record = paste_and_evaluate ("# played: 1,2\n1 4\nYEST\n");
  g_autofree char *score = ks_phrase_score (record->game);

  g_assert_cmpint (ks_game_count_mistakes (record->game, 1), ==, 0);
  assert_review (record->game, 0, score, "This board cannot be solved");
}

/* The letters fit the shown board's rules too, under which the move is not legal. */
static void
test_knight_over_other_rules (void)
{
  g_autoptr (KsRecord) shown = paste ("# played: 1,2\n" WALKER "1 2\nSG\n", ks_rules_knight ());
  g_autoptr (KsRecord) record =
      paste ("# played: 2,3\n2 3\nS..\n..G\n", shown->entry->board->rules);

  g_assert_nonnull (record);
  g_assert_true (record->entry->board->rules == ks_rules_knight ());
}

static KsRecord *
paste_pacing (int n_steps)
{
  g_autoptr (GString) text = g_string_new ("# played:");

  for (int i = 0; i < n_steps / 2; i++)
    g_string_append (text, " 2,1 1,1");
  g_string_append (text, "\n" TANK);

  return paste (text->str, ks_rules_knight ());
}

static void
count_cb (int *count)
{
  ++*count;
}

static void
test_long_games (void)
{
  g_autoptr (KsRecord) record = paste_pacing (20000);
  g_autoptr (KsRecord) too_long = paste_pacing (1000000);
  int n_searches = 0;

  g_signal_connect_swapped (record->game, "evaluated", G_CALLBACK (count_cb), &n_searches);
  ks_game_evaluate (record->game);
  ks_test_wait_until (!ks_game_is_evaluating (record->game));
  g_assert_cmpint (ks_game_count_mistakes (record->game, 20000), ==, 10000);
  g_assert_cmpint (n_searches, ==, 2);

  g_assert_cmpint (too_long->moves, ==, 1000000);
  g_assert_null (too_long->game);
}

int
main (int argc, char *argv[])
{
  int status;

  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/record/unfinished", test_unfinished);
  g_test_add_func ("/record/lost-way", test_lost_way);
  g_test_add_func ("/record/unsolvable", test_unsolvable);
  g_test_add_func ("/record/knight-over-other-rules", test_knight_over_other_rules);
  g_test_add_func ("/record/long-games", test_long_games);
  status = g_test_run ();
  ks_job_wait_for_all ();

  return status;
}
