/* Optima, routes and distances under seeded rule sets, beside the naive search. */

#include "solver/search/kernel/ks-kernel.h"
#include "solver/search/ks-distance-map.h"
#include "tests/rules/ks-sample.h"

#define N_POSITIONS 8 /* of each sample */

static void
check_routes (const KsSample *sample)
{
  const KsNaiveGraph *graph = sample->graph;
  g_autoptr (GRand) rand = g_rand_new_with_seed (sample->seed);
  g_autoptr (KsRoute) best = NULL;

  ks_assert_agrees (sample, graph->first, ks_naive_board_solve (sample->naive), graph->par);
  ks_assert_agrees (sample, graph->first, ks_solve_par (sample->board, NULL, NULL), graph->par);
  ks_assert_agrees (sample, graph->first, ks_solve_par (sample->board, &best, NULL), graph->par);
  ks_sample_assert_route (sample, graph->first, best);

  for (int i = 0; i < N_POSITIONS; i++)
    {
      int position = ks_below (rand, sample->naive->n_positions);
      KsPosition piece = ks_sample_get_position (sample, position);
      g_autoptr (KsRoute) route = NULL;

      if (!ks_sample_can_stand (sample, position))
        continue;

      ks_assert_agrees (sample, position, ks_solve_moves (sample->board, piece, NULL),
                        graph->to_goal[position]);
      route = ks_solve_route (sample->board, piece, NULL);
      ks_sample_assert_route (sample, position, route);
    }
}

static void
check_distances (const KsSample *sample)
{
  const KsNaiveGraph *graph = sample->graph;
  g_autoptr (KsDistanceMap) from_start =
      ks_distance_map_new (sample->board, KS_DISTANCE_FROM_START, NULL);
  g_autoptr (KsDistanceMap) to_goal =
      ks_distance_map_new (sample->board, KS_DISTANCE_TO_GOAL, NULL);

  for (int position = 0; position < sample->naive->n_positions; position++)
    {
      KsPosition piece = ks_sample_get_position (sample, position);
      const KsNaiveTile *tile =
          ks_naive_board_get_tile (sample->naive, position % sample->naive->n_squares);

      ks_assert_agrees (sample, position, ks_distance_map_get (from_start, piece),
                        graph->from_start[position]);
      if (ks_sample_can_stand (sample, position))
        ks_assert_agrees (sample, position, ks_distance_map_get (to_goal, piece),
                          graph->to_goal[position]);
      else if (tile->is_wall || tile->is_hole)
        ks_assert_agrees (sample, position, ks_distance_map_get (to_goal, piece), KS_NO_ROUTE);
    }
}

static KsLabel
get_label (const KsSample *sample, const KsSearch *search, int position)
{
  return search
      ->labels[ks_move_table_pack (&search->table, ks_sample_get_position (sample, position))];
}

/* The general search itself, also for rules that go to the kernel. One search serves every run, so
 * each must clear up after the one before. */
static void
check_labels (const KsSample *sample)
{
  const KsNaiveGraph *graph = sample->graph;
  g_autoptr (KsScratchBoard) board = ks_scratch_board_new (sample->board, NULL);
  g_autoptr (KsSearch) search = ks_search_new (board);

  ks_assert_agrees (sample, graph->first, ks_search_run_to_goal (search), graph->par);

  ks_search_run_with_flags (search);
  for (int position = 0; position < sample->naive->n_positions; position++)
    {
      KsLabel label = get_label (sample, search, position);

      ks_assert_agrees (sample, position, ks_label_get_moves (label), graph->from_start[position]);
      ks_assert_agrees (sample, position, (label & KS_LABEL_MANY_WAYS) != 0,
                        graph->ways[position].count > 1);
      ks_assert_agrees (sample, position, (label & KS_LABEL_NO_SPECIALS) != 0,
                        graph->ways[position].specials == 0);
    }

  ks_search_run_backward (search);
  for (int position = 0; position < sample->naive->n_positions; position++)
    if (ks_sample_can_stand (sample, position))
      ks_assert_agrees (sample, position, ks_label_get_moves (get_label (sample, search, position)),
                        graph->to_goal[position]);

  ks_assert_agrees (sample, graph->first, ks_search_run_to_goal (search), graph->par);

  ks_search_run (search);
  for (int position = 0; position < sample->naive->n_positions; position++)
    ks_assert_agrees (sample, position, ks_label_get_moves (get_label (sample, search, position)),
                      graph->from_start[position]);
}

