/* Draws a shading: a tint for each square and, where there is room, a number or a sign, so that
 * nothing is told by colour alone. */

#pragma once

#include "ui/draw/board/ks-raster.h"
#include "ui/draw/route/ks-play-marks.h"
#include "ui/shared/ks-shading.h"

/* @raster is scratch space. */
void ks_shading_draw (const KsShading *self, const KsDrawContext *context, const KsDigits *digits,
                      KsRaster *raster);

/* The legend, as Pango markup. */
char *ks_shading_describe (const KsShading *self);
