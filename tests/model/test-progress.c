#include "tests/model/ks-test-document.h"
#include "tests/support/ks-test-folder.h"
#include "ui/model/play/ks-progress-file.h"
#include "ui/model/play/ks-progress.h"

#include <fcntl.h>
#include <sys/file.h>

static KsGame *
begin_game (KsProgress *progress, const char *rows)
{
  g_autoptr (KsBoard) board = ks_test_board (rows);
  g_autoptr (KsEntry) entry = ks_entry_new_for_board (board);
  KsGame *game = ks_game_new (board);

  ks_progress_follow (progress, game, entry);

  return game;
}

static KsGame *
follow (KsProgress *progress, const char *rows)
{
  KsGame *game = begin_game (progress, rows);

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
install_sample (const char *name)
{
  g_autofree char *text = NULL;

  g_assert_true (g_file_get_contents (g_test_get_filename (G_TEST_DIST, "stored", name, NULL),
                                      &text, NULL, NULL));
  g_assert_true (g_file_set_contents ("progress.ini", text, -1, NULL));
}

static void
test_stored_sample (KsTestFolder *folder, gconstpointer data)
{
  g_autofree char *unfinished = NULL;
  g_autoptr (KsProgress) progress = NULL;
  g_autoptr (KsGame) game = NULL;

  install_sample ("progress-1.ini");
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
  g_signal_connect_swapped (progress, "warning", G_CALLBACK (count_cb), &n_messages);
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

static KsProgress *
load (void)
{
  KsProgress *progress = ks_progress_new ("progress.ini");

  ks_job_wait_for_all ();

  return progress;
}

static void
play_in (KsProgress *progress, const char *rows, const char *moves)
{
  g_autoptr (KsGame) game = follow (progress, rows);

  ks_game_resume (game, moves, FALSE);
  ks_job_wait_for_all ();
}

static int
get_best (KsProgress *progress, const char *rows)
{
  g_autoptr (KsBoard) board = ks_test_board (rows);
  g_autofree char *name = ks_progress_name_board (board);

  return ks_progress_get_best (progress, name).moves;
}

static int
get_stored_best (const char *rows)
{
  g_autoptr (KsProgress) progress = load ();

  return get_best (progress, rows);
}

static void
assert_continues (const char *expected)
{
  g_autoptr (KsProgress) progress = load ();
  g_autofree char *text = ks_progress_dup_unfinished (progress);

  g_assert_cmpstr (text, ==, expected);
}

static GKeyFile *
read_keys (void)
{
  GKeyFile *keys = g_key_file_new ();

  g_assert_true (g_key_file_load_from_file (keys, "progress.ini", G_KEY_FILE_NONE, NULL));

  return keys;
}

static void
test_stored_recent_games (KsTestFolder *folder, gconstpointer data)
{
  g_autoptr (KsProgress) progress = NULL;
  KsDifficulty difficulty;

  install_sample ("progress-1-recent.ini");
  progress = load ();
  assert_continues ("1 4\nYBET\n");
  g_assert_true (ks_progress_get_unfinished_difficulty (progress, &difficulty));
  g_assert_cmpint (difficulty, ==, KS_DIFFICULTY_NONE);

  play_in (progress, "YBET", "bb");
  assert_continues ("# title: Endless\n1 6\nYEEEET\n");
  g_assert_true (ks_progress_get_unfinished_difficulty (progress, &difficulty));
  g_assert_cmpint (difficulty, ==, KS_DIFFICULTY_HARD);
  g_assert_cmpint (play ("YEEEET", "bbb", FALSE).moves, ==, 5);
}

static void
test_two_instances (KsTestFolder *folder, gconstpointer data)
{
  g_autoptr (KsProgress) one = load ();
  g_autoptr (KsProgress) other = load ();
  g_autoptr (KsGame) quick = follow (one, "EYET");
  g_autoptr (KsGame) slow = follow (other, "EYET");
  g_autoptr (KsGame) idle = follow (other, "YEEET");
  g_autoptr (KsGame) taken_over = NULL;
  g_autoptr (GDir) files = NULL;

  play_in (one, "YEEET", "bb");
  play_in (one, "YT", "b");
  ks_game_resume (quick, "bb", FALSE);
  ks_job_wait_for_all ();

  ks_game_resume (slow, "dbbb", FALSE);
  ks_game_ask_for_hint (idle);
  ks_job_wait_for_all ();
  g_assert_cmpint (get_best (other, "YT"), ==, 1);
  g_assert_cmpint (get_best (other, "EYET"), ==, 2);
  g_assert_cmpint (get_stored_best ("EYET"), ==, 2);
  assert_continues ("1 5\nYEEET\n");

  play_in (other, "YEEET", "b");
  taken_over = follow (one, "YEEET");
  g_assert_cmpint (ks_game_get_moves (taken_over), ==, 3);

  files = g_dir_open (".", 0, NULL);
  g_assert_cmpstr (g_dir_read_name (files), ==, "progress.ini");
  g_assert_null (g_dir_read_name (files));
}

/* A straight road that takes @length moves. */
static char *
spell_road (int length)
{
  g_autofree char *middle = g_strnfill (length - 1, 'E');

  return g_strconcat ("Y", middle, "T", NULL);
}

/* Neither the file nor the game is waited for, and each goes away at once. */
static void
test_hasty_instances (KsTestFolder *folder, gconstpointer data)
{
  for (int length = 1; length <= 16; length++)
    {
      g_autofree char *rows = spell_road (length);
      g_autofree char *moves = g_strnfill (length, 'b');
      g_autoptr (KsProgress) progress = ks_progress_new ("progress.ini");
      g_autoptr (KsGame) won = begin_game (progress, rows);
      g_autoptr (KsGame) left = begin_game (progress, "EYEET");

      ks_game_resume (won, moves, FALSE);
      ks_game_restart (won);
      ks_game_resume (left, "b", FALSE);
    }
  ks_job_wait_for_all ();

  for (int length = 1; length <= 16; length++)
    {
      g_autofree char *rows = spell_road (length);

      g_assert_cmpint (get_stored_best (rows), ==, length);
    }
  g_assert_cmpint (play ("EYEET", "bb", FALSE).moves, ==, 3);
}

/* A file stands where the folder belongs. */
static void
test_failed_write (KsTestFolder *folder, gconstpointer flushes)
{
  g_autoptr (KsProgress) progress = ks_progress_new ("data/progress.ini");
  int n_messages = 0;

  ks_job_wait_for_all ();
  g_assert_true (g_file_set_contents ("data", "", -1, NULL));
  g_signal_connect_swapped (progress, "warning", G_CALLBACK (count_cb), &n_messages);
  play_in (progress, "YT", "b");
  play_in (progress, "YET", "b");
  ks_progress_flush (progress);
  ks_job_wait_for_all ();
  g_assert_cmpint (n_messages, ==, 1);

  g_assert_no_errno (g_unlink ("data"));
  if (GPOINTER_TO_INT (flushes))
    ks_progress_flush (progress);
  else
    ks_test_wait_until (g_file_test ("data/progress.ini", G_FILE_TEST_EXISTS));
  ks_job_wait_for_all ();

  g_assert_no_errno (g_rename ("data/progress.ini", "progress.ini"));
  g_assert_no_errno (g_rmdir ("data"));
  g_assert_cmpint (get_stored_best ("YT"), ==, 1);
  assert_continues ("1 3\nYET\n");
}

static void
test_lock_is_kept (KsTestFolder *folder, gconstpointer data)
{
  g_autoptr (KsProgress) progress = load ();
  g_autoptr (KsGame) game = follow (progress, "YT");
  int fd = g_open (".", O_RDONLY, 0);
  int n_messages = 0;

  g_signal_connect_swapped (progress, "warning", G_CALLBACK (count_cb), &n_messages);
  g_assert_no_errno (flock (fd, LOCK_EX));
  ks_game_resume (game, "b", FALSE);
  ks_job_wait_for_all ();
  g_assert_cmpint (n_messages, ==, 1);
  g_assert_false (g_file_test ("progress.ini", G_FILE_TEST_EXISTS));

  g_assert_true (g_close (fd, NULL));
  ks_progress_flush (progress);
  ks_job_wait_for_all ();
  g_assert_cmpint (get_stored_best ("YT"), ==, 1);
}

static void
test_damaged_while_running (KsTestFolder *folder, gconstpointer data)
{
  g_autoptr (KsProgress) progress = load ();

  play_in (progress, "YT", "b");
  g_assert_true (g_file_set_contents ("progress.ini", "\xff", -1, NULL));
  play_in (progress, "YET", "");
  g_assert_cmpint (get_stored_best ("YT"), ==, 1);
}

static void
test_continue_falls_back (KsTestFolder *folder, gconstpointer data)
{
  install_sample ("progress-1.ini");
  play ("YET", "b", FALSE);
  play ("YEET", "b", FALSE);
  play ("YT", "b", FALSE);
  assert_continues ("1 4\nYEET\n");
  play ("YEET", "bb", FALSE);
  assert_continues ("1 3\nYET\n");
  play ("YET", "b", FALSE);
  assert_continues ("1 4\nYBET\n");
  play ("YBET", "bb", FALSE);
  assert_continues (NULL);
}

/* That release removes these keys when it wins the last game, and knows no others. */
static void
test_won_in_first_release (KsTestFolder *folder, gconstpointer data)
{
  g_autoptr (GKeyFile) keys = NULL;
  g_autofree char *last = NULL;

  play ("YET", "b", FALSE);
  play ("YEET", "b", FALSE);
  keys = read_keys ();
  g_assert_cmpint (g_key_file_get_integer (keys, "progress", "version", NULL), ==, 1);
  last = g_key_file_get_string (keys, "progress", "last", NULL);
  g_assert_true (g_key_file_remove_key (keys, last, "moves", NULL));
  g_assert_true (g_key_file_remove_key (keys, "progress", "last", NULL));
  g_assert_true (g_key_file_remove_key (keys, "progress", "last-board", NULL));
  g_assert_true (g_key_file_save_to_file (keys, "progress.ini", NULL));
  assert_continues ("1 3\nYET\n");
}

/* Leaves many games whose boards have @size bytes, and counts the boards that are kept. */
static int
count_kept_boards (gsize size)
{
  g_autoptr (GKeyFile) keys = g_key_file_new ();
  g_autofree char *text = g_strnfill (size, 'E');
  g_autoptr (GRefString) board = g_ref_string_new (text);
  char name[] = "a";
  int count = 0;

  for (name[0] = 'a'; name[0] <= 'z'; name[0]++)
    ks_progress_keys_apply (
        keys, &(KsProgressChange){ .name = name, .moves = (char *) "b", .board = board });

  g_assert_true (g_key_file_has_key (keys, "z", "board", NULL));
  for (name[0] = 'a'; name[0] <= 'z'; name[0]++)
    {
      g_assert_true (g_key_file_has_key (keys, name, "moves", NULL));
      count += g_key_file_has_key (keys, name, "board", NULL);
    }

  return count;
}

static void
test_recent_games_are_bounded (void)
{
  g_assert_cmpint (count_kept_boards (10), ==, KS_MAX_RECENT_GAMES);
  g_assert_cmpint (count_kept_boards (KS_MAX_RECENT_BYTES / 4), ==, 4);
  g_assert_cmpint (count_kept_boards (KS_MAX_RECENT_BYTES + 1), ==, 1);
}

int
main (int argc, char *argv[])
{
  g_test_init (&argc, &argv, NULL);
  ks_test_add_in_folder ("/progress/best-and-unfinished", NULL, test_best_and_unfinished);
  ks_test_add_in_folder ("/progress/stored-sample", NULL, test_stored_sample);
  ks_test_add_in_folder ("/progress/damaged", NULL, test_damaged);
  ks_test_add_in_folder ("/progress/stored-recent-games", NULL, test_stored_recent_games);
  ks_test_add_in_folder ("/progress/two-instances", NULL, test_two_instances);
  ks_test_add_in_folder ("/progress/hasty-instances", NULL, test_hasty_instances);
  ks_test_add_in_folder ("/progress/lock-is-kept", NULL, test_lock_is_kept);
  ks_test_add_in_folder ("/progress/damaged-while-running", NULL, test_damaged_while_running);
  ks_test_add_in_folder ("/progress/continue-falls-back", NULL, test_continue_falls_back);
  ks_test_add_in_folder ("/progress/won-in-first-release", NULL, test_won_in_first_release);
  ks_test_add_in_folder ("/progress/failed-write/later", GINT_TO_POINTER (FALSE),
                         test_failed_write);
  ks_test_add_in_folder ("/progress/failed-write/flush", GINT_TO_POINTER (TRUE), test_failed_write);
  g_test_add_func ("/progress/recent-games-are-bounded", test_recent_games_are_bounded);

  return ks_test_run_with_jobs ();
}
