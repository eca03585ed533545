/* Short forms of common calls to Cairo. */

#pragma once

#include "ui/draw/ks-theme.h"
#include "ui/draw/ks-viewport.h"

#include <cairo.h>

static inline void
ks_cairo_set_color (cairo_t *cr, KsColor color)
{
  cairo_set_source_rgba (cr, color.red, color.green, color.blue, color.alpha);
}

static inline void
ks_cairo_fill (cairo_t *cr, KsColor color)
{
  ks_cairo_set_color (cr, color);
  cairo_fill (cr);
}

static inline void
ks_cairo_stroke (cairo_t *cr, KsColor color, double width)
{
  ks_cairo_set_color (cr, color);
  cairo_set_line_width (cr, width);
  cairo_stroke (cr);
}

static inline void
ks_cairo_add_circle (cairo_t *cr, KsPoint center, double radius)
{
  cairo_new_sub_path (cr);
  cairo_arc (cr, center.x, center.y, radius, 0, 2 * G_PI);
}

/* Makes the art's unit square one of @size around @center. Pair it with cairo_restore(). */
static inline void
ks_cairo_enter_square (cairo_t *cr, KsPoint center, double size)
{
  cairo_save (cr);
  cairo_translate (cr, center.x - size / 2, center.y - size / 2);
  cairo_scale (cr, size, size);
}

static inline gboolean
ks_cairo_is_vector (cairo_t *cr)
{
  return cairo_surface_get_type (cairo_get_target (cr)) != CAIRO_SURFACE_TYPE_IMAGE;
}
