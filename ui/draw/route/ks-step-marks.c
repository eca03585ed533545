#include "ui/draw/route/ks-step-marks.h"

#include "ui/draw/route/ks-item-marks.h"
#include "ui/draw/route/ks-shapes.h"

/* The steps without a number get a dot if there is this much room, and there are this few. */
#define SQUARE_FOR_DOTS 9.0
#define MAX_DOTS 300

#define SQUARE_FOR_CURRENT_NUMBER 24.0
#define BURST_RAYS 9

typedef struct
{
  cairo_t *cr;
  const KsRouteLayout *layout;
  const KsDigits *digits;
} Marks;

static KsColor
get_ink (const Marks *marks, KsInk ink)
{
  return ks_theme_get_color (marks->layout->scene->theme, ink);
}

static KsColor
get_form_color (const Marks *marks, int form)
{
  return ks_theme_get_form_color (marks->layout->scene->theme, form);
}

/* A star whose corners between the rays lie at @waist times @radius. */
static void
add_star (cairo_t *cr, KsPoint center, double radius, int rays, double waist)
{
  cairo_new_sub_path (cr);
  for (int i = 0; i < 2 * rays; i++)
    {
      double reach = i % 2 == 0 ? radius : radius * waist;

      cairo_line_to (cr, center.x + reach * sin (i * G_PI / rays),
                     center.y - reach * cos (i * G_PI / rays));
    }
  cairo_close_path (cr);
}

static void
draw_star (const Marks *marks, KsPoint center, double radius, int rays, double waist, KsColor color)
{
  add_star (marks->cr, center, radius + 1.6 / waist, rays, waist);
  ks_cairo_fill (marks->cr, get_ink (marks, KS_INK_PAPER));
  add_star (marks->cr, center, radius, rays, waist);
  ks_cairo_fill (marks->cr, color);
}

/* The sign of a transformation. */
static void
draw_sparkle (const Marks *marks, KsPoint center, double radius, int form)
{
  draw_star (marks, center, radius, 4, 0.42, get_form_color (marks, form));
}

static void
draw_pill (const Marks *marks, KsPoint center, double radius, double stretch, KsColor color)
{
  ks_cairo_add_pill (marks->cr, center, radius + MAX (1, radius * 0.13), stretch);
  ks_cairo_fill (marks->cr, get_ink (marks, KS_INK_PAPER));
  ks_cairo_add_pill (marks->cr, center, radius, stretch);
  ks_cairo_fill (marks->cr, color);
}

static double
get_badge_stretch (const Marks *marks, int number)
{
  double size = marks->layout->font_size;

  return MAX (0, ks_digits_measure (marks->digits, number, size) / 2 - size * 0.48);
}

/* It is hollow for a step that a followed piece has left behind. */
static void
draw_badge (const Marks *marks, const KsStep *step, KsPoint center)
{
  gboolean is_behind =
      marks->layout->focus.follows_piece && step->number < marks->layout->focus.step;
  double stretch = get_badge_stretch (marks, step->moves);
  double size = marks->layout->font_size;
  KsColor color = step->action.kind == KS_ACTION_FIRE ? get_ink (marks, KS_INK_SHOT)
                                                      : get_form_color (marks, step->position.form);

  draw_pill (marks, center, size * 0.72, stretch, color);
  if (is_behind)
    {
      ks_cairo_add_pill (marks->cr, center, size * 0.72 - 1, stretch);
      ks_cairo_fill (marks->cr, get_ink (marks, KS_INK_PAPER));
    }
  ks_cairo_set_color (marks->cr, is_behind ? color : get_ink (marks, KS_INK_PAPER));
  ks_digits_draw (marks->digits, marks->cr, step->moves, size, center);
}

/* The number and the sparkle around a piece. */
static void
draw_labels (const Marks *marks, const KsStep *step)
{
  const KsRouteLayout *layout = marks->layout;

  /* Beside a followed piece it would cover a move, whose colour tells of the change anyway. */
  if (ks_step_transforms (step) &&
      !(layout->focus.follows_piece && ks_route_layout_is_occupied (layout, step->position)))
    draw_sparkle (marks, ks_route_layout_locate_sparkle (layout, step->position),
                  layout->font_size * 0.7, step->position.form);
  if (step->number > 0)
    draw_badge (marks, step, ks_route_layout_locate_number (layout, step->position));
}

