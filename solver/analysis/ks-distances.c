#include "solver/analysis/ks-distances.h"

#include "solver/search/kernel/ks-kernel.h"

gboolean
ks_distances_init (KsDistances *self, const KsBoard *board, GCancellable *cancellable)
{
  self->board = ks_board_ref (board);
  self->from_start = ks_distance_map_new (board, KS_DISTANCE_FROM_START, cancellable);
  self->to_goal = ks_distance_map_new (board, KS_DISTANCE_TO_GOAL, cancellable);
  if (g_cancellable_is_cancelled (cancellable))
    return FALSE;

  self->moves = ks_distance_map_get_length (self->to_goal, ks_board_get_start_position (board));
  return TRUE;
}

void
ks_distances_clear (KsDistances *self)
{
  g_clear_pointer (&self->board, ks_board_unref);
  g_clear_pointer (&self->from_start, ks_distance_map_free);
  g_clear_pointer (&self->to_goal, ks_distance_map_free);
}

gboolean
ks_crossings_apply (const KsRules *rules)
{
  if (!ks_kernel_fits (rules) || rules->tiles[KS_TILE_PLAIN].passage != KS_PASSAGE_OPEN)
    return FALSE;

  for (int i = 0; rules->n_forms > 1 && i < rules->forms[0].n_moves; i++)
    if (ks_rules_find_move (rules, 1, rules->forms[0].moves[i]) >= 0)
      return FALSE;

  return TRUE;
}

static int
measure_arrival (const KsDistances *self, KsPosition position)
{
  const KsBoard *board = self->board;
  const KsFormInfo *form = &board->rules->forms[position.form];
  int least = KS_FAR;

  for (int move = 0; move < form->n_moves; move++)
    {
      KsPosition before =
          ks_position_at (ks_square_subtract (position.square, form->moves[move]), position.form);

      if (ks_board_has_square (board, before.square) &&
          !ks_square_equal (before.square, board->goal))
        {
          int length = ks_distance_map_get_length (self->from_start, before) + 1;

          least = MIN (least, length);
        }
    }

  return least;
}

static int
measure_departure (const KsDistances *self, KsPosition position)
{
  int least = KS_FAR;

  for (int move = 0; move < self->board->rules->forms[position.form].n_moves; move++)
    {
      KsEffect effect;
      int length = ks_move_make (self->board, position, move, 1, &effect)
                       ? effect.cost + ks_distance_map_get_length (self->to_goal, effect.position)
                       : KS_FAR;

      least = MIN (least, length);
    }

  return least;
}

KsCrossing
ks_distances_cross (const KsDistances *self, KsSquare square)
{
  KsPassage passage = ks_board_get_passage (self->board, square);
  KsCrossing crossing = { { KS_FAR, KS_FAR }, { KS_FAR, KS_FAR } };

  for (int form = 0; form < self->board->rules->n_forms; form++)
    {
      KsPosition position = ks_position_at (square, form);
      KsArrival arrival = ks_passage_enter (passage, form);
      int distance;

      /* The maps have nothing on a blocked square, but its neighbours tell as much. */
      if (passage == KS_PASSAGE_BLOCKED)
        {
          crossing.arrive[form] = measure_arrival (self, position);
          crossing.leave[form] = measure_departure (self, position);
          continue;
        }

      distance = ks_distance_map_get (self->from_start, ks_position_at (square, arrival.form));
      if (distance != KS_NO_ROUTE)
        crossing.arrive[form] = distance + 1 - arrival.cost;
      crossing.leave[form] = ks_distance_map_get_length (self->to_goal, position);
    }

  return crossing;
}

int
ks_crossing_measure (const KsCrossing *self, KsPassage passage)
{
  int least = KS_FAR;

  for (int form = 0; passage != KS_PASSAGE_BLOCKED && form < KS_KERNEL_FORMS; form++)
    {
      KsArrival arrival = ks_passage_enter (passage, form);

      least = MIN (least, self->arrive[form] + arrival.cost - 1 + self->leave[arrival.form]);
    }

  return least;
}

guint8
ks_distances_find_optimal_forms (const KsDistances *self, KsSquare square)
{
  int n_layers = self->moves < KS_FAR ? ks_distance_map_count_layers (self->from_start) : 0;
  guint8 forms = 0;

  for (int layer = 0; layer < n_layers; layer++)
    {
      int behind = ks_distance_map_get_in_layer (self->from_start, square, layer);

      if (behind != KS_NO_ROUTE && behind <= self->moves &&
          ks_distance_map_get_in_layer (self->to_goal, square, layer) == self->moves - behind)
        forms |= 1U << layer % self->board->rules->n_forms;
    }

  return forms;
}

int
ks_distance_map_get_least (const KsDistanceMap *map, KsSquare square)
{
  guint least = KS_FAR; /* Unsigned, KS_NO_ROUTE is greater. */

  for (int layer = ks_distance_map_count_layers (map) - 1; layer >= 0; layer--)
    {
      guint distance = ks_distance_map_get_in_layer (map, square, layer);

      least = MIN (least, distance);
    }

  return (int) least;
}
