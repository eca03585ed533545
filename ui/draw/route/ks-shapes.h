/* Outlines that several marks share. Each is added to the path. */

#pragma once

#include "ui/draw/ks-cairo.h"

/* A circle, drawn out sideways by @stretch on each side. */
static inline void
ks_cairo_add_pill (cairo_t *cr, KsPoint center, double radius, double stretch)
{
  cairo_new_sub_path (cr);
  cairo_arc (cr, center.x + stretch, center.y, radius, -G_PI_2, G_PI_2);
  cairo_arc (cr, center.x - stretch, center.y, radius, G_PI_2, 3 * G_PI_2);
  cairo_close_path (cr);
}
