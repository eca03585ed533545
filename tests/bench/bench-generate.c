/* Ten boards of each difficulty, and the longest route that five seconds find. */

#include "solver/generate/ks-generate.h"
#include "tests/bench/ks-bench.h"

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

static void
find_longest (int side)
{
  g_autoptr (KsPack) pack =
      generate ((KsGenerateRequest){ ks_rules_knight (), side, side, .count = 1, .seconds = 5,
                                     .wants_most_moves = TRUE, .allows_extensions = TRUE });
  const KsBoard *board = ks_pack_get (pack, 0)->board;

  ks_bench_row ("%d×%d\t%d", side, side,
                ks_solve_moves (board, ks_board_get_start_position (board), NULL));
}

int
main (void)
{
  ks_bench_table ("Ten unique 8×8 boards", "Puzzle\tDifficulty\tms");
  time_ten (ks_rules_knight (), FALSE, KS_DIFFICULTY_MEDIUM);
  time_ten (ks_rules_knight (), TRUE, KS_DIFFICULTY_EXPERT);
  time_ten (ks_rules_tank (), FALSE, KS_DIFFICULTY_EXPERT);

  ks_bench_table ("The longest unique knight route with holes in 5 s", "Board\tMoves");
  find_longest (8);
  find_longest (16);

  return 0;
}
