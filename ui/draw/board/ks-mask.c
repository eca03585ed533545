#include "ui/draw/board/ks-mask.h"

struct KsMask
{
  int rows;
  int columns;
  guint8 *levels[KS_N_LEVELS];
};

KsMask *
ks_mask_new (int rows, int columns)
{
  KsMask *self = g_new (KsMask, 1);

  self->rows = rows;
  self->columns = columns;
  for (int level = 0; level < KS_N_LEVELS; level++)
    self->levels[level] =
        g_malloc0_n (ks_level_length (level, rows), ks_level_length (level, columns));

  return self;
}

void
ks_mask_free (KsMask *self)
{
  for (int level = 0; level < KS_N_LEVELS; level++)
    g_free (self->levels[level]);
  g_free (self);
}

/* The cells of @level that cover the board's @row. */
static guint8 *
get_cells (const KsMask *self, int level, int row)
{
  return self->levels[level] + (gsize) (row >> level) * ks_level_length (level, self->columns);
}

void
ks_mask_raise (KsMask *self, KsSquare square, guint8 value)
{
  if (!ks_area_contains ((KsArea){ 0, 0, self->rows, self->columns }, square))
    return;

  for (int level = 0; level < KS_N_LEVELS; level++)
    {
      guint8 *cell = get_cells (self, level, square.row) + (square.column >> level);

      if (*cell >= value)
        break;
      *cell = value;
    }
}

void
ks_mask_draw (const KsMask *self, cairo_t *cr, const KsViewport *viewport, KsRaster *raster,
              const KsColor *palette, int n_colors)
{
  int level = ks_level_for_viewport (viewport);
  guint32 pixels[G_MAXUINT8 + 1] = { 0 };

  g_return_if_fail (n_colors <= (int) G_N_ELEMENTS (pixels));

  if (!ks_raster_begin (raster, viewport, self->rows, self->columns))
    return;

  for (int i = 0; i < n_colors; i++)
    pixels[i] = ks_color_to_pixel (palette[i]);

  for (int y = 0; y < raster->y.length; y++)
    if (!ks_raster_repeat_line (raster, y, level))
      ks_raster_fill_line (raster, y, level, get_cells (self, level, raster->y.squares[y]), pixels);

  ks_raster_paint (raster, cr, CAIRO_FORMAT_ARGB32);
}
