/* Ten boards of each difficulty and of each example rule set, and the longest route that five
 * seconds find. */

#include "solver/generate/ks-generate.h"
#include "solver/text/ks-reader.h"
#include "tests/bench/ks-bench.h"

#include <time.h>

static KsPack *
generate (KsGenerateRequest request)
{
  g_autoptr (GError) error = NULL;
  KsPack *pack = NULL;

  request.seed = 1;
  request.unique = TRUE;
  pack = ks_generate (&request, NULL, &error);
  g_assert_no_error (error);

  return pack;
}

static void
time_ten (const KsRules *rules, gboolean holes, KsDifficulty hardest)
{
  for (KsDifficulty grade = KS_DIFFICULTY_EASY; grade <= hardest; grade++)
    {
      gint64 start = g_get_monotonic_time ();

      ks_pack_free (
          generate ((KsGenerateRequest){ rules, 8, 8, .count = 10, .allows_extensions = holes,
                                         .difficulty = grade, .seconds = 60 }));
      ks_bench_row ("%s%s\t%s\t%.0f", rules->name, holes ? " with holes" : "",
                    ks_difficulty_get_id (grade), ks_bench_since (start));
    }
}

static int
solve (const KsBoard *board)
{
  return ks_solve_moves (board, ks_board_get_start_position (board), NULL);
}

static void
find_longest (int side)
{
  g_autoptr (KsPack) pack =
      generate ((KsGenerateRequest){ ks_rules_knight (), side, side, .count = 1, .seconds = 5,
                                     .wants_most_moves = TRUE, .allows_extensions = TRUE });

  ks_bench_row ("%d×%d\t%d", side, side, solve (ks_pack_get (pack, 0)->board));
}

static KsEntry *
read_example (const char *name)
{
  g_autofree char *path = g_strconcat (KS_EXAMPLES_DIR "/", name, ".kshift", NULL);
  g_autoptr (GFile) file = g_file_new_for_path (path);
  g_autoptr (GError) error = NULL;
  g_autoptr (GFileInputStream) stream = g_file_read (file, NULL, &error);
  g_autoptr (KsReader) reader = NULL;
  KsEntry *entry;

  g_assert_no_error (error);
  reader = ks_reader_new (G_INPUT_STREAM (stream), NULL, NULL);
  entry = ks_reader_next (reader, &error);
  g_assert_no_error (error);

  return entry;
}

/* The example's own board is the length to beat. */
static void
time_example (const char *name)
{
  g_autoptr (KsEntry) example = read_example (name);
  const KsRules *rules = example->board->rules;
  g_autoptr (KsPack) longest = generate (
      (KsGenerateRequest){ rules, 6, 6, .count = 1, .seconds = 5, .wants_most_moves = TRUE });
  gint64 start = g_get_monotonic_time ();
  clock_t cpu_start = clock ();

  ks_pack_free (generate ((KsGenerateRequest){ rules, 6, 6, .count = 10, .min_moves = 14,
                                               .max_moves = 18, .seconds = 60 }));
  ks_bench_row ("%s\t%.0f\t%.0f\t%d\t%d", rules->name, ks_bench_since (start),
                (double) (clock () - cpu_start) * 1000 / CLOCKS_PER_SEC,
                solve (ks_pack_get (longest, 0)->board), solve (example->board));
}

int
main (void)
{
  const char *const examples[] = { "rink",       "menagerie",  "locked-stable",
                                   "pole-vault", "switchyard", "stargazer" };

  ks_bench_table ("Ten unique 8×8 boards", "Puzzle\tDifficulty\tms");
  time_ten (ks_rules_knight (), FALSE, KS_DIFFICULTY_MEDIUM);
  time_ten (ks_rules_knight (), TRUE, KS_DIFFICULTY_EXPERT);
  time_ten (ks_rules_tank (), FALSE, KS_DIFFICULTY_EXPERT);

  ks_bench_table ("The longest unique knight route with holes in 5 s", "Board\tMoves");
  find_longest (8);
  find_longest (16);

  ks_bench_table ("Unique 6×6 boards under users' rules",
                  "Rules\tTen of 14 to 18 moves, ms\tCPU ms\tLongest in 5 s\tThe example's board");
  for (gsize i = 0; i < G_N_ELEMENTS (examples); i++)
    time_example (examples[i]);

  return 0;
}
