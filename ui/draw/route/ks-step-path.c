#include "ui/draw/route/ks-step-path.h"

#define KNIGHT_REACH 2

/* A jump bows by this part of its length, but by no more than this part of a square, so that it
 * stays on the board. */
#define JUMP_BOW 0.22
#define MAX_JUMP_BOW 0.4

/* Of the time of a step that jumps. Shrinking and growing share the rest. */
#define TIME_TO_PORTAL 0.5
#define SMALLEST_SIZE 0.1

KsArea
ks_step_get_area (const KsStep *step)
{
  return ks_area_extend (ks_area_spanning (step->before.square, ks_step_get_impact (step)),
                         ks_step_get_landing (step));
}

int
ks_step_get_stride (const KsStep *step)
{
  KsSquare landing = ks_step_get_landing (step);
  int line = ks_offset_get_reach (ks_offset_between (step->before.square, landing));
  int jump = ks_offset_get_reach (ks_offset_between (landing, step->position.square));

  return MAX (1, MAX (line, jump) / KNIGHT_REACH);
}

KsCurve
ks_step_path_get_jump (KsPoint entrance, KsPoint exit, double square)
{
  KsCurve jump = { entrance, exit, 0 };

  jump.bow = MIN (JUMP_BOW, MAX_JUMP_BOW * square / ks_curve_get_span (&jump));
  return jump;
}

void
ks_step_path_draw_jump (cairo_t *cr, const KsTheme *theme, const KsCurve *jump, KsColor color,
                        double width, double gap)
{
  KsColor paper = ks_color_fade (ks_theme_get_color (theme, KS_INK_PAPER), color.alpha);
  const double dots[] = { 0, width * 2 };
  double halo = MAX (1, width * 0.25);

  cairo_save (cr);
  cairo_set_line_cap (cr, CAIRO_LINE_CAP_ROUND);
  cairo_set_dash (cr, dots, G_N_ELEMENTS (dots), 0);
  ks_curve_add_backwards (jump, cr, gap);
  ks_cairo_set_color (cr, paper);
  cairo_set_line_width (cr, width + 2 * halo);
  cairo_stroke_preserve (cr);
  ks_cairo_stroke (cr, color, width);

  cairo_set_dash (cr, NULL, 0, 0);
  ks_cairo_add_circle (cr, jump->from, width * KS_JUMP_RING_RADIUS + halo);
  ks_cairo_fill (cr, paper);
  ks_cairo_add_circle (cr, jump->from, width * (KS_JUMP_RING_RADIUS - 0.3));
  ks_cairo_stroke (cr, color, width * 0.6);
  cairo_restore (cr);
}

KsStepPath
ks_step_path_new (const KsStep *step, const KsViewport *viewport)
{
  return (KsStepPath){ ks_viewport_get_center (viewport, step->before.square),
                       ks_viewport_get_center (viewport, ks_step_get_landing (step)),
                       ks_viewport_get_center (viewport, step->position.square) };
}

KsPoint
ks_step_path_follow (const KsStepPath *self, const KsStep *step, double progress, double *size)
{
  const double vanishing = (1 + TIME_TO_PORTAL) / 2;

  *size = 1;
  if (!ks_step_jumps (step))
    return ks_point_mix (self->from, self->to, ks_ease (progress));
  if (progress < TIME_TO_PORTAL)
    return ks_point_mix (self->from, self->landing, ks_ease (progress / TIME_TO_PORTAL));

  *size = MAX (SMALLEST_SIZE, fabs (progress - vanishing) / (1 - vanishing));
  return progress < vanishing ? self->landing : self->to;
}
