/* What the progress knows of daily and endless puzzles, and how the library words it. */

#include "tests/support/ks-test-folder.h"
#include "tests/support/ks-test.h"
#include "ui/model/ks-job.h"
#include "ui/model/library/ks-library-phrases.h"
#include "ui/model/library/ks-unfinished.h"

static KsProgress *
load (void)
{
  KsProgress *progress = ks_progress_new ("progress.ini");

  ks_job_wait_for_all ();

  return progress;
}

static void
play (KsProgress *progress, const char *rows, KsOrigin origin, const char *moves)
{
  g_autoptr (KsBoard) board = ks_test_board (rows);
  g_autoptr (KsEntry) entry = ks_entry_new_for_board (board);
  g_autoptr (KsGame) game = ks_game_new (board);

  ks_progress_mark_origin (progress, board, origin);
  ks_progress_follow (progress, game, entry);
  ks_job_wait_for_all ();
  ks_game_resume (game, moves, FALSE);
  ks_job_wait_for_all ();
}

static KsOrigin
daily (const char *id)
{
  return (KsOrigin){ .day = ks_day_parse (id) };
}

static void
assert_phrase (KsProgress *progress, KsOrigin origin, const char *today, const char *expected)
{
  g_autofree char *phrase = ks_phrase_origin (origin, progress, ks_day_parse (today));

  g_assert_cmpstr (phrase, ==, expected);
}

static void
keep_title_cb (GObject *pack_list, const KsUnfinished *game)
{
  g_object_set_data_full (pack_list, "title",
                          ks_unfinished_dup_title (game, KS_PACK_LIST (pack_list), (KsPlace){ 0 }),
                          g_free);
}

static void
assert_continue_names (KsProgress *progress, const char *expected)
{
  g_autoptr (GObject) pack_list = g_object_new (KS_TYPE_PACK_LIST, NULL);
  GCancellable *reading = NULL;

  ks_unfinished_read (progress, keep_title_cb, pack_list, &reading);
  ks_job_wait_for_all ();
  g_assert_cmpstr (g_object_get_data (pack_list, "title"), ==, expected);
}

static void
test_ids (void)
{
  static const char *const wrong[] = {
    "", "2025-02-29", "20250101", "2025-1-1", "2025-01-01T", "x"
  };
  g_autofree char *next = ks_day_dup_id (ks_day_parse ("2028-02-28") + 1);

  g_assert_cmpstr (next, ==, "2028-02-29");
  for (gsize i = 0; i < G_N_ELEMENTS (wrong); i++)
    g_assert_cmpuint (ks_day_parse (wrong[i]), ==, KS_NO_DAY);
}

static void
test_stored_sample (KsTestFolder *folder, gconstpointer data)
{
  const char *path = g_test_get_filename (G_TEST_DIST, "stored", "progress-1-daily.ini", NULL);
  g_autofree char *text = NULL;
  g_autoptr (KsProgress) progress = NULL;

  g_assert_true (g_file_get_contents (path, &text, NULL, NULL));
  g_assert_true (g_file_set_contents ("progress.ini", text, -1, NULL));
  progress = load ();

  assert_phrase (progress, daily ("2025-01-01"), "2025-01-01", "Jan 1 ✓ · 2-day streak");
  assert_phrase (progress, daily ("2025-01-02"), "2025-01-02", "Jan 2 · 2-day streak");
  assert_phrase (progress, daily ("2024-12-31"), "2025-01-03", "Dec 31, 2024 ✓");
  assert_phrase (progress, (KsOrigin){ .endless = KS_DIFFICULTY_HARD, ks_rules_tank () }, "",
                 "Tank · Hard · 1 solved");
  g_assert_cmpint (ks_progress_get_day_state (progress, ks_day_parse ("2025-01-02")), ==,
                   KS_DAY_UNFINISHED);
  assert_continue_names (progress, "Daily Puzzle · Jan 2, 2025");

  /* It is that day's puzzle wherever it is won. */
  play (progress, "YBET", (KsOrigin){ 0 }, "bb");
  assert_phrase (progress, daily ("2025-01-02"), "2025-01-03", "Jan 2 ✓ · 3-day streak");

  /* A solved day stays so, though it now has another board. */
  play (progress, "YEEBT", daily ("2025-01-01"), "b");
  assert_phrase (progress, daily ("2025-01-01"), "2025-01-03", "Jan 1 ✓ · 3-day streak");
}

static void
test_two_instances (KsTestFolder *folder, gconstpointer data)
{
  KsOrigin easy = { .endless = KS_DIFFICULTY_EASY, ks_rules_tank () };
  g_autoptr (KsProgress) one = load ();
  g_autoptr (KsProgress) other = load ();
  g_autoptr (KsProgress) later = NULL;

  play (one, "YT", daily ("2025-03-01"), "b");
  play (other, "YET", daily ("2025-02-27"), "bb");
  g_assert_cmpuint (ks_progress_count_streak (other, ks_day_parse ("2025-03-01")), ==, 1);
  play (one, "YEET", daily ("2025-02-28"), "bbb");
  play (other, "EYT", easy, "b");
  play (one, "EEYT", easy, "b");
  play (other, "EEYT", easy, "dbb");
  play (one, "EEEYT", easy, "d");

  later = load ();
  assert_phrase (later, daily ("2025-02-27"), "2025-03-01", "Feb 27 ✓ · 3-day streak");
  assert_phrase (later, easy, "", "Tank · Easy · 2 solved");
  assert_phrase (later, (KsOrigin){ .endless = KS_DIFFICULTY_EASY, ks_rules_knight () }, "",
                 "Knight · Easy");
  assert_continue_names (later, "Endless · Tank · Easy");
  play (later, "YEEEET", (KsOrigin){ 0 }, "b");
  assert_continue_names (later, "Tank · 1 × 6");
}

static void
test_win_stored_without_its_day (KsTestFolder *folder, gconstpointer data)
{
  g_autoptr (KsProgress) progress = load ();

  play (progress, "YT", (KsOrigin){ 0 }, "b");
  assert_phrase (progress, daily ("2025-03-01"), "2025-03-01", "Mar 1");
  play (progress, "YT", daily ("2025-03-01"), "");
  assert_phrase (progress, daily ("2025-03-01"), "2025-03-01", "Mar 1 ✓ · 1-day streak");
}

int
main (int argc, char *argv[])
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/daily/ids", test_ids);
  ks_test_add_in_folder ("/daily/stored-sample", NULL, test_stored_sample);
  ks_test_add_in_folder ("/daily/two-instances", NULL, test_two_instances);
  ks_test_add_in_folder ("/daily/win-stored-without-its-day", NULL,
                         test_win_stored_without_its_day);

  return g_test_run ();
}
