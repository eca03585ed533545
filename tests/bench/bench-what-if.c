/* A whole what-if map beside solving every square afresh, with the answers compared. */

#include "solver/analysis/ks-what-if.h"
#include "tests/bench/ks-bench.h"
#include "tests/support/ks-families.h"

#define SIDE 32
#define N_SQUARES (SIDE * SIDE)
#define N_ROUNDS 5

typedef void (*MapFunc) (const KsBoard *board, KsTile tile, int *moves);

static void
map_by_maps (const KsBoard *board, KsTile tile, int *moves)
{
  g_autoptr (KsWhatIf) what_if = ks_what_if_new (board, NULL);

  for (int i = 0; i < N_SQUARES; i++)
    moves[i] = ks_what_if_paint (what_if, (KsSquare){ i / SIDE, i % SIDE }, tile, NULL);
}

static void
map_afresh (const KsBoard *board, KsTile tile, int *moves)
{
  for (int i = 0; i < N_SQUARES; i++)
    {
      g_autoptr (KsBoard) painted = ks_board_paint (board, (KsSquare){ i / SIDE, i % SIDE }, tile);
      const KsBoard *complete = ks_board_check_complete (painted, NULL) ? painted : board;

      moves[i] = ks_solve_moves (complete, ks_board_get_start_position (complete), NULL);
    }
}

static double
time_map (MapFunc map, const KsBoard *board, KsTile tile, int *moves)
{
  double samples[N_ROUNDS];

  for (int round = 0; round < N_ROUNDS; round++)
    {
      gint64 start = g_get_monotonic_time ();

      map (board, tile, moves);
      samples[round] = ks_bench_since (start);
    }

  return ks_bench_quantile (samples, N_ROUNDS, 0.5);
}

static void
measure_family (const KsFamily *family)
{
  g_autoptr (KsBoard) board = ks_family_make_board (family, SIDE, SIDE);

  for (int tile = 0; tile < board->rules->n_tiles; tile++)
    {
      int moves[N_SQUARES];
      int expected[N_SQUARES];
      double by_maps = time_map (map_by_maps, board, tile, moves);
      double afresh = time_map (map_afresh, board, tile, expected);

      g_assert_cmpmem (moves, sizeof moves, expected, sizeof expected);
      ks_bench_row ("%s\t%s\t%s\t%.2f\t%.2f", board->rules->name, family->name,
                    board->rules->tiles[tile].name, by_maps, afresh);
    }
}

int
main (void)
{
  ks_bench_table ("The what-if map of a 32×32 board (target: under 50 ms)",
                  "Puzzle\tBoard\tBrush\tMap, ms\tEach square afresh, ms");
  for (int i = 0; i < KS_N_FAMILIES; i++)
    measure_family (&ks_families[i]);

  return 0;
}
