/* A layer of analysis or a what-if map, made ready to draw. One thread at a time may use it. */

#pragma once

#include "solver/analysis/ks-layer.h"
#include "ui/shared/ks-mask.h"

typedef enum
{
  KS_WHAT_IF_SHORTER = 1,
  KS_WHAT_IF_LONGER,
  KS_WHAT_IF_NO_ROUTE,
} KsWhatIfValue;

typedef struct
{
  const KsRules *rules;
  KsLayer *layer;
  KsMask *mask; /* of the layer's values */
  KsLayerKind kind;
  gboolean is_what_if; /* The values are KsWhatIfValue, and the distances the new optimum. */
  int moves;           /* the optimum that a what-if map compares with */
} KsShading;

/* Takes @layer. This visits every square, so do it on a worker. */
KsShading *ks_shading_new_for_layer (const KsRules *rules, KsLayer *layer, KsLayerKind kind);

/* An empty what-if map, to be filled in, for a board whose optimum is @moves. */
KsShading *ks_shading_new_what_if (const KsBoard *board, int moves);
void ks_shading_put_what_if (KsShading *self, KsSquare square, int moves);

void ks_shading_free (KsShading *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (KsShading, ks_shading_free)
