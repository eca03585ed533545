/* What a release has pinned in the window, where no command shows it. */

#include "solver/text/file/ks-files.h"
#include "tests/support/ks-test.h"
#include "ui/model/library/ks-generate-task.h"
#include "ui/model/play/ks-progress-file.h"

static void
assert_daily_puzzle (const char *day, const char *rules, const char *rows)
{
  KsGenerateRequest request = ks_request_daily_puzzle (ks_day_parse (day));
  g_autoptr (KsPack) pack = NULL;

  request.seconds = 600;
  pack = ks_generate (&request, NULL, NULL);
  g_assert_cmpstr (ks_pack_get (pack, 0)->board->rules->id, ==, rules);
  ks_assert_board (ks_pack_get (pack, 0)->board, rows);
}

static void
test_daily_puzzles (void)
{
  /* One whole turn of the rule sets. */
  assert_daily_puzzle ("2026-12-27", "Siege",
                       "L~BBS.~./...~~=../....=.../=######./.#....#./.#....#./......G./D~....~.");
  assert_daily_puzzle ("2026-12-28", "Stars",
                       "......../......../......../..*..#G./*.#.*.../.......S/......../........");
  assert_daily_puzzle ("2026-12-29", "Vault",
                       "....nnS./...###n./...#.#.n/.#P#.###/###.#.#./..#P#.../..###n.G/........");
  assert_daily_puzzle ("2026-12-30", "Medley",
                       "S#kDR@#./*L.aD.../..#~~#../#a@~~.A#/.#.A*.#./...G..../...##.../........");
  assert_daily_puzzle ("2026-12-31", "knight",
                       "..R..R.G/..X..X../.XXXXXX./.X.XX.XS/..XXXX../.R....R./..R..R../........");
  assert_daily_puzzle ("2027-01-01", "Ice",
                       "......../~~..##../..~~#.../..~.#.../..#.##../..##S#../~~G#..../...#.~~.");
  assert_daily_puzzle ("2027-01-02", "Keys",
                       "..a...G./.X..A.X./BXXBXXXX/.X.XX..b/..BXX.X./XXXX.XXA/.X....X./.....S..");
  assert_daily_puzzle ("2027-01-03", "tank",
                       "EEBEEEEB/BREEEEST/ERRRREEB/BEEEREBR/RBEREEEB/BEYRRRRE/ESEEEERB/BEEEEBEE");
  assert_daily_puzzle ("2027-01-04", "Portals",
                       ".C....../....C..A/##....##/#.....A#/#B####.#/.G....S./......../B.####..");
  assert_daily_puzzle ("2027-01-05", "Levers",
                       ".1aSB.../...#2.../##.#.###/2#.Bb.../..A#..#./...a.##./..##.#.G/...###..");
  assert_daily_puzzle ("2027-01-06", "Chess",
                       "..XXXXX./.G.....#/#...#.XR/B##.#B##/#R######/R##...#./##..#.NS/#NXR##.X");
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

static KsPack *
load (const char *folder, const char *name)
{
  g_autoptr (GFile) file =
      g_file_new_for_path (g_test_get_filename (G_TEST_DIST, folder, name, NULL));
  g_autoptr (GError) error = NULL;
  g_autoptr (KsLoaded) loaded = ks_load_file (file, NULL, NULL, &error);

  g_assert_no_error (error);

  return ks_pack_copy (loaded->pack);
}

/* A board may move to another pack, but it stays as it was, and so does every file. */
static void
test_library (void)
{
  static const char *const files[] = { "1-first-steps.kshift", "2-judges-knights.kshift",
                                       "3-knight-labyrinths.kshift", "4-tank-missions.kshift",
                                       "5-expert.kshift" };
  g_autoptr (KsPack) released = load ("pinned", "library.txt");
  g_autoptr (KsPack) first_steps = load ("pinned", "first-steps.txt");
  g_autoptr (KsPack) shipped = ks_pack_new ();

  for (guint i = 0; i < ks_pack_count (first_steps); i++)
    ks_pack_append (released, ks_pack_get (first_steps, i));
  for (gsize i = 0; i < G_N_ELEMENTS (files); i++)
    {
      g_autoptr (KsPack) pack = load ("../data/packs", files[i]);

      for (guint j = 0; j < ks_pack_count (pack); j++)
        ks_pack_append (shipped, ks_pack_get (pack, j));
    }

  g_assert_cmpuint (ks_pack_count (released), ==, 106);
  for (guint i = 0; i < ks_pack_count (released); i++)
    if (!g_ptr_array_find_with_equal_func (shipped->entries, ks_pack_get (released, i),
                                           (GEqualFunc) ks_entry_equal, NULL))
      g_test_fail_printf ("“%s” is gone", ks_pack_get (released, i)->title);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/pinned/daily-puzzles", test_daily_puzzles);
  g_test_add_func ("/pinned/library", test_library);
  g_test_add_func ("/pinned/progress-keys", test_progress_keys);

  return g_test_run ();
}
