/* One move of a route as an arrow, and the strokes that it shares with the route's line. */

#pragma once

#include "ui/draw/route/ks-route-layout.h"
#include "ui/draw/route/ks-step-path.h"

/* These two stroke the path: what sets a line off from the tiles, and the line of a @form. */
void ks_arrow_stroke_halo (cairo_t *cr, const KsRouteLayout *layout, double opacity);
void ks_arrow_stroke_core (cairo_t *cr, const KsRouteLayout *layout, int form, double opacity);

/* The arc of a step that jumps. It joins the middles of the portals and has their colour, so that
 * all jumps the same way share one arc, and those of other portals are told from it. */
KsCurve ks_arrow_get_jump (const KsRouteLayout *layout, const KsStep *step);
KsColor ks_arrow_get_jump_color (const KsRouteLayout *layout, const KsStep *step);

/* Draws the move @step, with as much weight as the layout's focus gives it. */
void ks_arrow_draw (cairo_t *cr, const KsRouteLayout *layout, const KsStep *step);

/* Draws only a head, halfway along the move. */
void ks_arrow_draw_head (cairo_t *cr, const KsRouteLayout *layout, const KsStep *step);