static void
check_all (const char *definition, const char *rows)
{
  g_autoptr (KsSample) sample = ks_sample_new (definition, rows);

  check_routes (sample);
  check_distances (sample);
  check_labels (sample);
}

/* These span several of the kernel's blocks, and end inside the last. */
static void
test_kernel_blocks (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);

  for (int left = 150; left > 0;)
    {
      g_autofree char *definition = ks_random_definition (rand);
      int n_rows = 2 + ks_below (rand, 40);
      int n_columns = 2 + ks_below (rand, 70);
      g_autofree char *rows = NULL;

      if (!ks_kernel_fits (ks_test_rules ("Sample", definition)))
        continue;

      rows = ks_random_rows (rand, definition, n_rows, n_columns, G_MAXINT);
      check_all (definition, rows);
      left--;
    }
}

/* A ride or a skid stops where an earlier one went, which is delicate where squares cost more or
 * change the piece, and where moves aim at the same squares. */
static void
test_shared_lines (void)
{
  static const char *const moves[] = {
    "R", "Q", "WD", "W, R", "D2 spends k, R", "R2 becomes b, RDD"
  };
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);

  for (gsize i = 0; i < 60 * G_N_ELEMENTS (moves); i++)
    {
      g_autofree char *definition =
          g_strdup_printf ("piece a: %s\npiece b: R3\nitem k: 1 of 1\ntile ~: ice\ntile .: plain\n"
                           "tile S: start\ntile G: goal\ntile #: wall\ntile X: hole\n"
                           "tile m: ice, costs 3\ntile ?: ice, toggles k\ntile x: needs k, swaps",
                           moves[i % G_N_ELEMENTS (moves)]);
      g_autofree char *rows = ks_random_rows (rand, definition, 4, 10, G_MAXINT);

      check_all (definition, rows);
    }
}

static void
test_no_way_beyond_edge (void)
{
  check_all ("piece knight: N\ntile #: wall\ntile .: plain\ntile S: start\ntile G: goal",
             "S#/##/G#");
}

static void
check_strip (const char *piece, const char *tile, char filling)
{
  g_autofree char *definition =
      g_strdup_printf ("piece a: %s\ntile .: %s\ntile S: start\ntile G: goal\ntile *: star\n"
                       "tile X: hole",
                       piece, tile);
  g_autofree char *row = g_strnfill (KS_MAX_USER_SIDE, filling);

  row[0] = 'G';
  row[1] = 'S';
  row[KS_MAX_USER_SIDE - 1] = '*';
  check_all (definition, row);
}

/* Rides, skids, costs and routes that are too long for a byte. */
static void
test_longest_lines (void)
{
  check_strip ("R", "plain", 'X');
  check_strip ("DD, R", "plain", '.');
  check_strip ("W", "ice, costs 9", '.');
  check_strip ("W", "costs 3", '.');
}

static void
test_most_of_an_item (void)
{
  g_autofree char *row = g_strnfill (150, '.');

  row[0] = 'G';
  row[98] = 'S';
  row[99] = '+';
  check_all ("piece a: W spends fuel\nitem fuel: 3 of 99\n"
             "tile .: plain\ntile S: start\ntile G: goal\ntile +: gives fuel",
             row);
}

int
main (int argc, char **argv)
{
  static const KsSampleTest tests[] = {
    { "/searches/routes", check_routes, 2000, 1000 },
    { "/searches/distances", check_distances, 2000, 1000 },
    { "/searches/labels", check_labels, 2000, 1000 },
    { "/searches/routes-of-many-positions", check_routes, 200, 30000 },
  };

  g_test_init (&argc, &argv, NULL);
  ks_sample_add_tests (tests, G_N_ELEMENTS (tests));
  g_test_add_func ("/searches/kernel-blocks", test_kernel_blocks);
  g_test_add_func ("/searches/shared-lines", test_shared_lines);
  g_test_add_func ("/searches/no-way-beyond-edge", test_no_way_beyond_edge);
  g_test_add_func ("/searches/longest-lines", test_longest_lines);
  g_test_add_func ("/searches/most-of-an-item", test_most_of_an_item);

  return g_test_run ();
}
