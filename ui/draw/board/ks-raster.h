/* The device pixels that the visible part of a board covers, to be filled in by hand and painted
 * in one go. Each belongs to exactly one square, so there can be no seams. A pixel is premultiplied
 * ARGB, as in Cairo. Start with a zeroed struct, and keep it: frames reuse its memory. */

#pragma once

#include "ui/draw/ks-cairo.h"
#include "ui/shared/ks-mask.h"

typedef struct
{
  int first; /* device pixel */
  int length;
  int *squares; /* for each pixel, the row or the column that it shows */
  int *offsets; /* for each pixel, how many of the same square come before it */
} KsRasterAxis;

typedef struct
{
  KsRasterAxis x;
  KsRasterAxis y;
  double scale;
  guint32 *pixels;
  gsize capacity;
} KsRaster;

void ks_raster_clear (KsRaster *self);

/* Lays the raster over a board of this size. FALSE if none of it is in view. */
gboolean ks_raster_begin (KsRaster *self, const KsViewport *viewport, int rows, int columns);

static inline guint32 *
ks_raster_line (KsRaster *self, int y)
{
  return self->pixels + (gsize) y * self->x.length;
}

/* Copies the line above @y if both show the same row of @level, and says whether it did. */
gboolean ks_raster_repeat_line (KsRaster *self, int y, int level);

/* Fills the line at @y from a row of @level whose bytes index @palette. */
void ks_raster_fill_line (KsRaster *self, int y, int level, const guint8 *row,
                          const guint32 *palette);

/* @format is CAIRO_FORMAT_RGB24 if every pixel is opaque, which paints faster. */
void ks_raster_paint (KsRaster *self, cairo_t *cr, cairo_format_t format);

/* Draws each byte of @mask in its colour of @palette. Bytes past its end are transparent. */
void ks_raster_draw_mask (KsRaster *self, cairo_t *cr, const KsViewport *viewport,
                          const KsMask *mask, const KsColor *palette, int n_colors);

/* The first level whose cells are at least a pixel wide, so that none is skipped. */
int ks_level_for_viewport (const KsViewport *viewport);

guint32 ks_color_to_pixel (KsColor color);