static void
draw_small_piece (const Marks *marks, KsSprites *sprites, const KsStep *step, KsPoint center)
{
  double radius = marks->layout->radius;

  ks_cairo_add_pill (marks->cr, center, radius, 0);
  ks_cairo_fill (marks->cr, get_form_color (marks, step->position.form));
  ks_cairo_add_pill (marks->cr, center, radius - MAX (1.5, radius * 0.1), 0);
  ks_cairo_fill (marks->cr, get_ink (marks, KS_INK_PAPER));
  ks_sprites_draw_small_piece (sprites, marks->cr, marks->layout->viewport, step->position.form,
                               center, radius * 1.7);
  draw_labels (marks, step);
}

/* A shot flies to the left of the line, as the piece is about to drive the same way. */
static KsPoint
locate_beside_line (const KsRouteLayout *layout, KsSquare square, KsOffset direction, double along)
{
  KsPoint center = ks_viewport_get_center (layout->viewport, square);
  double side = layout->viewport->square;
  double aside = MAX (side * 0.29, layout->font_size * 1.15);

  return (KsPoint){ center.x + direction.columns * along * side + direction.rows * aside,
                    center.y + direction.rows * along * side - direction.columns * aside };
}

static void
draw_shot (const Marks *marks, const KsStep *step)
{
  const KsRouteLayout *layout = marks->layout;
  KsOffset direction = step->action.offset;
  KsPoint muzzle = locate_beside_line (layout, step->position.square, direction, 0.05);
  KsPoint impact = locate_beside_line (layout, ks_step_get_impact (step), direction, -0.36);
  const double dots[] = { 0, layout->line_width * 1.5 };
  double size = layout->font_size * 0.9;
  double radius = MAX (size * 1.2, ks_digits_measure (marks->digits, step->moves, size) * 0.8);

  cairo_save (marks->cr);
  cairo_move_to (marks->cr, muzzle.x, muzzle.y);
  cairo_line_to (marks->cr, impact.x, impact.y);
  cairo_set_line_cap (marks->cr, CAIRO_LINE_CAP_ROUND);
  cairo_set_dash (marks->cr, dots, G_N_ELEMENTS (dots), 0);
  ks_cairo_stroke (marks->cr, get_ink (marks, KS_INK_SHOT), layout->line_width * 0.85);
  cairo_restore (marks->cr);

  draw_star (marks, impact, radius, BURST_RAYS, 0.7, get_ink (marks, KS_INK_SHOT));
  ks_cairo_set_color (marks->cr, get_ink (marks, KS_INK_PAPER));
  ks_digits_draw (marks->digits, marks->cr, step->moves, size, impact);
}

static gboolean
has_mark (const KsRouteLayout *layout, const KsStep *step)
{
  if (!ks_route_layout_is_marked (layout, step))
    return FALSE;

  return step->action.kind == KS_ACTION_FIRE ||
         !(ks_route_layout_is_occupied (layout, step->position) ||
           ks_route_layout_is_revisited (layout, step));
}

static void
draw_full_mark (const Marks *marks, KsSprites *sprites, const KsStep *step)
{
  KsPoint center = ks_route_layout_locate_number (marks->layout, step->position);
  double size = marks->layout->font_size;

  if (step->action.kind == KS_ACTION_FIRE)
    {
      draw_shot (marks, step);
    }
  else if (ks_route_layout_has_piece (marks->layout, step->position))
    {
      draw_small_piece (marks, sprites, step,
                        ks_route_layout_locate (marks->layout, step->position));
    }
  else
    {
      draw_badge (marks, step, center);
      /* Where two numbers share a small square, it would cover the other one. */
      if (ks_step_transforms (step) && !(marks->layout->focus.follows_piece &&
                                         ks_route_layout_is_shared (marks->layout, step->position)))
        draw_sparkle (marks,
                      (KsPoint){ center.x - size * 0.8 - get_badge_stretch (marks, step->moves),
                                 center.y + size * 0.8 },
                      size * 0.5, step->position.form);
    }
}

