#include "solver/analysis/ks-layer.h"

#include "solver/analysis/ks-distances.h"
#include "solver/analysis/ks-useless.h"

typedef guint8 (*ValueFunc) (const KsDistances *distances, KsSquare square);

static guint8
is_unreachable (const KsDistances *distances, KsSquare square)
{
  return ks_board_get_passage (distances->board, square) != KS_PASSAGE_BLOCKED &&
         ks_distance_map_get_least (distances->from_start, square) == KS_FAR;
}

static void
fill_marks (KsLayer *self, const KsBoard *board, ValueFunc get_value, GCancellable *cancellable)
{
  g_auto (KsDistances) distances = { 0 };
  guint8 *value = self->values;

  if (!ks_distances_init (&distances, board, cancellable))
    return;

  for (int row = 0; row < self->rows && !g_cancellable_is_cancelled (cancellable); row++)
    for (int column = 0; column < self->columns; column++)
      *value++ = get_value (&distances, (KsSquare){ row, column });
}

static int
measure_from_start (const KsDistanceMap *map, const KsBoard *board, KsSquare square, int form)
{
  guint least = KS_NO_ROUTE; /* Unsigned, it is the greatest number. */

  for (int layer = form; layer < ks_distance_map_count_layers (map); layer += board->rules->n_forms)
    {
      guint distance = ks_distance_map_get_in_layer (map, square, layer);

      least = MIN (least, distance);
    }

  return (int) least;
}

/* The piece has the star that it stands on. */
static int
measure_to_goal (const KsDistanceMap *map, const KsBoard *board, KsSquare square, int form)
{
  KsPosition position = ks_board_get_start_position (board);

  position.square = square;
  position.form = form;
  if (ks_tile_has (&board->rules->tiles[ks_board_get (board, square)], KS_WORD_STAR))
    position.collected = 1U << ks_board_find_star (board, square);

  return ks_distance_map_get (map, position);
}

static void
fill_distances (KsLayer *self, const KsBoard *board, KsDistanceKind kind, int form,
                GCancellable *cancellable)
{
  g_autoptr (KsDistanceMap) map = ks_distance_map_new (board, kind, cancellable);
  gsize n_squares = 0;

  self->distances = g_new (int, (gsize) self->rows * self->columns);
  for (int row = 0; row < self->rows && !g_cancellable_is_cancelled (cancellable); row++)
    for (int column = 0; column < self->columns; column++)
      {
        KsSquare square = { row, column };
        int distance = kind == KS_DISTANCE_FROM_START
                           ? measure_from_start (map, board, square, form)
                           : measure_to_goal (map, board, square, form);

        self->distances[n_squares++] = distance;
        self->greatest = MAX (self->greatest, distance);
      }

  for (gsize i = 0; i < n_squares; i++)
    if (self->distances[i] != KS_NO_ROUTE)
      self->values[i] =
          1 + (gint64) self->distances[i] * (KS_LAYER_SHADES - 1) / MAX (self->greatest, 1);
}

KsLayer *
ks_layer_new (const KsBoard *board, KsLayerKind kind, int form, GCancellable *cancellable)
{
  g_autoptr (KsLayer) self = g_new0 (KsLayer, 1);

  self->rows = board->rows;
  self->columns = board->columns;
  self->values = g_new0 (guint8, (gsize) board->rows * board->columns);

  switch (kind)
    {
    case KS_LAYER_ROUTES:
      fill_marks (self, board, ks_distances_find_optimal_forms, cancellable);
      break;
    case KS_LAYER_FROM_START:
      fill_distances (self, board, KS_DISTANCE_FROM_START, form, cancellable);
      break;
    case KS_LAYER_TO_GOAL:
      fill_distances (self, board, KS_DISTANCE_TO_GOAL, form, cancellable);
      break;
    case KS_LAYER_UNREACHABLE:
      fill_marks (self, board, is_unreachable, cancellable);
      break;
    case KS_LAYER_USELESS:
      ks_useless_mark (board, self->values, cancellable);
      break;
    default:
      g_assert_not_reached ();
    }

  for (gsize i = 0; i < (gsize) board->rows * board->columns; i++)
    self->count += self->values[i] != 0;

  return g_cancellable_is_cancelled (cancellable) ? NULL : g_steal_pointer (&self);
}

void
ks_layer_free (KsLayer *self)
{
  g_free (self->values);
  g_free (self->distances);
  g_free (self);
}
