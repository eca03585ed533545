#include "ui/draw/route/ks-curve.h"

#define N_SAMPLES 16
#define SHORTEST_SPAN 1e-6

/* Weights that keep an arrow straight unless bowing clearly helps. */
#define BOW_COST 1.5
#define INTRUSION_COST 2.0

/* The curve is a quadratic Bézier. */
static KsPoint
get_control (const KsCurve *self)
{
  KsPoint middle = ks_point_mix (self->from, self->to, 0.5);

  return (KsPoint){ middle.x + 2 * self->bow * (self->to.y - self->from.y),
                    middle.y - 2 * self->bow * (self->to.x - self->from.x) };
}

static KsPoint
get_point (const KsCurve *self, double part)
{
  KsPoint control = get_control (self);

  return ks_point_mix (ks_point_mix (self->from, control, part),
                       ks_point_mix (control, self->to, part), part);
}

/* Looks only at the @share of the curve that is beside @obstacle. */
static double
measure_intrusion (const KsCurve *self, KsPoint obstacle, double clearance, double share)
{
  double span = ks_curve_get_span (self);
  double beside = ((obstacle.x - self->from.x) * (self->to.x - self->from.x) +
                   (obstacle.y - self->from.y) * (self->to.y - self->from.y)) /
                  (span * span);
  double first = CLAMP (beside - share / 2, 0, 1 - share);
  double nearest = clearance;

  for (int i = 1; i < N_SAMPLES; i++)
    {
      KsPoint point = get_point (self, first + share * i / N_SAMPLES);

      nearest = fmin (nearest, ks_point_distance (point, obstacle));
    }

  return 1 - nearest / clearance;
}

void
ks_curve_avoid (KsCurve *self, const KsPoint *obstacles, int n_obstacles, double clearance,
                double share)
{
  static const double bows[] = { 0, 0.06, -0.06, 0.12, -0.12, 0.18, -0.18, 0.25, -0.25 };
  double least_cost = G_MAXDOUBLE;
  double least_bow = self->bow;

  for (gsize i = 0; i < G_N_ELEMENTS (bows) && fabs (bows[i]) * BOW_COST < least_cost; i++)
    {
      KsCurve candidate = { self->from, self->to, bows[i] * share };
      double cost = fabs (bows[i]) * BOW_COST;

      if (fabs (candidate.bow) < least_bow)
        continue;

      for (int j = 0; j < n_obstacles; j++)
        cost += INTRUSION_COST * measure_intrusion (&candidate, obstacles[j], clearance, share);

      if (cost < least_cost)
        {
          least_cost = cost;
          self->bow = candidate.bow;
        }
    }
}

double
ks_curve_get_span (const KsCurve *self)
{
  return MAX (SHORTEST_SPAN, ks_point_distance (self->from, self->to));
}

static double
get_part_before_end (const KsCurve *self, double distance)
{
  return 1 - distance / (ks_curve_get_span (self) * hypot (1, 3 * self->bow));
}

KsPoint
ks_curve_back_off (const KsCurve *self, double distance)
{
  return get_point (self, get_part_before_end (self, distance));
}

void
ks_curve_add_backwards (const KsCurve *self, cairo_t *cr, double distance)
{
  double part = get_part_before_end (self, distance);
  KsPoint start = get_point (self, part);
  KsPoint control = ks_point_mix (self->from, get_control (self), part);
  KsPoint first = ks_point_mix (start, control, 2.0 / 3);
  KsPoint second = ks_point_mix (self->from, control, 2.0 / 3);

  cairo_move_to (cr, start.x, start.y);
  if (self->bow == 0)
    cairo_line_to (cr, self->from.x, self->from.y);
  else
    cairo_curve_to (cr, first.x, first.y, second.x, second.y, self->from.x, self->from.y);
}