static void
draw_dot (const Marks *marks, const KsStep *step)
{
  const KsRouteLayout *layout = marks->layout;
  KsPoint center = ks_route_layout_locate (layout, step->position);
  double radius = layout->line_width;

  if (step->action.kind == KS_ACTION_FIRE)
    draw_star (marks, ks_viewport_get_center (layout->viewport, ks_step_get_impact (step)),
               radius * 1.7, BURST_RAYS, 0.6, get_ink (marks, KS_INK_SHOT));
  else if (ks_step_transforms (step))
    draw_sparkle (marks, center, radius * 2.2, step->position.form);
  else if (layout->scene->board->rules->n_forms > 1)
    draw_pill (marks, center, radius, 0, get_form_color (marks, step->position.form));
}

static gboolean
is_clear_of (GArray *taken, KsPoint point, double width, double height)
{
  for (guint i = 0; i < taken->len; i++)
    {
      KsPoint other = g_array_index (taken, KsPoint, i);

      if (fabs (other.x - point.x) < width && fabs (other.y - point.y) < height)
        return FALSE;
    }

  return TRUE;
}

/* Only the steps that reach a round number, and of those the ones that cover no other, nor the
 * goal. */
static void
draw_sparse_badges (const Marks *marks)
{
  const KsRouteLayout *layout = marks->layout;
  g_autoptr (GArray) taken = g_array_new (FALSE, FALSE, sizeof (KsPoint));
  KsPoint goal = ks_viewport_get_center (layout->viewport, layout->scene->board->goal);
  double height = layout->font_size * 2;

  g_array_append_val (taken, goal);
  for (guint i = 0; i < layout->steps->len; i++)
    {
      const KsStep *step = ks_route_layout_get_step (layout, i);
      KsPoint center;

      if (step->moves % layout->interval >= step->cost || !has_mark (layout, step))
        continue;

      center = step->action.kind == KS_ACTION_FIRE
                   ? ks_viewport_get_center (layout->viewport, ks_step_get_impact (step))
                   : ks_route_layout_locate (layout, step->position);
      if (is_clear_of (taken, center, height + 2 * get_badge_stretch (marks, step->moves), height))
        {
          draw_badge (marks, step, center);
          g_array_append_val (taken, center);
        }
    }
}

/* A glow under the step's mark, which is numbered however few the others are. */
static void
point_out (const Marks *marks, KsSprites *sprites, int number)
{
  const KsRouteLayout *layout = marks->layout;
  KsStep step = ks_route_get_step (layout->scene->route, number);
  KsPoint center = ks_route_layout_locate (layout, step.position);
  double radius = ks_route_layout_get_radius (layout, step.position) + layout->font_size * 0.6;

  ks_cairo_add_pill (marks->cr, center, radius,
                     layout->shows_pieces ? 0 : get_badge_stretch (marks, step.moves));
  ks_cairo_fill (marks->cr, ks_color_fade (get_form_color (marks, step.position.form), 0.45));
  if (step.action.kind == KS_ACTION_FIRE || !ks_route_layout_is_occupied (layout, step.position))
    draw_full_mark (marks, sprites, &step);
}

void
ks_step_marks_draw (cairo_t *cr, const KsRouteLayout *layout, KsSprites *sprites,
                    const KsDigits *digits)
{
  const Marks marks = { cr, layout, digits };
  gboolean has_dots = layout->viewport->square >= SQUARE_FOR_DOTS && layout->steps->len <= MAX_DOTS;

  for (guint i = 0; i < layout->steps->len && (has_dots || layout->interval == 1); i++)
    {
      const KsStep *step = ks_route_layout_get_step (layout, i);

      if (!has_mark (layout, step))
        continue;

      if (layout->interval == 1)
        draw_full_mark (&marks, sprites, step);
      else
        draw_dot (&marks, step);
    }

  if (layout->interval > 1)
    draw_sparse_badges (&marks);
  ks_item_marks_draw_events (cr, layout);
  for (int i = 0; i < layout->scene->playhead.n_pointed; i++)
    point_out (&marks, sprites, layout->scene->playhead.pointed[i]);
}

void
ks_step_marks_draw_current (cairo_t *cr, const KsRouteLayout *layout, const KsDigits *digits)
{
  const Marks marks = { cr, layout, digits };

  /* A shot has its number where it lands. */
  if ((layout->viewport->square >= SQUARE_FOR_CURRENT_NUMBER || layout->focus.follows_piece) &&
      layout->current.action.kind != KS_ACTION_FIRE)
    draw_labels (&marks, &layout->current);
  ks_item_marks_draw_held (cr, layout, digits);
}
