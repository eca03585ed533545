/* The general search, and the kernel on each vector path, held against the plain one. */

#include "solver/search/kernel/ks-flood.h"
#include "solver/search/ks-distance-map.h"
#include "tests/support/ks-families.h"
#include "tests/support/ks-king.h"
#include "tests/support/ks-one-way.h"
#include "tests/support/ks-plain-search.h"
#include "tests/support/ks-replay.h"
#include "tests/support/ks-test.h"

static const int sides[] = { 1, 2, 7, 8, 9, 15, 16, 17, 31, 32, 33, 49 };

static KsPosition
get_position (const KsBoard *board, int index)
{
  int square = index / board->rules->n_forms;

  return ks_position_at ((KsSquare){ square / board->columns, square % board->columns },
                         index % board->rules->n_forms);
}

/* Distances from the start are right exactly if each is the best that one move can give. */
static void
assert_is_best_arrival (const KsBoard *board, const KsDistanceMap *map, KsPosition position)
{
  KsPassage passage = ks_board_get_passage (board, position.square);
  int form = ks_plain_form (passage, position.form);
  const KsFormInfo *info = &board->rules->forms[form];
  guint best = ks_position_equal (position, ks_board_get_start_position (board)) ? 0 : KS_NO_ROUTE;

  for (int i = 0; i < info->n_moves && passage != KS_PASSAGE_BLOCKED; i++)
    {
      KsPosition before =
          ks_position_at (ks_square_subtract (position.square, info->moves[i]), form);

      if (ks_board_has_square (board, before.square) &&
          !ks_square_equal (before.square, board->goal) &&
          ks_distance_map_get (map, before) != KS_NO_ROUTE)
        best = MIN (best, (guint) ks_distance_map_get (map, before) + ks_plain_cost (passage));
    }

  g_assert_cmpint (ks_distance_map_get (map, position), ==, (int) best);
}

static KsRoute *
check_path (const KsBoard *board, const int *plain, gboolean allows_avx2)
{
  int n_positions = board->rows * board->columns * board->rules->n_forms;
  KsPosition start = ks_board_get_start_position (board);
  int optimum = plain[ks_position_index (board, start)];
  g_autoptr (KsDistanceMap) to_goal = NULL;
  g_autoptr (KsDistanceMap) from_start = NULL;
  KsRoute *route;

  ks_flood_allow_avx2 (allows_avx2);
  to_goal = ks_distance_map_new (board, KS_DISTANCE_TO_GOAL, NULL);
  from_start = ks_distance_map_new (board, KS_DISTANCE_FROM_START, NULL);
  for (int i = 0; i < n_positions; i++)
    {
      KsPosition position = get_position (board, i);

      g_assert_cmpint (ks_distance_map_get (to_goal, position), ==, plain[i]);
      assert_is_best_arrival (board, from_start, position);
      if (i % (n_positions / 5 + 1) == 1 &&
          ks_board_get_passage (board, position.square) <= KS_PASSAGE_TRANSFORMS)
        g_assert_cmpint (ks_solve_moves (board, position, NULL), ==, plain[i]);
    }

  route = ks_solve_route (board, start, NULL);
  g_assert_cmpint (ks_solve_moves (board, start, NULL), ==, optimum);
  g_assert_cmpint (route != NULL ? ks_route_get_moves (route) : KS_NO_ROUTE, ==, optimum);
  if (route != NULL)
    ks_assert_route_wins (board, start, route);

  return route;
}

/* Also under the rules that the kernel would take from it. */
static void
check_general_search (const KsBoard *board, const int *plain)
{
  g_autoptr (KsScratchBoard) scratch = ks_scratch_board_new (board, NULL);
  g_autoptr (KsSearch) search = ks_search_new (scratch);

  g_assert_cmpint (ks_search_run_to_goal (search), ==,
                   plain[ks_position_index (board, ks_board_get_start_position (board))]);

  ks_search_run_backward (search);
  for (int i = 0; i < board->rows * board->columns * board->rules->n_forms; i++)
    g_assert_cmpint (
        ks_label_get_moves (
            search->labels[ks_move_table_pack (&search->table, get_position (board, i))]),
        ==, plain[i]);
}

