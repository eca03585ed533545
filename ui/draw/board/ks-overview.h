/* Averaged, reduced copies of a board, for when a square is smaller than a pixel. */

#pragma once

#include "ui/draw/board/ks-raster.h"

typedef struct KsOverview KsOverview;

/* @palette has a pixel for each tile. */
KsOverview *ks_overview_new (const guint32 *palette, int n_tiles);
void ks_overview_free (KsOverview *self);

/* Fills @raster from @level, which is at least 1. Only the bands that @board does not share with
 * the previous one are reduced again. */
void ks_overview_fill (KsOverview *self, KsRaster *raster, const KsBoard *board, int level);
