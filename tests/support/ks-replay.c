#include "tests/support/ks-replay.h"

#include "solver/rules/ks-move.h"

static KsPosition
replay_step (KsBoard **board, KsPosition position, const KsStep *step)
{
  KsEffect effect;

  g_assert_false (ks_square_equal (position.square, (*board)->goal));
  g_assert_true (ks_position_equal (step->before, position));
  g_assert_cmpstr (ks_act (*board, position, step->action, &effect), ==, NULL);
  g_assert_true (ks_position_equal (step->position, effect.position));
  g_assert_cmpint (step->range, ==, effect.range);

  if (effect.destroys)
    {
      g_autoptr (KsBoard) after = ks_board_paint (*board, ks_step_get_impact (step), KS_TILE_PLAIN);

      ks_board_set (board, after);
    }

  return effect.position;
}

void
ks_assert_route_wins (const KsBoard *board, KsPosition position, const KsRoute *route)
{
  g_autoptr (KsBoard) current = ks_board_ref (board);
  KsStep step = ks_route_get_step (route, 0);
  int moves = 0;

  g_assert_cmpint (step.action.kind, ==, KS_ACTION_START);
  g_assert_true (ks_position_equal (step.position, position));

  for (; ks_route_next (route, &step); moves++)
    position = replay_step (&current, position, &step);

  g_assert_true (ks_square_equal (position.square, board->goal));
  g_assert_cmpint (moves, ==, ks_route_get_moves (route));
}
