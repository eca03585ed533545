#include "ui/draw/route/ks-arrow.h"

#include "ui/draw/art/ks-art.h"

/* An arrow is thinned, down to this width, until its head takes no more than this part of it. */
#define THINNEST_ARROW 2.2
#define LONGEST_HEAD 0.45

#define SQUARE_FOR_DASHES 10.0

/* In squares. A longer arrow swerves no further than one of this length, lest it seem to take
 * another row. */
#define LONGEST_BEND 2.3

/* The least bow of a leap that could be taken for a ride, in squares. */
#define HOP_HEIGHT 0.2

/* In widths of the line. */
static const struct
{
  int count;
  double lengths[4];
} dashes[KS_MAX_FORMS] = {
  { 0, { 0 } },
  { 2, { 1.7, 0.9 } },
  { 2, { 4.5, 0.9 } },
  { 2, { 0.6, 0.6 } },
  { 4, { 3, 0.7, 0.7, 0.7 } },
  { 2, { 2.8, 2 } },
  { 4, { 0.7, 0.6, 0.7, 1.8 } },
  { 4, { 1.8, 0.5, 1.8, 1.8 } },
};

static double
get_halo (const KsRouteLayout *layout)
{
  return MAX (1.25, layout->line_width * 0.3);
}

void
ks_arrow_stroke_halo (cairo_t *cr, const KsRouteLayout *layout, double opacity)
{
  KsColor paper = ks_theme_get_color (layout->scene->theme, KS_INK_PAPER);

  ks_cairo_stroke (cr, ks_color_fade (paper, opacity), layout->line_width + 2 * get_halo (layout));
}

static KsColor
get_form_color (const KsRouteLayout *layout, int form, double opacity)
{
  return ks_color_fade (ks_theme_get_form_color (layout->scene->theme, form), opacity);
}

void
ks_arrow_stroke_core (cairo_t *cr, const KsRouteLayout *layout, int form, double opacity)
{
  double lengths[G_N_ELEMENTS (dashes[form].lengths)];

  for (gsize i = 0; i < G_N_ELEMENTS (lengths); i++)
    lengths[i] = dashes[form].lengths[i] * layout->line_width;

  cairo_save (cr);
  if (form > 0 && layout->viewport->square >= SQUARE_FOR_DASHES)
    {
      cairo_set_dash (cr, lengths, dashes[form].count, 0);
      cairo_set_line_cap (cr, CAIRO_LINE_CAP_BUTT);
    }
  ks_cairo_stroke (cr, get_form_color (layout, form, opacity), layout->line_width);
  cairo_restore (cr);
}

static double
get_arrow_length (const KsRouteLayout *layout)
{
  return layout->line_width * 2.7;
}

/* Its tip is @gap before the end of @curve. */
static void
add_arrowhead (cairo_t *cr, const KsRouteLayout *layout, const KsCurve *curve, double gap)
{
  KsPoint tip = ks_curve_back_off (curve, gap);
  KsPoint base = ks_curve_back_off (curve, gap + get_arrow_length (layout));
  KsPoint wing = { (tip.y - base.y) * 0.56, (base.x - tip.x) * 0.56 };

  cairo_move_to (cr, tip.x, tip.y);
  cairo_line_to (cr, base.x + wing.x, base.y + wing.y);
  cairo_line_to (cr, base.x - wing.x, base.y - wing.y);
  cairo_close_path (cr);
}

/* Whether it leaps over squares of its row, column or diagonal, as a ride passes through them. */
static gboolean
hops (const KsStep *step)
{
  KsOffset leap = step->leap;

  return ks_offset_get_reach (leap) > 1 &&
         (leap.rows == 0 || leap.columns == 0 || ABS (leap.rows) == ABS (leap.columns));
}

/* Whether another move joins the same two marks the other way, as only a player's can. */
static gboolean
is_taken_back (const KsRouteLayout *layout, const KsStep *step)
{
  for (guint i = 0; i < layout->steps->len; i++)
    {
      const KsStep *other = ks_route_layout_get_step (layout, i);

      if (other != step && ks_position_equal (other->before, step->position) &&
          ks_position_equal (other->position, step->before))
        return !ks_step_jumps (step);
    }

  return FALSE;
}

