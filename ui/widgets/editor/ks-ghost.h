/* A preview of what a click would paint, drawn faintly over the board. */

#pragma once

#include "ui/draw/route/ks-play-marks.h"

typedef struct KsGhost KsGhost;

/* Shows how @after differs from @before, which has the same shape. NULL if it does not. */
KsGhost *ks_ghost_new (const KsBoard *before, const KsBoard *after);
void ks_ghost_free (KsGhost *self);
void ks_ghost_draw (KsGhost *self, const KsSheet *sheet);
