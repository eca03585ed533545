#include "solver/rules/ks-aim.h"

#include <glib/gi18n-lib.h>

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
  KsEffect effect;

  if (board->rules->can_fire && (fires || is_breakable))
    *action = (KsAction){ KS_ACTION_FIRE, { sign (offset.rows), sign (offset.columns) } };
  else
    *action = (KsAction){ KS_ACTION_MOVE, offset };

  refusal = board->rules->act (board, position, *action, &effect);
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
