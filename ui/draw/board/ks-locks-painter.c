#include "ui/draw/board/ks-locks-painter.h"

#include "solver/board/ks-locks.h"

#define SMALLEST_SQUARE_FOR_PADLOCKS 18.0
#define MAX_PADLOCK_SIZE 14.0
#define PADLOCK_OPACITY 0.7
#define TINT_OPACITY 0.35

/* In the unit square. */
static void
draw_padlock (cairo_t *cr, const KsTheme *theme)
{
  KsColor ink = ks_color_fade (ks_theme_get_color (theme, KS_INK_TEXT), PADLOCK_OPACITY);

  /* It lies on tiles of any colour. */
  ks_cairo_add_circle (cr, (KsPoint){ 0.5, 0.5 }, 0.62);
  ks_cairo_fill (cr, ks_color_fade (ks_theme_get_color (theme, KS_INK_PAPER), PADLOCK_OPACITY));

  cairo_move_to (cr, 0.33, 0.45);
  cairo_arc (cr, 0.5, 0.31, 0.17, G_PI, 0);
  cairo_line_to (cr, 0.67, 0.45);
  ks_cairo_stroke (cr, ink, 0.11);
  cairo_rectangle (cr, 0.2, 0.45, 0.6, 0.42);
  cairo_fill (cr);
}

static void
draw_padlocks (const KsBoard *locks, cairo_t *cr, const KsViewport *viewport, const KsTheme *theme)
{
  KsArea area = ks_viewport_get_visible (viewport, locks);
  double size = MIN (viewport->square * 0.36, MAX_PADLOCK_SIZE);
  double to_corner = viewport->square / 2 - 0.72 * size;

  for (int row = area.row; row < area.row + area.rows; row++)
    for (int column = area.column; column < area.column + area.columns; column++)
      if (ks_locks_contain (locks, (KsSquare){ row, column }))
        {
          KsPoint center = ks_viewport_get_center (viewport, (KsSquare){ row, column });

          ks_cairo_enter_square (cr, (KsPoint){ center.x - to_corner, center.y + to_corner }, size);
          draw_padlock (cr, theme);
          cairo_restore (cr);
        }
}

static void
draw_tint (const KsBoard *locks, cairo_t *cr, const KsViewport *viewport, const KsTheme *theme,
           KsRaster *raster)
{
  const guint32 palette[] = {
    [KS_TILE_LOCKED] =
        ks_color_to_pixel (ks_color_fade (ks_theme_get_color (theme, KS_INK_TEXT), TINT_OPACITY)),
  };

  if (!ks_raster_begin (raster, viewport, locks->rows, locks->columns))
    return;

  for (int y = 0; y < raster->y.length; y++)
    if (!ks_raster_repeat_line (raster, y, 0))
      ks_raster_fill_line (raster, y, 0, ks_board_row (locks, raster->y.squares[y]), palette);
  ks_raster_paint (raster, cr, CAIRO_FORMAT_ARGB32);
}

void
ks_locks_draw (const KsBoard *locks, cairo_t *cr, const KsViewport *viewport, const KsTheme *theme,
               KsRaster *raster)
{
  if (locks == NULL)
    return;

  if (viewport->square >= SMALLEST_SQUARE_FOR_PADLOCKS)
    draw_padlocks (locks, cr, viewport, theme);
  else
    draw_tint (locks, cr, viewport, theme, raster);
}
