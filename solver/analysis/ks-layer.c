#include "solver/analysis/ks-layer.h"

#include "solver/analysis/ks-distances.h"

typedef guint8 (*ValueFunc) (const KsDistances *distances, KsSquare square);

static guint8
find_optimal_forms (const KsDistances *distances, KsSquare square)
{
  guint8 forms = 0;

  for (int form = 0; form < distances->board->rules->n_forms; form++)
    if (ks_distances_is_optimal (distances, (KsPosition){ square, form }))
      forms |= 1U << form;

  return forms;
}

static guint8
is_unreachable (const KsDistances *distances, KsSquare square)
{
  return ks_board_get_passage (distances->board, square) != KS_PASSAGE_BLOCKED &&
         ks_distance_map_get_least (distances->from_start, distances->board->rules, square) ==
             KS_FAR;
}

/* An optimal route over the square would get shorter, or go on in a form that lacks its next move.
 * If there is none, all that can change is that a new one crosses the square. */
static guint8
is_useless (const KsDistances *distances, KsSquare square)
{
  KsCrossing crossing;
  int if_plain;

  if (ks_board_get (distances->board, square) != KS_TILE_SPECIAL ||
      find_optimal_forms (distances, square) != 0)
    return FALSE;

  crossing = ks_distances_cross (distances, square);
  if_plain = ks_crossing_measure (&crossing, KS_PASSAGE_OPEN);

  return if_plain == KS_FAR || if_plain > distances->moves;
}

static void
fill_marks (KsLayer *self, const KsBoard *board, ValueFunc get_value, GCancellable *cancellable)
{
  g_auto (KsDistances) distances = { 0 };
  guint8 *value = self->values;

  if (!ks_distances_init (&distances, board, cancellable))
    return;

  for (int row = 0; row < self->rows && !g_cancellable_is_cancelled (cancellable); row++)
    for (int column = 0; column < self->columns; column++, value++)
      {
        *value = get_value (&distances, (KsSquare){ row, column });
        self->count += *value != 0;
      }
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
        int distance = ks_distance_map_get (map, (KsPosition){ { row, column }, form });

        self->distances[n_squares++] = distance;
        self->greatest = MAX (self->greatest, distance);
      }

  for (gsize i = 0; i < n_squares; i++)
    if (self->distances[i] != KS_NO_ROUTE)
      {
        self->values[i] =
            1 + (gint64) self->distances[i] * (KS_LAYER_SHADES - 1) / MAX (self->greatest, 1);
        self->count++;
      }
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
      fill_marks (self, board, find_optimal_forms, cancellable);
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
      fill_marks (self, board, is_useless, cancellable);
      break;
    default:
      g_assert_not_reached ();
    }

  return g_cancellable_is_cancelled (cancellable) ? NULL : g_steal_pointer (&self);
}

void
ks_layer_free (KsLayer *self)
{
  g_free (self->values);
  g_free (self->distances);
  g_free (self);
}