static void
check_board (const KsBoard *board)
{
  g_autofree int *plain = ks_plain_search (board);
  g_autoptr (KsRoute) portable = check_path (board, plain, FALSE);
  g_autoptr (KsRoute) best = check_path (board, plain, TRUE);
  KsStep a;
  KsStep b;

  check_general_search (board, plain);
  if (best == NULL)
    return;

  a = ks_route_get_step (portable, 0);
  b = ks_route_get_step (best, 0);
  while (ks_route_next (portable, &a) && ks_route_next (best, &b))
    g_assert_true (ks_position_equal (a.position, b.position));
}

static void
test_around_boundaries (gconstpointer rules)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (6);

  for (gsize i = 0; i < G_N_ELEMENTS (sides); i++)
    for (gsize j = i == 0 ? 1 : 0; j < G_N_ELEMENTS (sides); j++)
      for (int repeat = 0; repeat < 3; repeat++)
        {
          g_autoptr (KsBoard) board = ks_test_random_board (rand, rules, sides[i], sides[j]);

          check_board (board);
        }
}

static void
test_families (void)
{
  for (int i = 0; i < KS_N_FAMILIES; i++)
    {
      g_autoptr (KsBoard) board = ks_family_make_board (&ks_families[i], 129, 190);

      check_board (board);
    }
}

/* Rooms joined by long corridors take the front from wide to thin and back. */
static void
test_changing_width (gconstpointer rules)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (7);
  KsBoardBuilder *builder = ks_board_builder_new (rules, 40, 900);
  g_autoptr (KsBoard) board = NULL;

  for (int row = 0; row < 40; row++)
    for (int column = 0; column < 900; column++)
      {
        gboolean is_room = column % 300 < 60;
        gboolean is_corridor = row == (rules == ks_rules_tank () ? 15 : 15 + column / 2 % 2);

        ks_board_builder_edit_row (builder, row)[column] =
            is_room ? column % 300 > 9 && column % 300 < 50 && g_rand_int_range (rand, 0, 4) == 0
            : is_corridor ? KS_TILE_PLAIN
                          : KS_TILE_FIRST_OBSTACLE;
      }
  ks_board_builder_edit_row (builder, 0)[0] = KS_TILE_START;
  ks_board_builder_edit_row (builder, 39)[659] = KS_TILE_GOAL;
  board = ks_board_builder_end (builder);

  g_assert_cmpint (ks_solve_moves (board, ks_board_get_start_position (board), NULL), >, 300);
  check_board (board);
}

static void
test_past_sixteen_bits (void)
{
  const KsFamily serpentine = { "serpentine", ks_rules_tank, KS_LAYOUT_SERPENTINE, 0, 0 };
  g_autoptr (KsBoard) board = ks_family_make_board (&serpentine, 369, 369);

  g_assert_cmpint (ks_solve_moves (board, ks_board_get_start_position (board), NULL), >,
                   G_MAXUINT16);
  check_board (board);
}

int
main (int argc, char *argv[])
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_data_func ("/flood/boundaries/knight", ks_rules_knight (), test_around_boundaries);
  g_test_add_data_func ("/flood/boundaries/tank", ks_rules_tank (), test_around_boundaries);
  g_test_add_data_func ("/flood/boundaries/any-other-moves", ks_rules_king (),
                        test_around_boundaries);
  g_test_add_data_func ("/flood/boundaries/one-way-knight", ks_get_one_way_knight_rules (),
                        test_around_boundaries);
  g_test_add_data_func ("/flood/boundaries/one-way-tank", ks_get_one_way_tank_rules (),
                        test_around_boundaries);
  g_test_add_data_func ("/flood/changing-width/knight", ks_rules_knight (), test_changing_width);
  g_test_add_data_func ("/flood/changing-width/tank", ks_rules_tank (), test_changing_width);
  g_test_add_func ("/flood/families", test_families);
  g_test_add_func ("/flood/past-sixteen-bits", test_past_sixteen_bits);

  return g_test_run ();
}
