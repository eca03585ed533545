#include "ui/shared/ks-shading.h"

static KsShading *
new_shading (const KsRules *rules, KsLayer *layer)
{
  KsShading *self = g_new0 (KsShading, 1);

  self->rules = rules;
  self->layer = layer;
  self->mask = ks_mask_new (layer->rows, layer->columns);

  return self;
}

KsShading *
ks_shading_new_for_layer (const KsRules *rules, KsLayer *layer, KsLayerKind kind)
{
  KsShading *self = new_shading (rules, layer);
  const guint8 *value = layer->values;

  self->kind = kind;

  for (int row = 0; row < layer->rows; row++)
    for (int column = 0; column < layer->columns; column++, value++)
      if (*value != 0)
        ks_mask_raise (self->mask, (KsSquare){ row, column }, *value);

  return self;
}

KsShading *
ks_shading_new_what_if (const KsBoard *board, int moves)
{
  gsize area = (gsize) board->rows * board->columns;
  KsLayer *layer = g_new (KsLayer, 1);
  KsShading *self;

  *layer = (KsLayer){ board->rows, board->columns, g_malloc0 (area), 0, g_new0 (int, area), 0 };
  self = new_shading (board->rules, layer);
  self->is_what_if = TRUE;
  self->moves = moves;

  return self;
}

void
ks_shading_put_what_if (KsShading *self, KsSquare square, int moves)
{
  gsize index = (gsize) square.row * self->layer->columns + square.column;
  KsWhatIfValue value = moves == KS_NO_ROUTE                  ? KS_WHAT_IF_NO_ROUTE
                        : (guint) moves < (guint) self->moves ? KS_WHAT_IF_SHORTER
                                                              : KS_WHAT_IF_LONGER;

  self->layer->count += self->layer->values[index] == 0;
  self->layer->values[index] = value;
  self->layer->distances[index] = moves;
  ks_mask_raise (self->mask, square, value);
}

void
ks_shading_free (KsShading *self)
{
  ks_layer_free (self->layer);
  ks_mask_free (self->mask);
  g_free (self);
}
