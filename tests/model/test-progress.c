#include "tests/model/ks-test-document.h"
#include "tests/support/ks-test-folder.h"
#include "ui/model/ks-progress.h"

static KsGame *
follow (KsProgress *progress, const char *rows)
{
  g_autoptr (KsBoard) board = ks_test_board (rows);
  g_autoptr (KsEntry) entry = ks_entry_new_for_board (board);
  KsGame *game = ks_game_new (board);

  ks_progress_follow (progress, game, entry);
  ks_job_wait_for_all ();

  return game;
}

/* Plays as one run of the program would, and returns the best result afterwards. */
static KsBest
play (const char *rows, const char *moves, gboolean is_assisted)
{
  g_autoptr (KsProgress) progress = ks_progress_new ("progress.ini");
  g_autoptr (KsGame) game = follow (progress, rows);

  ks_game_resume (game, moves, is_assisted);
  ks_job_wait_for_all ();

  return ks_progress_get_best_for_game (progress, game);
}

static void
test_best_and_unfinished (KsTestFolder *folder, gconstpointer data)
{
  g_assert_cmpint (play ("EYET", "bb", TRUE).moves, ==, 2);
  g_assert_cmpint (play ("EYET", "db", FALSE).moves, ==, 2);

  /* The game goes on where it was, and without hints it is the better one. */
  g_assert_cmpint (play ("EYET", "bb", FALSE).moves, ==, 4);
  g_assert_cmpint (play ("EYET", "Abb", FALSE).moves, ==, 3);
  g_assert_cmpint (play ("EYET", "AAbb", FALSE).moves, ==, 3);
  g_assert_cmpint (play ("EYEET", "", FALSE).moves, ==, 0);
}

static void
test_stored_sample (KsTestFolder *folder, gconstpointer data)
{
  g_autofree char *text = NULL;
  g_autofree char *unfinished = NULL;
  g_autoptr (KsProgress) progress = NULL;
  g_autoptr (KsGame) game = NULL;

  g_assert_true (g_file_get_contents (
      g_test_get_filename (G_TEST_DIST, "stored", "progress-1.ini", NULL), &text, NULL, NULL));
  g_assert_true (g_file_set_contents ("progress.ini", text, -1, NULL));
  g_assert_cmpint (play ("..G/S..", "", FALSE).moves, ==, 1);

  progress = ks_progress_new ("progress.ini");
  game = follow (progress, "YBET");
  unfinished = ks_progress_dup_unfinished (progress);
  g_assert_cmpstr (unfinished, ==, "1 4\nYBET\n");
  g_assert_cmpint (ks_game_get_moves (game), ==, 2);
  g_assert_true (ks_game_is_assisted (game));
  g_assert_cmpint (ks_progress_get_best_for_game (progress, game).moves, ==, 6);
}

static void
count_cb (int *count)
{
  (*count)++;
}

static void
assert_kept (const char *contents, const char *path)
{
  g_autoptr (KsProgress) progress = NULL;
  g_autoptr (KsGame) game = NULL;
  g_autofree char *kept = NULL;
  int n_messages = 0;

  g_assert_true (g_file_set_contents ("progress.ini", contents, -1, NULL));
  progress = ks_progress_new ("progress.ini");
  g_signal_connect_swapped (progress, "trouble", G_CALLBACK (count_cb), &n_messages);
  game = follow (progress, "YT");
  ks_game_resume (game, "b", FALSE);
  ks_job_wait_for_all ();

  g_assert_cmpint (n_messages, ==, 1);
  g_assert_cmpint (ks_progress_get_best_for_game (progress, game).moves, ==, 1);
  g_assert_true (g_file_get_contents (path, &kept, NULL, NULL));
  g_assert_cmpstr (kept, ==, contents);
}

static void
test_damaged (KsTestFolder *folder, gconstpointer data)
{
  assert_kept ("\xff\xfe not text", "progress.ini.damaged-1");
  assert_kept ("", "progress.ini.damaged-2");
  assert_kept ("[progress]\nversion=1\n[a]\nbest=many\n", "progress.ini.damaged-3");
  assert_kept ("[progress]\nversion=2\n", "progress.ini");
}

int
main (int argc, char *argv[])
{
  g_test_init (&argc, &argv, NULL);
  ks_test_add_in_folder ("/progress/best-and-unfinished", NULL, test_best_and_unfinished);
  ks_test_add_in_folder ("/progress/stored-sample", NULL, test_stored_sample);
  ks_test_add_in_folder ("/progress/damaged", NULL, test_damaged);

  return ks_test_run_with_jobs ();
}
