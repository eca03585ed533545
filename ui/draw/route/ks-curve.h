/* The path of one arrow: straight, or bowed to get around what stands in its way. */

#pragma once

#include "ui/draw/ks-cairo.h"

typedef struct
{
  KsPoint from;
  KsPoint to;
  double bow; /* how far its middle is to the left of the straight line, as a part of that line */
} KsCurve;

/* Bows @self as little as keeps it @clearance away from @obstacles, or as nearly as it can.
 * It swerves no further than a curve with this @share of its length would, and no less than it
 * does. */
void ks_curve_avoid (KsCurve *self, const KsPoint *obstacles, int n_obstacles, double clearance,
                     double share);

/* From end to end, in a straight line. It is never 0. */
double ks_curve_get_span (const KsCurve *self);

/* The point that lies about @distance before the end. */
KsPoint ks_curve_back_off (const KsCurve *self, double distance);

/* Adds the curve to the path, backwards from @distance before its end. */
void ks_curve_add_backwards (const KsCurve *self, cairo_t *cr, double distance);
