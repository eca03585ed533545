#include "solver/rules/ks-move.h"

#include <glib/gi18n-lib.h>

static KsEffect
fire (const KsBoard *board, KsPosition position, KsOffset direction)
{
  KsEffect effect = { .position = position };

  for (KsSquare square = ks_square_add (position.square, direction);
       ks_board_has_square (board, square); square = ks_square_add (square, direction))
    {
      const KsTileInfo *tile = &board->rules->tiles[ks_board_get (board, square)];

      effect.range++;
      effect.destroys = tile->passage == KS_PASSAGE_NEEDS_SHOT;
      if (effect.destroys || tile->stops_shots)
        break;
    }

  return effect;
}

const char *
ks_act (const KsBoard *board, KsPosition position, KsAction action, KsEffect *effect)
{
  const KsRules *rules = board->rules;
  KsSquare target = ks_square_add (position.square, action.offset);
  int move = ks_rules_find_move (rules, position.form, action.offset);

  if (action.kind == KS_ACTION_FIRE)
    {
      if (!rules->can_fire)
        return _ ("This piece cannot fire");
      if (move < 0)
        return _ (rules->shot_refusal);

      *effect = fire (board, position, action.offset);
      return NULL;
    }

  if (move < 0)
    return _ (rules->forms[position.form].refusal);
  if (!ks_board_has_square (board, target))
    return _ ("That move would leave the board");
  if (ks_position_advance (&position, board, move) != 1)
    return _ (rules->tiles[ks_board_get (board, target)].refusal);

  *effect = (KsEffect){ .position = position };
  return NULL;
}

static int
sign (int value)
{
  return (value > 0) - (value < 0);
}

const char *
ks_aim (const KsBoard *board, KsPosition position, KsSquare target, gboolean fires,
        KsAction *action)
{
  KsOffset offset = ks_offset_between (position.square, target);
  gboolean is_breakable = ks_board_has_square (board, target) &&
                          ks_board_get_passage (board, target) == KS_PASSAGE_NEEDS_SHOT;
  const char *refusal;
  KsEffect effect = { 0 };

  if (board->rules->can_fire && (fires || is_breakable))
    *action = (KsAction){ KS_ACTION_FIRE, { sign (offset.rows), sign (offset.columns) } };
  else
    *action = (KsAction){ KS_ACTION_MOVE, offset };

  refusal = ks_act (board, position, *action, &effect);
  if (refusal == NULL && action->kind == KS_ACTION_FIRE && !fires &&
      effect.range != MAX (ABS (offset.rows), ABS (offset.columns)))
    return _ ("Another wall is in the line of fire");

  return refusal;
}

KsBoard *
ks_board_after (const KsBoard *board, KsAction action, const KsEffect *effect)
{
  KsOffset flight = { action.offset.rows * effect->range, action.offset.columns * effect->range };

  if (!effect->destroys)
    return ks_board_ref (board);

  return ks_board_paint (board, ks_square_add (effect->position.square, flight), KS_TILE_PLAIN);
}