/* Keeps an arrow from passing under a mark that it has nothing to do with. */
static KsCurve
bend_around_marks (const KsRouteLayout *layout, const KsStep *step, const KsStepPath *path)
{
  KsSquare landing = ks_step_get_landing (step);
  KsArea area = ks_area_spanning (step->before.square, landing);
  g_autoptr (GArray) marks = g_array_new (FALSE, FALSE, sizeof (KsPoint));
  KsCurve curve = { path->from, path->landing, 0 };
  gboolean is_retraced = is_taken_back (layout, step);

  /* A bow would take a ride or a skid off its squares. The marks make way for it instead. */
  if (ks_step_count_leaps (step) > 1 && !is_retraced)
    return curve;
  if (hops (step) || is_retraced)
    curve.bow = HOP_HEIGHT / sqrt (ks_square_distance_squared (step->before.square, landing));

  /* Each keeps to its own left. */
  if (is_retraced)
    return curve;

  for (guint i = 0; i < layout->steps->len; i++)
    {
      const KsStep *other = ks_route_layout_get_step (layout, i);
      KsPoint mark;

      if (!ks_area_contains (area, other->position.square) ||
          !ks_route_layout_is_last_visit (layout, other) ||
          ks_position_equal (other->position, step->before) ||
          ks_position_equal (other->position, step->position))
        continue;

      mark = ks_route_layout_locate (layout, other->position);
      g_array_append_val (marks, mark);
    }

  ks_curve_avoid (
      &curve, (const KsPoint *) marks->data, (int) marks->len,
      layout->radius + 2 * layout->line_width,
      MIN (1, LONGEST_BEND / sqrt (ks_square_distance_squared (step->before.square, landing))));

  return curve;
}

static gboolean
is_under_label (const KsRouteLayout *layout, const KsStep *step, KsPoint point)
{
  return (layout->shows_pieces || ks_route_layout_is_on_sign (layout, step->position)) &&
         (ks_point_distance (point, ks_route_layout_locate_number (layout, step->position)) <
              layout->font_size * 0.8 ||
          (ks_step_transforms (step) && ks_route_layout_has_piece (layout, step->position) &&
           ks_point_distance (point, ks_route_layout_locate_sparkle (layout, step->position)) <
               layout->font_size * 0.6));
}

/* How far short of its end an arrow must stop for its head to show. */
static double
find_gap (const KsRouteLayout *layout, const KsCurve *curve, const KsStep *step)
{
  double gap = ks_route_layout_get_radius (layout, step->position) + get_halo (layout);
  double most = ks_curve_get_span (curve) - get_arrow_length (layout);

  while (gap < most && is_under_label (layout, step, ks_curve_back_off (curve, gap)))
    gap += 1;

  return MIN (gap, most);
}

static void
draw_head_halo (cairo_t *cr, const KsRouteLayout *layout, const KsCurve *curve, double gap)
{
  add_arrowhead (cr, layout, curve, gap);
  ks_cairo_stroke (cr, ks_theme_get_color (layout->scene->theme, KS_INK_PAPER),
                   2 * get_halo (layout));
}

/* It has its own halo, so that where two cross, the later one passes over the earlier. */
static void
draw_arrow (cairo_t *cr, const KsRouteLayout *layout, const KsCurve *curve, double gap, int form,
            double opacity)
{
  double neck = gap + get_arrow_length (layout) * 0.8;

  /* A short move among long ones, on tiny squares. The marks at its ends cover it. */
  if (layout->viewport->square < KS_SQUARE_FOR_FOCUS &&
      ks_curve_get_span (curve) < 2 * layout->radius)
    return;

  ks_curve_add_backwards (curve, cr, neck);
  ks_arrow_stroke_halo (cr, layout, 1);
  draw_head_halo (cr, layout, curve, gap);

  ks_curve_add_backwards (curve, cr, neck);
  ks_arrow_stroke_core (cr, layout, form, opacity);
  add_arrowhead (cr, layout, curve, gap);
  ks_cairo_fill (cr, get_form_color (layout, form, opacity));
}

/* Chevrons on each square that the piece skids off, or a bead on each that a ride of long leaps
 * touches. */
static void
draw_passed_squares (cairo_t *cr, const KsRouteLayout *layout, const KsStep *step,
                     const KsStepPath *path, double opacity)
{
  KsArea visible = ks_viewport_get_visible (layout->viewport, layout->scene->board);
  KsColor color = get_form_color (layout, step->before.form, opacity);
  double width = layout->line_width;
  int n_leaps = ks_step_count_leaps (step);

  for (int i = 1; i < n_leaps; i++)
    {
      KsSquare square = ks_square_add (step->before.square, ks_offset_scale (step->leap, i));
      KsPoint point = ks_point_mix (path->from, path->landing, (double) i / n_leaps);

      if (!ks_area_contains (visible, square))
        continue;

      cairo_save (cr);
      cairo_translate (cr, point.x, point.y);
      cairo_rotate (cr, atan2 (path->landing.y - path->from.y, path->landing.x - path->from.x));
      if (i >= n_leaps - step->skids)
        for (int tip = 0; tip <= 1; tip++)
          {
            cairo_move_to (cr, (tip * 1.7 - 1.6) * width, -1.6 * width);
            cairo_rel_line_to (cr, 1.5 * width, 1.6 * width);
            cairo_rel_line_to (cr, -1.5 * width, 1.6 * width);
          }
      else if (ks_offset_get_reach (step->leap) > 1)
        ks_cairo_add_circle (cr, (KsPoint){ 0, 0 }, width * 0.7);
      cairo_set_line_cap (cr, CAIRO_LINE_CAP_ROUND);
      ks_cairo_stroke (cr, color, width * 0.65);
      cairo_restore (cr);
    }
}

