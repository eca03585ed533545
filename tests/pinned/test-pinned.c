/* What a release has pinned in the window, where no command shows it. */

#include "tests/support/ks-test.h"
#include "ui/model/library/ks-generate-task.h"
#include "ui/model/play/ks-progress-file.h"

static void
assert_daily_puzzle (int year, int month, int day, const char *rows)
{
  g_autoptr (GDateTime) date = g_date_time_new_utc (year, month, day, 12, 0, 0);
  KsGenerateRequest request = ks_request_daily_puzzle (date);
  g_autoptr (KsPack) pack = NULL;

  request.seconds = 600;
  pack = ks_generate (&request, NULL, NULL);
  ks_assert_board (ks_pack_get (pack, 0)->board, rows);
}

static void
test_daily_puzzles (void)
{
  assert_daily_puzzle (2026, 12, 25,
                       "EEBEEBBE/EERRRRBE/EEREERYE/BBRREEEE/EEEREESE/EBREESSE/EERREEEE/EEBTSEBE");
  assert_daily_puzzle (2026, 12, 26,
                       "......../S..XX.../R.X...../.X.R..../....R.X./.....X.R/...XX.../......G.");
  assert_daily_puzzle (2028, 2, 29,
                       ".X....../..R..X../.X..XXX./.XXX.X.G/S.X.XXX./.XXX..X./..X..R../......X.");
}

static void
assert_progress_key (const char *rows, const char *expected)
{
  g_autoptr (KsBoard) board = ks_test_board (rows);
  g_autofree char *key = ks_progress_name_board (board);

  g_assert_cmpstr (key, ==, expected);
}

static void
test_progress_keys (void)
{
  assert_progress_key ("S.R/X.G",
                       "ab01d45b45e8269fb8d645e600779901255db85526b6f1d97ae3b26759a2a8c0");
  assert_progress_key ("YBET", "46984aedab3f66052d5903b66b10221ac092bb15409b7d05d386e8e7b8d0bbbc");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/pinned/daily-puzzles", test_daily_puzzles);
  g_test_add_func ("/pinned/progress-keys", test_progress_keys);

  return g_test_run ();
}
