/* A layer of analysis as it is drawn: a tint for each square and, where there is room, a number or
 * a sign, so that nothing is told by colour alone. One thread at a time may use it. */

#pragma once

#include "solver/analysis/ks-layer.h"
#include "ui/draw/route/ks-play-marks.h"

typedef struct KsShading KsShading;

/* Takes @layer. This visits every square, so do it on a worker. */
KsShading *ks_shading_new_for_layer (const KsRules *rules, KsLayer *layer, KsLayerKind kind);

/* An empty what-if map, to be filled in, for a board whose optimum is @moves. */
KsShading *ks_shading_new_what_if (const KsBoard *board, int moves);
void ks_shading_put_what_if (KsShading *self, KsSquare square, int moves);

void ks_shading_free (KsShading *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (KsShading, ks_shading_free)

void ks_shading_draw (KsShading *self, const KsDrawContext *context, const KsDigits *digits);

/* The legend, as Pango markup. */
char *ks_shading_describe (const KsShading *self);
