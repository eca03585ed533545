#include "ui/shared/ks-step-events.h"

static void
add_changes (GArray *events, const KsChange *change, KsSquare square, KsPosition *position)
{
  KsPosition before = *position;

  ks_change_apply (change, position);
  for (int item = 0; item < KS_MAX_ITEMS; item++)
    {
      KsStepEvent event = { square, item, position->items[item] - before.items[item] };

      if (event.change != 0)
        g_array_append_val (events, event);
    }
}

GArray *
ks_route_list_events (const KsRoute *route, const KsStep *step)
{
  GArray *events = g_array_new (FALSE, FALSE, sizeof (KsStepEvent));
  const KsBoard *board = ks_route_get_board (route);
  KsPosition position = step->before;
  const KsChange *group;
  KsEffect effect;

  if (ks_route_get_rules (route)->is_simple || step->action.kind != KS_ACTION_MOVE ||
      ks_act (board, position, step->action, &effect) != NULL)
    return events;

  group = board->rules->forms[position.form].details[effect.move].change;
  if (group != NULL)
    add_changes (events, group, KS_NO_SQUARE, &position);

  for (int skid = 0; skid <= step->skids; skid++)
    {
      KsSquare square = ks_square_add (ks_step_get_aim (step), ks_offset_scale (step->leap, skid));
      const KsTileInfo *tile = &board->rules->tiles[ks_board_get (board, square)];
      KsStepEvent star = { square, KS_NO_ITEM, 1 };

      add_changes (events, &tile->change, square, &position);
      if (ks_tile_has (tile, KS_WORD_STAR) &&
          (position.collected & 1U << ks_board_find_star (board, square)) == 0)
        g_array_append_val (events, star);
    }

  return events;
}
