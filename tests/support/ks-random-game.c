#include "tests/support/ks-random-game.h"

#include "tests/support/ks-random-definition.h"

static gboolean
choose_action (GRand *rand, const KsBoard *board, KsPosition position, KsAction *action)
{
  const KsFormInfo *form = &board->rules->forms[position.form];
  g_autoptr (GArray) aims = ks_list_aims (board, position);

  if (board->rules->can_fire && (aims->len == 0 || ks_chance (rand, 40)))
    *action = (KsAction){ KS_ACTION_FIRE, form->moves[ks_below (rand, form->n_moves)] };
  else if (aims->len > 0)
    *action = (KsAction){ KS_ACTION_MOVE,
                          g_array_index (aims, KsOffset, ks_below (rand, (int) aims->len)) };
  else
    return FALSE;

  return TRUE;
}

KsRoute *
ks_random_game (GRand *rand, const KsBoard *board, int max_steps)
{
  g_autoptr (KsBoard) now = ks_board_ref (board);
  g_autoptr (KsRoute) route = NULL;
  KsPosition position = ks_board_get_start_position (board);
  KsRouteBuilder *steps;
  KsAction action;

  if (!ks_board_check_complete (board, NULL))
    return NULL;

  steps = ks_route_builder_new (board, position);
  while (max_steps-- > 0 && !ks_board_is_won (now, position) &&
         choose_action (rand, now, position, &action))
    {
      g_autoptr (KsBoard) before = now;
      KsEffect effect;

      g_assert_null (ks_act (before, position, action, &effect));
      if (action.kind == KS_ACTION_FIRE)
        ks_route_builder_fire (steps, effect.move, effect.range);
      else
        ks_route_builder_move (steps, effect.move, effect.leaps);
      now = ks_board_after (before, action, &effect);
      position = effect.position;
    }
  route = ks_route_builder_end (steps);

  return ks_route_get_length (route) > 0 ? g_steal_pointer (&route) : NULL;
}
