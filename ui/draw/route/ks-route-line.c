#include "ui/draw/route/ks-route-line.h"

#include "ui/draw/route/ks-curve.h"

#define MAX_SEGMENTS KS_SHORT_ROUTE_MOVES

/* A turn that is nearer than this to the one before it is too small to see. */
#define MIN_SEGMENT_LENGTH 4.0

/* The more of the squares in view a route visits, the further it recedes. */
#define SPARSE_OPACITY 0.7
#define CROWDED_OPACITY 0.3

/* An arrow is thinned, down to this width, until its head takes no more than this part of it. */
#define THINNEST_ARROW 2.2
#define LONGEST_HEAD 0.45

#define SQUARE_FOR_ARROWS 10.0
#define SQUARE_FOR_DASHES 10.0

typedef struct
{
  KsCurve curve;
  const KsStep *last; /* of the moves that it stands for */
} Segment;

/* Whether the move @step can lengthen @segment in place of beginning another. */
static gboolean
continues (const KsRouteLayout *layout, const Segment *segment, const KsStep *step)
{
  const KsStep *last = segment->last;

  if (layout->interval == 1 || !ks_position_equal (last->position, step->before))
    return FALSE;

  if (last->before.form == step->before.form &&
      ks_offset_equal (last->action.offset, step->action.offset))
    return !ks_route_layout_is_shared (layout, step->before);

  /* Only when zoomed far out: a corner that is cut must not cross a wall that can be seen. */
  return layout->viewport->square < 1 && ks_curve_get_span (&segment->curve) < MIN_SEGMENT_LENGTH;
}

/* NULL if there would be too many. */
static GArray *
find_segments (const KsRouteLayout *layout)
{
  g_autoptr (GArray) segments = g_array_new (FALSE, TRUE, sizeof (Segment));
  Segment *open = NULL;

  for (guint i = 0; i < layout->steps->len; i++)
    {
      const KsStep *step = ks_route_layout_get_step (layout, i);

      if (step->action.kind != KS_ACTION_MOVE)
        continue;

      if (open == NULL || !continues (layout, open, step))
        {
          if (segments->len == MAX_SEGMENTS)
            return NULL;

          g_array_set_size (segments, segments->len + 1);
          open = &g_array_index (segments, Segment, segments->len - 1);
          open->curve.from = ks_route_layout_locate (layout, step->before);
        }

      open->curve.to = ks_route_layout_locate (layout, step->position);
      open->last = step;
    }

  return g_steal_pointer (&segments);
}

static double
get_halo (const KsRouteLayout *layout)
{
  return MAX (1.25, layout->line_width * 0.3);
}

static void
stroke_halo (cairo_t *cr, const KsRouteLayout *layout, double opacity)
{
  KsColor paper = ks_theme_get_color (layout->scene->theme, KS_INK_PAPER);

  ks_cairo_stroke (cr, ks_color_fade (paper, opacity), layout->line_width + 2 * get_halo (layout));
}

static KsColor
get_form_color (const KsRouteLayout *layout, int form, double opacity)
{
  return ks_color_fade (ks_theme_get_form_color (layout->scene->theme, form), opacity);
}

