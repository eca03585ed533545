#include "solver/rules/ks-move.h"

#include "solver/rules/ks-refusal.h"

#include <glib/gi18n-lib.h>

gboolean
ks_change_apply (const KsChange *change, KsPosition *position)
{
  KsPosition after = *position;

  after.form = (int) change->form_after[position->form];
  if (after.form == KS_REFUSED)
    return FALSE;

  for (guint64 items = change->items; items != 0;)
    {
      int item = ks_take_bit (&items);

      if (change->count_after[item][position->items[item]] == KS_REFUSED)
        return FALSE;
      after.items[item] = change->count_after[item][position->items[item]];
    }

  *position = after;
  return TRUE;
}

static const KsTileInfo *
get_tile (const KsBoard *board, KsSquare square)
{
  return &board->rules->tiles[ks_board_get (board, square)];
}

static gboolean
enter (const KsBoard *board, KsSquare square, KsEffect *effect)
{
  const KsTileInfo *tile = ks_board_has_square (board, square) ? get_tile (board, square) : NULL;

  if (tile == NULL || !ks_change_apply (&tile->change, &effect->position))
    return FALSE;

  effect->cost += tile->extra_cost;
  if (ks_tile_has (tile, KS_WORD_STAR))
    effect->position.collected |= 1U << ks_board_find_star (board, square);
  effect->position.square =
      ks_tile_has (tile, KS_WORD_PORTAL) ? ks_board_find_twin (board, square) : square;

  return TRUE;
}

static gboolean
can_pass (const KsTileInfo *tile, KsPosition position)
{
  return ks_tile_has (tile, KS_WORD_HOLE) || ks_change_apply (&tile->change, &position);
}

/* Like ks_move_make(), for a square on the board. Returns NULL, or else what refused the move: the
 * change of its group or of a tile. The effect then has the position that was refused, on the
 * square of that tile. */
static const KsChange *
try_move (const KsBoard *board, KsPosition position, int move, int leaps, KsEffect *effect)
{
  const KsChange *group = board->rules->forms[position.form].details[move].change;
  KsOffset leap = board->rules->forms[position.form].moves[move];
  KsSquare *square = &effect->position.square;

  *effect = (KsEffect){ .position = position, .cost = 1, .move = move, .leaps = leaps };
  if (group != NULL && !ks_change_apply (group, &effect->position))
    return group;

  do
    *square = ks_square_add (*square, leap);
  while (--leaps > 0 && can_pass (get_tile (board, *square), effect->position));

  if (!enter (board, *square, effect))
    return &get_tile (board, *square)->change;

  while (ks_tile_has (get_tile (board, *square), KS_WORD_ICE) &&
         enter (board, ks_square_add (*square, leap), effect))
    effect->skids++;

  return NULL;
}

gboolean
ks_move_make (const KsBoard *board, KsPosition position, int move, int leaps, KsEffect *effect)
{
  KsOffset way = ks_offset_scale (board->rules->forms[position.form].moves[move], leaps);

  return ks_board_has_square (board, ks_square_add (position.square, way)) &&
         try_move (board, position, move, leaps, effect) == NULL;
}

/* The first legal move that aims there counts. If there is none, the first says why. */
static const char *
move_by (const KsBoard *board, KsPosition position, KsOffset way, KsEffect *effect)
{
  const KsRules *rules = board->rules;
  const KsFormInfo *form = &rules->forms[position.form];
  KsSquare target = ks_square_add (position.square, way);
  const KsChange *obstacle = NULL;
  KsPosition refused = position;

  for (int move = 0; move < form->n_moves; move++)
    {
      int leaps = ks_offset_count_leaps (way, form->moves[move]);
      const KsChange *found;

      if (leaps == 0 || leaps > form->details[move].range)
        continue;
      if (!ks_board_has_square (board, target))
        return _ ("That move would leave the board");
      if (ks_board_get_passage (board, target) == KS_PASSAGE_NEEDS_SHOT)
        return ks_rules_translate (rules, get_tile (board, target)->refusal);

      found = try_move (board, position, move, leaps, effect);
      if (found == NULL)
        return NULL;
      if (obstacle == NULL)
        {
          obstacle = found;
          refused = effect->position;
        }
    }

  return obstacle != NULL ? ks_explain_refusal (rules, obstacle, refused)
                          : ks_explain_no_such_move (rules, position.form);
}

static KsEffect
fire (const KsBoard *board, KsPosition position, int move)
{
  KsOffset direction = board->rules->forms[position.form].moves[move];
  KsEffect effect = { .position = position, .cost = 1, .move = move };

  for (KsSquare square = ks_square_add (position.square, direction);
       ks_board_has_square (board, square); square = ks_square_add (square, direction))
    {
      const KsTileInfo *tile = get_tile (board, square);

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
  int move;

  if (action.kind != KS_ACTION_FIRE)
    return move_by (board, position, action.offset, effect);
  if (!rules->can_fire)
    return _ ("This piece cannot fire");

  move = ks_rules_find_move (rules, position.form, action.offset);
  if (move < 0)
    return _ (rules->shot_refusal);

  *effect = fire (board, position, move);
  return NULL;
}

GArray *
ks_list_aims (const KsBoard *board, KsPosition position)
{
  const KsFormInfo *form = &board->rules->forms[position.form];
  GArray *aims = g_array_new (FALSE, FALSE, sizeof (KsOffset));

  for (int move = 0; move < form->n_moves; move++)
    for (int leaps = 1; leaps <= form->details[move].range; leaps++)
      {
        KsOffset way = ks_offset_scale (form->moves[move], leaps);
        KsEffect effect;

        if (!ks_board_has_square (board, ks_square_add (position.square, way)))
          break;

        /* Trying it first saves putting each refusal into words. */
        if (try_move (board, position, move, leaps, &effect) == NULL &&
            move_by (board, position, way, &effect) == NULL && effect.move == move)
          g_array_append_val (aims, way);
      }

  return aims;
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
  KsOffset flight = ks_offset_scale (action.offset, effect->range);

  if (!effect->destroys)
    return ks_board_ref (board);

  return ks_board_paint (board, ks_square_add (effect->position.square, flight), KS_TILE_PLAIN);
}
