/* The line through a route's steps: solid for the first form, dashed in its own way for each other,
 * and dotted from portal to portal. */

#pragma once

#include "ui/draw/route/ks-route-layout.h"

/* Draws nothing, and returns FALSE, if too much of the route is in view for a line. */
gboolean ks_route_line_draw (cairo_t *cr, const KsRouteLayout *layout, double opacity);

/* The same for a thin and faint line through the squares' centres, which a focus is drawn over. */
gboolean ks_route_line_draw_faint (cairo_t *cr, const KsRouteLayout *layout);
