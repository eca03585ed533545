/* The device pixels that the visible part of a board covers, to be filled in by hand and painted
 * in one go. Each belongs to exactly one square, so there can be no seams. A pixel is premultiplied
 * ARGB, as in Cairo. Start with a zeroed struct, and keep it: frames reuse its memory. */

#pragma once

#include "ui/draw/ks-theme.h"
#include "ui/draw/ks-viewport.h"

/* A level is a copy of a grid with 2^level squares to each side of a cell. */
#define KS_N_LEVELS 13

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

/* The first level whose cells are at least a pixel wide, so that none is skipped. */
int ks_level_for_viewport (const KsViewport *viewport);

/* The cells of @level that it takes to cover @squares. */
static inline int
ks_level_length (int level, int squares)
{
  return ((squares - 1) >> level) + 1;
}

guint32 ks_color_to_pixel (KsColor color);
