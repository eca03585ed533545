/* The tiles of a board, drawn in whichever way is cheapest at the size that they have. */

#pragma once

#include "ui/draw/board/ks-mipmap.h"
#include "ui/draw/board/ks-sprites.h"

/* @raster is scratch space. */
void ks_tiles_draw (cairo_t *cr, const KsBoard *board, const KsViewport *viewport,
                    KsSprites *sprites, KsMipmap *mipmap, KsRaster *raster);

/* Takes the stars that @position has collected off their tiles. */
void ks_tiles_draw_collected (cairo_t *cr, const KsBoard *board, const KsViewport *viewport,
                              const KsTheme *theme, KsPosition position);
