#include "ui/draw/route/ks-route-line.h"

#include "ui/draw/route/ks-arrow.h"

#define MAX_SEGMENTS KS_SHORT_ROUTE_MOVES

/* A turn that is nearer than this to the one before it is too small to see. */
#define MIN_SEGMENT_LENGTH 4.0

/* The more of the squares in view a route visits, the further it recedes. */
#define SPARSE_OPACITY 0.7
#define CROWDED_OPACITY 0.3

#define SQUARE_FOR_ARROWS 10.0

typedef struct
{
  KsCurve curve;      /* up to the last landing */
  const KsStep *last; /* of the moves that it stands for */
} Segment;

/* Whether the move @step can lengthen @segment in place of beginning another. */
static gboolean
continues (const KsRouteLayout *layout, const Segment *segment, const KsStep *step)
{
  const KsStep *last = segment->last;

  if (layout->interval == 1 || ks_step_jumps (last) ||
      !ks_position_equal (last->position, step->before))
    return FALSE;

  if (last->before.form == step->before.form && ks_offset_equal (last->leap, step->leap))
    return !ks_route_layout_is_shared (layout, step->before);

  /* Only when zoomed far out: a corner that is cut must not cross a wall that can be seen. */
  return layout->viewport->square < 1 && ks_step_get_stride (step) == 1 &&
         ks_curve_get_span (&segment->curve) < MIN_SEGMENT_LENGTH;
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
      KsStepPath path;

      if (step->action.kind != KS_ACTION_MOVE)
        continue;

      path = ks_route_layout_get_path (layout, step);
      if (open == NULL || !continues (layout, open, step))
        {
          if (segments->len == MAX_SEGMENTS)
            return NULL;

          g_array_set_size (segments, segments->len + 1);
          open = &g_array_index (segments, Segment, segments->len - 1);
          open->curve.from = path.from;
        }

      open->curve.to = path.landing;
      open->last = step;
    }

  return g_steal_pointer (&segments);
}

/* The most emphatic go on top. */
static void
draw_arrows (cairo_t *cr, const KsRouteLayout *layout, GArray *segments)
{
  cairo_set_line_join (cr, CAIRO_LINE_JOIN_ROUND);
  for (KsEmphasis emphasis = 0; emphasis <= KS_EMPHASIS_NEXT; emphasis++)
    for (guint i = 0; i < segments->len; i++)
      {
        const KsStep *step = g_array_index (segments, Segment, i).last;

        if (ks_focus_get_emphasis (&layout->focus, step->number) == emphasis)
          ks_arrow_draw (cr, layout, step);
      }
}

static void
draw_jumps (cairo_t *cr, const KsRouteLayout *layout, GArray *segments, double opacity)
{
  for (guint i = 0; i < segments->len; i++)
    {
      const KsStep *step = g_array_index (segments, Segment, i).last;
      KsCurve jump;

      if (!ks_step_jumps (step))
        continue;

      jump = ks_arrow_get_jump (layout, step);
      ks_step_path_draw_jump (cr, layout->scene->theme, &jump,
                              ks_color_fade (ks_arrow_get_jump_color (layout, step), opacity),
                              layout->line_width, 0);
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
  ks_arrow_stroke_halo (cr, layout, opacity);

  for (int form = 0; form < layout->scene->board->rules->n_forms; form++)
    {
      add_segments (cr, segments, form);
      ks_arrow_stroke_core (cr, layout, form, opacity);
    }
  draw_jumps (cr, layout, segments, opacity);
}

/* With few steps numbered, an arrowhead halfway between two numbers gives the direction. */
static void
draw_sparse_arrowheads (cairo_t *cr, const KsRouteLayout *layout)
{
  for (guint i = 0; i < layout->steps->len; i++)
    {
      const KsStep *step = ks_route_layout_get_step (layout, i);

      if (step->action.kind == KS_ACTION_MOVE &&
          step->number % layout->interval == layout->interval / 2 + 1)
        ks_arrow_draw_head (cr, layout, step);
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
  double opacity = MAX (SPARSE_OPACITY - density / 2, CROWDED_OPACITY);
  KsRouteLayout thin = *layout;
  g_autoptr (GArray) segments = NULL;

  thin.visits = NULL;
  thin.shows_signs = FALSE;
  thin.line_width = MAX (1.5, layout->line_width / 2);
  if (!layout->is_complete || (segments = find_segments (&thin)) == NULL)
    return FALSE;

  cairo_save (cr);
  cairo_set_line_join (cr, CAIRO_LINE_JOIN_BEVEL);
  for (int form = 0; form < layout->scene->board->rules->n_forms; form++)
    {
      add_segments (cr, segments, form);
      ks_arrow_stroke_core (cr, &thin, form, opacity);
    }
  draw_jumps (cr, &thin, segments, opacity);
  cairo_restore (cr);

  return TRUE;
}
