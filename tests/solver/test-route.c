/* A packed route gives back the steps that went into it. */

#include "solver/board/ks-route.h"

#define SIDE 1024

static KsStep
add_random_step (GRand *rand, const KsBoard *board, KsRouteBuilder *builder, const KsStep *last)
{
  const KsFormInfo *form = &board->rules->forms[last->position.form];
  int move = g_rand_int_range (rand, 0, form->n_moves);
  KsStep step = { .number = last->number + 1,
                  .before = last->position,
                  .position = last->position };

  if (board->rules->can_fire && g_rand_boolean (rand))
    {
      step.action = (KsAction){ KS_ACTION_FIRE, form->moves[move] };
      step.range = g_rand_int_range (rand, 0, 5);
      ks_route_builder_fire (builder, move, step.range);
    }
  else
    {
      step.action = (KsAction){ KS_ACTION_MOVE, form->moves[move] };
      step.position.square = ks_square_add (step.before.square, form->moves[move]);
      step.position.form ^=
          ks_board_get_passage (board, step.position.square) == KS_PASSAGE_TRANSFORMS;
      ks_route_builder_move (builder, move, 1);
    }

  return step;
}

/* Every third row is special. */
static KsBoard *
new_striped_board (const KsRules *rules)
{
  KsBoardBuilder *builder = ks_board_builder_new (rules, SIDE, SIDE);

  for (int row = 0; row < SIDE; row += 3)
    memset (ks_board_builder_edit_row (builder, row), KS_TILE_SPECIAL, SIDE);

  return ks_board_builder_end (builder);
}

static void
assert_same_step (KsStep step, const KsStep *expected)
{
  g_assert_cmpint (step.number, ==, expected->number);
  g_assert_cmpint (step.action.kind, ==, expected->action.kind);
  g_assert_true (ks_offset_equal (step.action.offset, expected->action.offset));
  g_assert_true (ks_position_equal (step.before, expected->before));
  g_assert_true (ks_position_equal (step.position, expected->position));
  g_assert_cmpint (step.range, ==, expected->range);
}

static void
assert_chunk_covers (const KsRoute *route, const KsStep *step)
{
  KsArea area = ks_route_get_chunk_area (route, step->number / KS_ROUTE_CHUNK_STEPS);

  g_assert_true (ks_area_contains (area, step->before.square));
  g_assert_true (ks_area_contains (area, step->position.square));
  g_assert_true (ks_area_contains (area, ks_step_get_impact (step)));
}

static void
check_random_walk (const KsRules *rules, int moves)
{
  const KsPosition start = ks_position_at ((KsSquare){ SIDE / 2, SIDE / 2 }, rules->n_forms - 1);
  g_autoptr (GRand) rand = g_rand_new_with_seed (moves);
  g_autofree KsStep *steps = g_new (KsStep, moves + 1);
  g_autoptr (KsBoard) board = new_striped_board (rules);
  KsRouteBuilder *builder = ks_route_builder_new (board, start);
  g_autoptr (KsRoute) route = NULL;
  KsStep walker;

  steps[0] = (KsStep){ .before = start, .position = start };
  for (int i = 1; i <= moves; i++)
    steps[i] = add_random_step (rand, board, builder, &steps[i - 1]);
  route = ks_route_builder_end (builder);

  g_assert_cmpint (ks_route_get_moves (route), ==, moves);
  g_assert_cmpint (ks_route_count_chunks (route), ==, moves / KS_ROUTE_CHUNK_STEPS + 1);

  walker = ks_route_get_step (route, 0);
  for (int i = 0; i <= moves; i++)
    {
      assert_same_step (walker, &steps[i]);
      assert_same_step (ks_route_get_step (route, i), &steps[i]);
      assert_chunk_covers (route, &steps[i]);
      g_assert_cmpint (ks_route_next (route, &walker), ==, i < moves);
    }
}

static void
test_steps (void)
{
  const int lengths[] = { 0, 1, KS_ROUTE_CHUNK_STEPS - 1, KS_ROUTE_CHUNK_STEPS, 2000 };

  for (int rules = 0; rules < ks_rules_count (); rules++)
    for (gsize i = 0; i < G_N_ELEMENTS (lengths); i++)
      check_random_walk (ks_rules_get (rules), lengths[i]);
}

/* Drawing skips nothing if a chunk claims more than it needs. */
static void
test_chunks_are_tight (void)
{
  g_autoptr (KsBoard) board = new_striped_board (ks_rules_tank ());
  KsRouteBuilder *builder = ks_route_builder_new (board, ks_position_at ((KsSquare){ 7, 0 }, 0));
  int right = ks_rules_find_move (ks_rules_tank (), 0, (KsOffset){ 0, 1 });
  const KsArea expected = { 7, KS_ROUTE_CHUNK_STEPS - 1, 1, KS_ROUTE_CHUNK_STEPS + 1 };
  g_autoptr (KsRoute) route = NULL;
  KsArea area;

  for (int i = 0; i < 3 * KS_ROUTE_CHUNK_STEPS; i++)
    ks_route_builder_move (builder, right, 1);
  route = ks_route_builder_end (builder);

  area = ks_route_get_chunk_area (route, 1);
  g_assert_cmpmem (&area, sizeof area, &expected, sizeof expected);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/route/steps", test_steps);
  g_test_add_func ("/route/chunks-are-tight", test_chunks_are_tight);

  return g_test_run ();
}