static void
stroke_core (cairo_t *cr, const KsRouteLayout *layout, int form, double opacity)
{
  const double dashes[] = { layout->line_width * 1.7, layout->line_width * 0.9 };

  cairo_save (cr);
  if (form > 0 && layout->viewport->square >= SQUARE_FOR_DASHES)
    {
      cairo_set_dash (cr, dashes, G_N_ELEMENTS (dashes), 0);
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

/* Keeps an arrow from passing under a mark that it has nothing to do with. */
static KsCurve
bend_around_marks (const KsRouteLayout *layout, const Segment *segment)
{
  const KsStep *step = segment->last;
  KsArea area = ks_area_spanning (step->before.square, step->position.square);
  KsPoint marks[(KS_MAX_REACH + 1) * (KS_MAX_REACH + 1) * KS_MAX_FORMS];
  KsCurve curve = segment->curve;
  int n_marks = 0;

  for (int i = 0; i < area.rows * area.columns; i++)
    for (int form = 0; form < KS_MAX_FORMS; form++)
      {
        KsPosition position = ks_position_at (
            (KsSquare){ area.row + i / area.columns, area.column + i % area.columns }, form);

        if (ks_route_layout_is_visited (layout, position) &&
            !ks_position_equal (position, step->before) &&
            !ks_position_equal (position, step->position))
          marks[n_marks++] = ks_route_layout_locate (layout, position);
      }

  ks_curve_avoid (&curve, marks, n_marks, layout->radius + 2 * layout->line_width);

  return curve;
}

static gboolean
is_under_label (const KsRouteLayout *layout, const KsStep *step, KsPoint point)
{
  return layout->shows_pieces &&
         (ks_point_distance (point, ks_route_layout_locate_badge (layout, step->position)) <
              layout->font_size * 0.8 ||
          (ks_step_transforms (step) &&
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

/* One move, up to the mark that it arrives at. It has its own halo, so that where two cross, the
 * later one passes over the earlier. */
static void
draw_arrow (cairo_t *cr, const KsRouteLayout *layout, const Segment *segment, double opacity)
{
  const KsStep *step = segment->last;
  KsCurve curve = bend_around_marks (layout, segment);
  double gap = find_gap (layout, &curve, step);
  double neck = gap + get_arrow_length (layout) * 0.8;

  ks_curve_add_backwards (&curve, cr, neck);
  stroke_halo (cr, layout, 1);
  add_arrowhead (cr, layout, &curve, gap);
  ks_cairo_stroke (cr, ks_theme_get_color (layout->scene->theme, KS_INK_PAPER),
                   2 * get_halo (layout));

  ks_curve_add_backwards (&curve, cr, neck);
  stroke_core (cr, layout, step->before.form, opacity);
  add_arrowhead (cr, layout, &curve, gap);
  ks_cairo_fill (cr, get_form_color (layout, step->before.form, opacity));
}

/* The widest line that leaves the arrow a shaft between the two marks. */
static double
get_widest_line (const KsRouteLayout *layout, const Segment *segment)
{
  double room = ks_curve_get_span (&segment->curve) - get_halo (layout) -
                ks_route_layout_get_radius (layout, segment->last->before) -
                ks_route_layout_get_radius (layout, segment->last->position);

  return MAX (THINNEST_ARROW, layout->line_width * room * LONGEST_HEAD / get_arrow_length (layout));
}

/* Shows where the piece goes next, even if the move is too short for an arrow. */
static void
frame_destination (cairo_t *cr, const KsRouteLayout *layout, const KsStep *step)
{
  KsPoint center = ks_viewport_get_center (layout->viewport, step->position.square);
  double reach = MAX (layout->viewport->square / 2, layout->font_size * 1.2);

  cairo_rectangle (cr, center.x - reach, center.y - reach, 2 * reach, 2 * reach);
  stroke_halo (cr, layout, 1);
  cairo_rectangle (cr, center.x - reach, center.y - reach, 2 * reach, 2 * reach);
  ks_cairo_stroke (cr, get_form_color (layout, step->before.form, 1), layout->line_width);
}

/* The most emphatic go on top. */
static void
draw_arrows (cairo_t *cr, const KsRouteLayout *layout, GArray *segments)
{
  static const double widths[] = { [KS_EMPHASIS_PLAIN] = 1,
                                   [KS_EMPHASIS_EARLIER] = 0.7,
                                   [KS_EMPHASIS_LATER] = 0.7,
                                   [KS_EMPHASIS_LAST] = 1,
                                   [KS_EMPHASIS_NEXT] = 1.7 };

  cairo_set_line_join (cr, CAIRO_LINE_JOIN_ROUND);
  for (KsEmphasis emphasis = 0; emphasis < G_N_ELEMENTS (widths); emphasis++)
    for (guint i = 0; i < segments->len; i++)
      {
        const Segment *segment = &g_array_index (segments, Segment, i);
        KsRouteLayout weighted = *layout;

        if (ks_focus_get_emphasis (&layout->focus, segment->last->number) != emphasis)
          continue;

        if (emphasis == KS_EMPHASIS_NEXT)
          frame_destination (cr, layout, segment->last);

        weighted.line_width *= widths[emphasis];
        if (layout->focus.follows_piece)
          weighted.line_width = fmin (weighted.line_width, get_widest_line (layout, segment));
        draw_arrow (cr, &weighted, segment, emphasis == KS_EMPHASIS_EARLIER ? 0.6 : 1);
      }
}

/* Adds the segments made in @form, or all of them for -1, joining those that meet. */
static void
add_segments (cairo_t *cr, GArray *segments, int form)
{
  const Segment *previous = NULL;

  for (guint i = 0; i < segments->len; i++)
    {
      const Segment *segment = &g_array_index (segments, Segment, i);

      if (form >= 0 && segment->last->before.form != form)
        continue;

      if (previous == NULL || previous->curve.to.x != segment->curve.from.x ||
          previous->curve.to.y != segment->curve.from.y)
        cairo_move_to (cr, segment->curve.from.x, segment->curve.from.y);
      cairo_line_to (cr, segment->curve.to.x, segment->curve.to.y);
      previous = segment;
    }
}

static void
draw_polyline (cairo_t *cr, const KsRouteLayout *layout, GArray *segments, double opacity)
{
  /* These let Cairo treat level and upright lines as boxes, which is many times faster. */
  cairo_set_line_cap (cr, CAIRO_LINE_CAP_SQUARE);
  cairo_set_line_join (cr, CAIRO_LINE_JOIN_MITER);
  cairo_set_miter_limit (cr, 2);

  add_segments (cr, segments, -1);
  stroke_halo (cr, layout, opacity);

  for (int form = 0; form < layout->scene->board->rules->n_forms; form++)
    {
      add_segments (cr, segments, form);
      stroke_core (cr, layout, form, opacity);
    }
}

/* With few steps numbered, an arrowhead halfway between two numbers gives the direction. */
static void
draw_sparse_arrowheads (cairo_t *cr, const KsRouteLayout *layout)
{
  for (guint i = 0; i < layout->steps->len; i++)
    {
      const KsStep *step = ks_route_layout_get_step (layout, i);
      KsCurve move;
      double gap;

      if (step->action.kind != KS_ACTION_MOVE ||
          step->number % layout->interval != layout->interval / 2 + 1)
        continue;

      move = (KsCurve){ ks_route_layout_locate (layout, step->before),
                        ks_route_layout_locate (layout, step->position), 0 };
      gap = (ks_curve_get_span (&move) - get_arrow_length (layout)) / 2;
      add_arrowhead (cr, layout, &move, gap);
      ks_cairo_fill (cr, get_form_color (layout, step->before.form, 1));
    }
}

gboolean
ks_route_line_draw (cairo_t *cr, const KsRouteLayout *layout, double opacity)
{
  g_autoptr (GArray) segments = layout->is_complete ? find_segments (layout) : NULL;
  gboolean has_marks = !layout->scene->route_is_stale;

  if (segments == NULL)
    return FALSE;

  cairo_save (cr);
  if (has_marks && layout->interval == 1)
    {
      draw_arrows (cr, layout, segments);
    }
  else
    {
      draw_polyline (cr, layout, segments, opacity);
      if (has_marks && layout->viewport->square >= SQUARE_FOR_ARROWS)
        draw_sparse_arrowheads (cr, layout);
    }
  cairo_restore (cr);

  return TRUE;
}

gboolean
ks_route_line_draw_faint (cairo_t *cr, const KsRouteLayout *layout)
{
  KsArea visible = ks_viewport_get_visible (layout->viewport, layout->scene->board);
  double density = layout->steps->len / MAX (1.0, (double) visible.rows * visible.columns);
  KsRouteLayout thin = *layout;
  g_autoptr (GArray) segments = NULL;

  thin.visits = NULL;
  thin.line_width = MAX (1.5, layout->line_width / 2);
  if (!layout->is_complete || (segments = find_segments (&thin)) == NULL)
    return FALSE;

  cairo_save (cr);
  cairo_set_line_join (cr, CAIRO_LINE_JOIN_BEVEL);
  for (int form = 0; form < layout->scene->board->rules->n_forms; form++)
    {
      add_segments (cr, segments, form);
      stroke_core (cr, &thin, form, MAX (SPARSE_OPACITY - density / 2, CROWDED_OPACITY));
    }
  cairo_restore (cr);

  return TRUE;
}
