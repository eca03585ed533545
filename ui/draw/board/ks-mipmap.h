/* Averaged, reduced copies of a board, for when a square is smaller than a pixel. */

#pragma once

#include "ui/draw/board/ks-raster.h"

typedef struct KsMipmap KsMipmap;

/* @palette has a pixel for each tile. */
KsMipmap *ks_mipmap_new (const guint32 *palette, int n_tiles);
void ks_mipmap_free (KsMipmap *self);

/* Fills @raster from @level, which is at least 1. Only the bands that @board does not share with
 * the previous one are reduced again. */
void ks_mipmap_fill (KsMipmap *self, KsRaster *raster, const KsBoard *board, int level);
