/* A preview of what a click would paint, drawn faintly over the board. */

#pragma once

#include "ui/draw/route/ks-play-marks.h"

typedef struct KsPaintPreview KsPaintPreview;

/* Shows how @after differs from @before, which has the same shape. NULL if it does not. */
KsPaintPreview *ks_paint_preview_new (const KsBoard *before, const KsBoard *after);
void ks_paint_preview_free (KsPaintPreview *self);
void ks_paint_preview_draw (KsPaintPreview *self, const KsDrawContext *context);
