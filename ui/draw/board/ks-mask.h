/* A layer over a board: a byte for each square, drawn through a palette. Where squares are too
 * small to tell apart, the greatest byte among them shows, so a lone square is never lost.
 * Any thread may fill one; once filled, any number may draw it. */

#pragma once

#include "ui/draw/board/ks-raster.h"

typedef struct KsMask KsMask;

/* Every square starts at 0. */
KsMask *ks_mask_new (int rows, int columns);
void ks_mask_free (KsMask *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (KsMask, ks_mask_free)

/* Makes the byte of @square at least @value. A square outside the mask is ignored. */
void ks_mask_raise (KsMask *self, KsSquare square, guint8 value);

/* Bytes past the end of @palette are transparent. @raster is scratch space. */
void ks_mask_draw (const KsMask *self, cairo_t *cr, const KsViewport *viewport, KsRaster *raster,
                   const KsColor *palette, int n_colors);