KsCurve
ks_arrow_get_jump (const KsRouteLayout *layout, const KsStep *step)
{
  KsStepPath path = ks_step_path_new (step, layout->viewport);

  return ks_step_path_get_jump (path.landing, path.to, layout->viewport->square);
}

KsColor
ks_arrow_get_jump_color (const KsRouteLayout *layout, const KsStep *step)
{
  const KsBoard *board = ks_route_get_board (layout->scene->route);

  return ks_art_get_sign_color (layout->scene->theme, board->rules,
                                ks_board_get (board, step->position.square));
}

static void
draw_jump (cairo_t *cr, const KsRouteLayout *layout, const KsStep *step, double opacity)
{
  KsCurve jump = ks_arrow_get_jump (layout, step);
  KsColor color = ks_color_fade (ks_arrow_get_jump_color (layout, step), opacity);
  double gap = layout->shows_signs && ks_route_layout_is_shared (layout, step->position)
                   ? layout->viewport->square * KS_SIGN_RADIUS
                   : find_gap (layout, &jump, step);

  ks_step_path_draw_jump (cr, layout->scene->theme, &jump, color, layout->line_width,
                          gap + get_arrow_length (layout));
  draw_head_halo (cr, layout, &jump, gap);
  add_arrowhead (cr, layout, &jump, gap);
  ks_cairo_fill (cr, color);
}

/* The widest line that leaves the arrow a shaft between the two marks. */
static double
get_widest_line (const KsRouteLayout *layout, const KsStep *step, const KsStepPath *path)
{
  double room = ks_point_distance (path->from, path->landing) - get_halo (layout) -
                ks_route_layout_get_radius (layout, step->before) -
                ks_route_layout_get_radius (layout, step->position);

  return MAX (THINNEST_ARROW, layout->line_width * room * LONGEST_HEAD / get_arrow_length (layout));
}

/* Shows where the piece goes next, even if the move is too short for an arrow. */
static void
frame_destination (cairo_t *cr, const KsRouteLayout *layout, const KsStep *step)
{
  KsPoint center = ks_viewport_get_center (layout->viewport, step->position.square);
  double reach = MAX (layout->viewport->square / 2, layout->font_size * 1.2);

  cairo_rectangle (cr, center.x - reach, center.y - reach, 2 * reach, 2 * reach);
  ks_arrow_stroke_halo (cr, layout, 1);
  cairo_rectangle (cr, center.x - reach, center.y - reach, 2 * reach, 2 * reach);
  ks_cairo_stroke (cr, get_form_color (layout, step->before.form, 1), layout->line_width);
}

void
ks_arrow_draw (cairo_t *cr, const KsRouteLayout *layout, const KsStep *step)
{
  static const double widths[] = { [KS_EMPHASIS_PLAIN] = 1,
                                   [KS_EMPHASIS_EARLIER] = 0.7,
                                   [KS_EMPHASIS_LATER] = 0.7,
                                   [KS_EMPHASIS_LAST] = 1,
                                   [KS_EMPHASIS_NEXT] = 1.7 };
  KsEmphasis emphasis = ks_focus_get_emphasis (&layout->focus, step->number);
  double opacity = emphasis == KS_EMPHASIS_EARLIER ? 0.6 : 1;
  KsStepPath path = ks_route_layout_get_path (layout, step);
  KsRouteLayout weighted = *layout;
  KsStepPath shown = path;
  KsCurve curve;
  double gap;

  if (emphasis == KS_EMPHASIS_NEXT)
    frame_destination (cr, layout, step);

  weighted.line_width *= widths[emphasis];
  if (layout->focus.follows_piece)
    weighted.line_width = fmin (weighted.line_width, get_widest_line (layout, step, &path));
  if (ks_route_layout_is_on_sign (layout, step->before))
    shown.from = ks_curve_back_off (&(KsCurve){ path.landing, path.from, 0 },
                                    ks_route_layout_get_radius (layout, step->before));
  curve = bend_around_marks (&weighted, step, &shown);
  gap = ks_step_jumps (step) ? weighted.line_width * KS_JUMP_RING_RADIUS + get_halo (&weighted)
                             : find_gap (&weighted, &curve, step);

  draw_arrow (cr, &weighted, &curve, gap, step->before.form, opacity);
  if (layout->shows_signs)
    draw_passed_squares (cr, &weighted, step, &path, opacity);
  if (ks_step_jumps (step))
    draw_jump (cr, &weighted, step, opacity);
}

void
ks_arrow_draw_head (cairo_t *cr, const KsRouteLayout *layout, const KsStep *step)
{
  KsStepPath path = ks_route_layout_get_path (layout, step);
  KsCurve move = { path.from, path.landing, 0 };

  add_arrowhead (cr, layout, &move, (ks_curve_get_span (&move) - get_arrow_length (layout)) / 2);
  ks_cairo_fill (cr, get_form_color (layout, step->before.form, 1));
}
