#include "ui/draw/board/ks-rulers.h"

#define FONT_SIZE 12.0
#define STRIP_OPACITY 0.96

typedef struct
{
  gboolean is_vertical;
  double thickness;
  double origin; /* of the board, along the ruler */
  double side;   /* of the board, across the ruler */
  double from;   /* Before this lies the other ruler. */
  int first;     /* of the rows or columns in view, counted from 0 */
  int count;
  double spacing; /* that numbers need */
} Ruler;

static gboolean
is_pinned (const Ruler *ruler)
{
  return ruler->side < ruler->thickness;
}

static void
add_strip (cairo_t *cr, const Ruler *ruler, double square)
{
  double start = ruler->origin + ruler->first * square;

  if (!is_pinned (ruler))
    return;

  if (ruler->is_vertical)
    cairo_rectangle (cr, 0, start, ruler->thickness, ruler->count * square);
  else
    cairo_rectangle (cr, start, 0, ruler->count * square, ruler->thickness);
}

static void
draw_numbers (cairo_t *cr, const KsDigits *digits, const Ruler *ruler, double square)
{
  int interval = ks_round_interval (ruler->spacing / square);
  double across = MAX (ruler->side, ruler->thickness) - ruler->thickness / 2;
  gboolean has_room_for_first = (interval - 1) * square >= ruler->spacing;

  for (int number = ruler->first + 1; number <= ruler->first + ruler->count; number++)
    {
      double along = ruler->origin + (number - 0.5) * square;

      if (along < ruler->from || (number % interval != 0 && !(number == 1 && has_room_for_first)))
        continue;

      ks_digits_draw (digits, cr, number, FONT_SIZE,
                      ruler->is_vertical ? (KsPoint){ across, along } : (KsPoint){ along, across });
    }
}

static void
draw_rulers (cairo_t *cr, const KsDigits *digits, const KsTheme *theme, const KsBoard *board,
             const KsViewport *viewport, KsArea visible)
{
  double width = ks_ruler_get_width (board);
  const Ruler rows = {
    .is_vertical = TRUE,
    .thickness = width,
    .origin = viewport->y,
    .side = viewport->x,
    .from = KS_RULER_HEIGHT,
    .first = visible.row,
    .count = visible.rows,
    .spacing = FONT_SIZE + KS_RULER_PADDING,
  };
  const Ruler columns = {
    .thickness = KS_RULER_HEIGHT,
    .origin = viewport->x,
    .side = viewport->y,
    .from = width,
    .first = visible.column,
    .count = visible.columns,
    .spacing = ks_digits_measure (digits, board->columns, FONT_SIZE) + KS_RULER_PADDING,
  };

  add_strip (cr, &rows, viewport->square);
  add_strip (cr, &columns, viewport->square);
  ks_cairo_fill (cr, ks_color_fade (ks_theme_get_color (theme, KS_INK_PAPER), STRIP_OPACITY));

  ks_cairo_set_color (cr, ks_theme_get_color (theme, KS_INK_TEXT));
  draw_numbers (cr, digits, &rows, viewport->square);
  draw_numbers (cr, digits, &columns, viewport->square);
}

void
ks_rulers_draw (cairo_t *cr, const KsDigits *digits, const KsTheme *theme, const KsBoard *board,
                const KsViewport *viewport)
{
  draw_rulers (cr, digits, theme, board, viewport, ks_viewport_get_visible (viewport, board));
}

void
ks_rulers_draw_beside (cairo_t *cr, const KsDigits *digits, const KsTheme *theme,
                       const KsBoard *board, KsArea area, double square)
{
  double width = ks_ruler_get_width (board);
  const KsViewport viewport = {
    .x = width - area.column * square,
    .y = KS_RULER_HEIGHT - area.row * square,
    .square = square,
  };

  cairo_save (cr);
  cairo_translate (cr, -width, -KS_RULER_HEIGHT);
  draw_rulers (cr, digits, theme, board, &viewport, area);
  cairo_restore (cr);
}
