#include "ui/draw/board/ks-raster.h"

void
ks_raster_clear (KsRaster *self)
{
  g_free (self->x.squares);
  g_free (self->x.offsets);
  g_free (self->y.squares);
  g_free (self->y.offsets);
  g_free (self->pixels);
  *self = (KsRaster){ 0 };
}

/* All lengths are in device pixels. A board thinner than a pixel still gets one. */
static void
lay_out_axis (KsRasterAxis *axis, double origin, double square, int count, double picture)
{
  double start = round (origin);
  double end = start + MAX (1, round (count * square));

  axis->first = (int) CLAMP (start, 0, ceil (picture));
  axis->length = (int) CLAMP (end, 0, ceil (picture)) - axis->first;
  axis->squares = g_renew (int, axis->squares, axis->length);
  axis->offsets = g_renew (int, axis->offsets, axis->length);

  for (int i = 0; i < axis->length; i++)
    {
      double distance = axis->first + i + 0.5 - start;
      int index = MIN ((int) (distance / square), count - 1);

      axis->squares[i] = index;
      if (i == 0)
        axis->offsets[i] = (int) (distance - index * square);
      else
        axis->offsets[i] = index == axis->squares[i - 1] ? axis->offsets[i - 1] + 1 : 0;
    }
}

gboolean
ks_raster_begin (KsRaster *self, const KsViewport *viewport, int rows, int columns)
{
  double scale = viewport->scale;
  double square = viewport->square * scale;
  gsize size;

  self->scale = scale;
  lay_out_axis (&self->x, viewport->x * scale, square, columns, viewport->width * scale);
  lay_out_axis (&self->y, viewport->y * scale, square, rows, viewport->height * scale);

  size = (gsize) self->x.length * self->y.length;
  if (size > self->capacity)
    {
      self->pixels = g_renew (guint32, self->pixels, size);
      self->capacity = size;
    }

  return size > 0;
}

gboolean
ks_raster_repeat_line (KsRaster *self, int y, int level)
{
  if (y == 0 || self->y.squares[y] >> level != self->y.squares[y - 1] >> level)
    return FALSE;

  memcpy (ks_raster_line (self, y), ks_raster_line (self, y - 1),
          self->x.length * sizeof (guint32));
  return TRUE;
}

void
ks_raster_fill_line (KsRaster *self, int y, int level, const guint8 *row, const guint32 *palette)
{
  guint32 *line = ks_raster_line (self, y);
  const int *columns = self->x.squares;
  int width = self->x.length;

  for (int x = 0; x < width; x++)
    line[x] = palette[row[columns[x] >> level]];
}

void
ks_raster_paint (KsRaster *self, cairo_t *cr, cairo_format_t format)
{
  cairo_surface_t *image =
      cairo_image_surface_create_for_data ((guchar *) self->pixels, format, self->x.length,
                                           self->y.length, self->x.length * (int) sizeof (guint32));

  cairo_save (cr);
  cairo_scale (cr, 1 / self->scale, 1 / self->scale);
  cairo_set_source_surface (cr, image, self->x.first, self->y.first);
  cairo_pattern_set_filter (cairo_get_source (cr), CAIRO_FILTER_NEAREST);
  cairo_paint (cr);
  cairo_restore (cr);

  /* This makes a vector surface take its own copy of the pixels. */
  cairo_surface_finish (image);
  cairo_surface_destroy (image);
}

void
ks_raster_draw_mask (KsRaster *self, cairo_t *cr, const KsViewport *viewport, const KsMask *mask,
                     const KsColor *palette, int n_colors)
{
  int level = ks_level_for_viewport (viewport);
  guint32 pixels[G_MAXUINT8 + 1] = { 0 };

  g_return_if_fail (n_colors <= (int) G_N_ELEMENTS (pixels));

  if (!ks_raster_begin (self, viewport, mask->rows, mask->columns))
    return;

  for (int i = 0; i < n_colors; i++)
    pixels[i] = ks_color_to_pixel (palette[i]);

  for (int y = 0; y < self->y.length; y++)
    if (!ks_raster_repeat_line (self, y, level))
      ks_raster_fill_line (self, y, level, ks_mask_get_row (mask, level, self->y.squares[y]),
                           pixels);

  ks_raster_paint (self, cr, CAIRO_FORMAT_ARGB32);
}

int
ks_level_for_viewport (const KsViewport *viewport)
{
  int level = 0;

  while (level < KS_N_LEVELS - 1 && viewport->square * viewport->scale * (1 << level) < 1)
    level++;

  return level;
}

guint32
ks_color_to_pixel (KsColor color)
{
  double alpha = color.alpha * 255;

  return (guint32) lround (alpha) << 24 | (guint32) lround (color.red * alpha) << 16 |
         (guint32) lround (color.green * alpha) << 8 | (guint32) lround (color.blue * alpha);
}
