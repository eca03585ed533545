#include "ui/draw/art/ks-pen.h"

#include <stdlib.h>

void
ks_pen_begin (cairo_t *cr)
{
  cairo_save (cr);
  cairo_new_path (cr);
  cairo_scale (cr, 1 / KS_PEN_GRID, 1 / KS_PEN_GRID);
  cairo_set_dash (cr, NULL, 0, 0);
  cairo_set_fill_rule (cr, CAIRO_FILL_RULE_WINDING);
  cairo_set_line_cap (cr, CAIRO_LINE_CAP_ROUND);
  cairo_set_line_join (cr, CAIRO_LINE_JOIN_ROUND);
}

void
ks_pen_end (cairo_t *cr)
{
  cairo_restore (cr);
}

/* Returns the text after the numbers. */
static const char *
read_numbers (const char *text, double *numbers, int count)
{
  for (int i = 0; i < count; i++)
    {
      char *end;

      numbers[i] = (double) strtol (text, &end, 10);
      g_assert (end != text);
      text = end;
    }

  return text;
}

void
ks_pen_path (cairo_t *cr, const char *outline)
{
  double at[6];

  while (*outline != '\0')
    switch (*outline++)
      {
      case 'M':
        outline = read_numbers (outline, at, 2);
        cairo_move_to (cr, at[0], at[1]);
        break;
      case 'L':
        outline = read_numbers (outline, at, 2);
        cairo_line_to (cr, at[0], at[1]);
        break;
      case 'C':
        outline = read_numbers (outline, at, 6);
        cairo_curve_to (cr, at[0], at[1], at[2], at[3], at[4], at[5]);
        break;
      case 'Z':
        cairo_close_path (cr);
        break;
      case ' ':
        break;
      default:
        g_assert_not_reached ();
      }
}

void
ks_pen_circle (cairo_t *cr, double x, double y, double radius)
{
  ks_cairo_add_circle (cr, (KsPoint){ x, y }, radius);
  cairo_close_path (cr);
}

void
ks_pen_box (cairo_t *cr, double x, double y, double width, double height, double radius)
{
  cairo_new_sub_path (cr);
  cairo_arc (cr, x + width - radius, y + radius, radius, -G_PI_2, 0);
  cairo_arc (cr, x + width - radius, y + height - radius, radius, 0, G_PI_2);
  cairo_arc (cr, x + radius, y + height - radius, radius, G_PI_2, G_PI);
  cairo_arc (cr, x + radius, y + radius, radius, G_PI, 3 * G_PI_2);
  cairo_close_path (cr);
}

void
ks_pen_star (cairo_t *cr, int n_points, double outer_radius, double inner_radius)
{
  cairo_new_sub_path (cr);
  for (int i = 0; i < 2 * n_points; i++)
    {
      double angle = G_PI * i / n_points;
      double radius = i % 2 == 0 ? outer_radius : inner_radius;

      cairo_line_to (cr, KS_PEN_CENTER + radius * sin (angle),
                     KS_PEN_CENTER - radius * cos (angle));
    }
  cairo_close_path (cr);
}

void
ks_pen_text (cairo_t *cr, const char *text, const char *families, KsPoint center, double size,
             double max_width)
{
  g_autoptr (PangoLayout) layout = ks_font_new_layout (families, PANGO_WEIGHT_BOLD, KS_PEN_GRID);
  PangoRectangle ink;
  PangoRectangle line;
  double scale;

  pango_layout_set_text (layout, text, -1);
  pango_layout_get_pixel_extents (layout, &ink, &line);
  scale = MIN (size / MAX (ink.height, KS_PEN_GRID), max_width / MAX (ink.width, 1));

  /* Marks such as - and _ differ only in their height on the line. */
  if (ink.height < KS_PEN_GRID / 2)
    center.y += (ink.y + ink.height / 2.0 - line.height / 2.0) * scale * 0.6;

  cairo_save (cr);
  cairo_translate (cr, center.x, center.y);
  cairo_scale (cr, scale, scale);
  cairo_move_to (cr, -ink.x - ink.width / 2.0, -ink.y - ink.height / 2.0);
  pango_cairo_show_layout (cr, layout);
  cairo_new_path (cr);
  cairo_restore (cr);
}
