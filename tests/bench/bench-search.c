/* The searches beside the textbook's, on the same boards and with the answers compared. */

#include "solver/search/kernel/ks-flood.h"
#include "solver/search/ks-distance-map.h"
#include "tests/bench/ks-baseline.h"
#include "tests/bench/ks-bench.h"
#include "tests/support/ks-families.h"

#include <malloc.h>

#define N_ROUNDS 7
#define N_LARGE_ROUNDS 2
#define BATCH_MS 20

typedef struct
{
  KsBoard *board;
  KsGrid grid;
  int (*baseline) (const KsGrid *grid, int **distances);
} Case;

typedef int (*Search) (const Case *self);

static int
baseline_optimum (const Case *self)
{
  return self->baseline (&self->grid, NULL);
}

static int
baseline_map (const Case *self)
{
  g_autofree int *distances = NULL;

  return self->baseline (&self->grid, &distances);
}

static int
product_optimum (const Case *self)
{
  return ks_solve_moves (self->board, ks_board_get_start_position (self->board), NULL);
}

static int
product_general (const Case *self)
{
  g_autoptr (KsScratchBoard) scratch = ks_scratch_board_new (self->board, NULL);
  g_autoptr (KsSearch) search = ks_search_new (scratch);

  return ks_search_run_to_goal (search);
}

static int
product_route (const Case *self)
{
  g_autoptr (KsRoute) route =
      ks_solve_route (self->board, ks_board_get_start_position (self->board), NULL);

  return route != NULL ? ks_route_get_moves (route) : KS_NO_ROUTE;
}

static int
product_map (const Case *self)
{
  g_autoptr (KsDistanceMap) map = ks_distance_map_new (self->board, KS_DISTANCE_FROM_START, NULL);
  guint optimum = KS_NO_ROUTE;

  for (int form = 0; form < self->board->rules->n_forms; form++)
    optimum =
        MIN (optimum, (guint) ks_distance_map_get (map, ks_position_at (self->board->goal, form)));

  return (int) optimum;
}

static void
compare_maps (const Case *self)
{
  const KsBoard *board = self->board;
  g_autoptr (KsDistanceMap) map = ks_distance_map_new (board, KS_DISTANCE_FROM_START, NULL);
  g_autofree int *distances = NULL;
  gsize index = 0;

  self->baseline (&self->grid, &distances);
  for (int row = 0; row < board->rows; row++)
    for (int column = 0; column < board->columns; column++)
      for (int form = 0; form < board->rules->n_forms; form++)
        if (ks_distance_map_get (map, ks_position_at ((KsSquare){ row, column }, form)) !=
            distances[index++])
          g_error ("The distances differ at row %d, column %d", row + 1, column + 1);
}

/* Nanoseconds a square, over a batch long enough for the clock. */
static double
time_batch (const Case *self, Search search, int optimum)
{
  gint64 start = g_get_monotonic_time ();
  int count = 0;

  do
    for (int batch = count + 1; batch > 0; batch--, count++)
      if (search (self) != optimum)
        g_error ("The answers differ");
  while (ks_bench_since (start) < BATCH_MS);

  return ks_bench_since (start) * 1e6 / count / (self->board->rows * self->board->columns);
}

/* What the heap grows by while a search has all that it needs. */
static double
measure_bytes (const KsBoard *board)
{
  struct mallinfo2 before = mallinfo2 ();
  struct mallinfo2 after;
  KsFlood flood;

  ks_flood_init (&flood, board, KS_FLOOD_TO_GOAL);
  after = mallinfo2 ();
  ks_flood_clear (&flood);

  return (double) (after.uordblks + after.hblkhd - before.uordblks - before.hblkhd) /
         (board->rows * board->columns);
}

static Case
make_case (const KsFamily *family, int side)
{
  KsBoard *board = ks_family_make_board (family, side, side);
  char *letters = g_malloc ((gsize) side * side);

  for (int i = 0; i < side * side; i++)
    letters[i] = family->get_rules ()->tiles[ks_board_row (board, i / side)[i % side]].letter;

  return (Case){ board,
                 { side, side, letters, 0, board->goal.row * side + board->goal.column },
                 family->get_rules () == ks_rules_tank () ? ks_baseline_tank : ks_baseline_knight };
}

typedef struct
{
  double optimum;
  double route;
  double map;
  double general;
} Ratios;

static Ratios
measure (const KsFamily *family, int side)
{
  static const Search searches[] = { baseline_optimum, product_optimum, product_route,
                                     baseline_map,     product_map,     product_general };
  Case one = make_case (family, side);
  int optimum = baseline_optimum (&one);
  double best[G_N_ELEMENTS (searches)];
  Ratios ratios;

  compare_maps (&one);

  /* In turns, so that a noisy moment falls on both sides. */
  for (int round = 0; round < (side < KS_MAX_SIDE ? N_ROUNDS : N_LARGE_ROUNDS); round++)
    for (gsize i = 0; i < G_N_ELEMENTS (searches); i++)
      {
        double time = time_batch (&one, searches[i], optimum);

        best[i] = round == 0 ? time : MIN (best[i], time);
      }

  ratios = (Ratios){ best[0] / best[1], best[2] / best[1], best[3] / best[4], best[0] / best[5] };
  ks_bench_row ("%s\t%d\t%.1f\t%.2f\t%.1f×\t%.2f\t%.1f×\t%.1f×\t%.2f", family->name, optimum,
                best[0], best[1], ratios.optimum, ratios.route, ratios.map, ratios.general,
                measure_bytes (one.board));

  ks_board_unref (one.board);
  g_free (one.grid.letters);

  return ratios;
}

static void
measure_all (const KsRules *rules, int side)
{
  g_autofree char *title = g_strdup_printf ("%s, %d × %d", rules->name, side, side);
  Ratios logs = { 0 };
  int count = 0;

  ks_bench_table (title, "Family\tMoves\tBaseline ns a square\tns a square\tOptimum\tRoute ÷ "
                         "optimum\tDistances\tGeneral search\tHeap bytes a square");
  for (int i = 0; i < KS_N_FAMILIES; i++)
    if (ks_families[i].get_rules () == rules)
      {
        Ratios ratios = measure (&ks_families[i], side);

        logs = (Ratios){ logs.optimum + log (ratios.optimum), logs.route + log (ratios.route),
                         logs.map + log (ratios.map), logs.general + log (ratios.general) };
        count++;
      }

  ks_bench_row ("Geometric mean\t\t\t\t%.1f×\t%.2f\t%.1f×\t%.1f×\t", exp (logs.optimum / count),
                exp (logs.route / count), exp (logs.map / count), exp (logs.general / count));
}

/* With an argument, leaves out the largest size, which takes minutes. */
int
main (int argc, char *argv[])
{
  const KsRules *const puzzles[] = { ks_rules_knight (), ks_rules_tank () };

  for (gsize i = 0; i < G_N_ELEMENTS (puzzles); i++)
    {
      measure_all (puzzles[i], 8);
      measure_all (puzzles[i], puzzles[i]->judge.max_side);
      if (argc == 1)
        measure_all (puzzles[i], KS_MAX_SIDE);
    }

  return EXIT_SUCCESS;
}
