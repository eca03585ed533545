#include "ui/draw/route/ks-step-marks.h"

#include <math.h>

/* The steps without a number get a dot if there is this much room, and there are this few. */
#define SQUARE_FOR_DOTS 9.0
#define MAX_DOTS 300

#define SQUARE_FOR_CURRENT_NUMBER 24.0
#define BURST_RAYS 9

typedef struct
{
  cairo_t *cr;
  const KsOverlay *overlay;
  const KsDigits *digits;
} Pen;

static KsColor
get_ink (const Pen *pen, KsInk ink)
{
  return ks_theme_get_color (pen->overlay->scene->theme, ink);
}

static KsColor
get_form_color (const Pen *pen, int form)
{
  return ks_theme_get_form_color (pen->overlay->scene->theme, form);
}

static void
fill (const Pen *pen, KsColor color)
{
  ks_cairo_set_color (pen->cr, color);
  cairo_fill (pen->cr);
}

/* A circle, drawn out sideways by @stretch on each side. */
static void
add_pill (cairo_t *cr, KsPoint center, double radius, double stretch)
{
  cairo_new_sub_path (cr);
  cairo_arc (cr, center.x + stretch, center.y, radius, -G_PI_2, G_PI_2);
  cairo_arc (cr, center.x - stretch, center.y, radius, G_PI_2, 3 * G_PI_2);
  cairo_close_path (cr);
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
draw_star (const Pen *pen, KsPoint center, double radius, int rays, double waist, KsColor color)
{
  add_star (pen->cr, center, radius + 1.6 / waist, rays, waist);
  fill (pen, get_ink (pen, KS_INK_PAPER));
  add_star (pen->cr, center, radius, rays, waist);
  fill (pen, color);
}

/* The sign of a transformation. */
static void
draw_sparkle (const Pen *pen, KsPoint center, double radius, int form)
{
  draw_star (pen, center, radius, 4, 0.42, get_form_color (pen, form));
}

static void
draw_pill (const Pen *pen, KsPoint center, double radius, double stretch, KsColor color)
{
  add_pill (pen->cr, center, radius + MAX (1, radius * 0.13), stretch);
  fill (pen, get_ink (pen, KS_INK_PAPER));
  add_pill (pen->cr, center, radius, stretch);
  fill (pen, color);
}

static void
draw_digits (const Pen *pen, int number, double size, KsPoint center)
{
  ks_cairo_set_color (pen->cr, get_ink (pen, KS_INK_PAPER));
  ks_digits_draw (pen->digits, pen->cr, number, size, center);
}

static double
get_badge_stretch (const Pen *pen, int number)
{
  double size = pen->overlay->font_size;

  return MAX (0, ks_digits_measure (pen->digits, number, size) / 2 - size * 0.48);
}

static void
draw_badge (const Pen *pen, const KsStep *step, KsPoint center)
{
  double size = pen->overlay->font_size;
  KsColor color = step->action.kind == KS_ACTION_FIRE ? get_ink (pen, KS_INK_SHOT)
                                                      : get_form_color (pen, step->position.form);

  draw_pill (pen, center, size * 0.72, get_badge_stretch (pen, step->number), color);
  draw_digits (pen, step->number, size, center);
}

/* The number and the sparkle around a piece. */
static void
draw_trimmings (const Pen *pen, const KsStep *step)
{
  const KsOverlay *overlay = pen->overlay;

  if (ks_step_transforms (step))
    draw_sparkle (pen, ks_overlay_locate_sparkle (overlay, step->position),
                  overlay->font_size * 0.7, step->position.form);
  if (step->number > 0)
    draw_badge (pen, step, ks_overlay_locate_badge (overlay, step->position));
}

static void
draw_token (const Pen *pen, KsSprites *sprites, const KsStep *step, KsPoint center)
{
  double radius = pen->overlay->radius;

  add_pill (pen->cr, center, radius, 0);
  fill (pen, get_form_color (pen, step->position.form));
  add_pill (pen->cr, center, radius - MAX (1.5, radius * 0.1), 0);
  fill (pen, get_ink (pen, KS_INK_PAPER));
  ks_sprites_draw_small_piece (sprites, pen->cr, pen->overlay->viewport, step->position.form,
                               center, radius * 1.7);
  draw_trimmings (pen, step);
}

/* A shot flies to the left of the line, as the piece is about to drive the same way. */
static KsPoint
locate_in_lane (const KsOverlay *overlay, KsSquare square, KsOffset direction, double along)
{
  KsPoint center = ks_viewport_get_center (overlay->viewport, square);
  double side = overlay->viewport->square;
  double aside = MAX (side * 0.29, overlay->font_size * 1.15);

  return (KsPoint){ center.x + direction.columns * along * side + direction.rows * aside,
                    center.y + direction.rows * along * side - direction.columns * aside };
}

static void
draw_shot (const Pen *pen, const KsStep *step)
{
  const KsOverlay *overlay = pen->overlay;
  KsOffset direction = step->action.offset;
  KsPoint muzzle = locate_in_lane (overlay, step->position.square, direction, 0.05);
  KsPoint impact = locate_in_lane (overlay, ks_step_get_impact (step), direction, -0.36);
  const double dots[] = { 0, overlay->line_width * 1.5 };
  double size = overlay->font_size * 0.9;
  double radius = MAX (size * 1.2, ks_digits_measure (pen->digits, step->number, size) * 0.8);

  cairo_save (pen->cr);
  cairo_move_to (pen->cr, muzzle.x, muzzle.y);
  cairo_line_to (pen->cr, impact.x, impact.y);
  cairo_set_line_cap (pen->cr, CAIRO_LINE_CAP_ROUND);
  cairo_set_dash (pen->cr, dots, G_N_ELEMENTS (dots), 0);
  cairo_set_line_width (pen->cr, overlay->line_width * 0.85);
  ks_cairo_set_color (pen->cr, get_ink (pen, KS_INK_SHOT));
  cairo_stroke (pen->cr);
  cairo_restore (pen->cr);

  draw_star (pen, impact, radius, BURST_RAYS, 0.7, get_ink (pen, KS_INK_SHOT));
  draw_digits (pen, step->number, size, impact);
}

static gboolean
has_mark (const KsOverlay *overlay, const KsStep *step)
{
  return step->action.kind == KS_ACTION_FIRE ||
         !(ks_overlay_is_occupied (overlay, step->position) ||
           ks_overlay_is_revisited (overlay, step));
}

static void
draw_full_mark (const Pen *pen, KsSprites *sprites, const KsStep *step)
{
  KsPoint center = ks_overlay_locate (pen->overlay, step->position);
  double size = pen->overlay->font_size;

  if (step->action.kind == KS_ACTION_FIRE)
    {
      draw_shot (pen, step);
    }
  else if (pen->overlay->shows_pieces)
    {
      draw_token (pen, sprites, step, center);
    }
  else
    {
      draw_badge (pen, step, center);
      if (ks_step_transforms (step))
        draw_sparkle (pen, (KsPoint){ center.x - size * 0.8, center.y + size * 0.8 }, size * 0.5,
                      step->position.form);
    }
}

static void
draw_dot (const Pen *pen, const KsStep *step)
{
  const KsOverlay *overlay = pen->overlay;
  KsPoint center = ks_overlay_locate (overlay, step->position);
  double radius = overlay->line_width;

  if (step->action.kind == KS_ACTION_FIRE)
    draw_star (pen, ks_viewport_get_center (overlay->viewport, ks_step_get_impact (step)),
               radius * 1.7, BURST_RAYS, 0.6, get_ink (pen, KS_INK_SHOT));
  else if (ks_step_transforms (step))
    draw_sparkle (pen, center, radius * 2.2, step->position.form);
  else if (overlay->scene->board->rules->n_forms > 1)
    draw_pill (pen, center, radius, 0, get_form_color (pen, step->position.form));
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

/* Round numbers only, and of those only the ones that cover no other, nor the goal. */
static void
draw_sparse_badges (const Pen *pen)
{
  const KsOverlay *overlay = pen->overlay;
  g_autoptr (GArray) taken = g_array_new (FALSE, FALSE, sizeof (KsPoint));
  KsPoint goal = ks_viewport_get_center (overlay->viewport, overlay->scene->board->goal);
  double height = overlay->font_size * 2;

  g_array_append_val (taken, goal);
  for (guint i = 0; i < overlay->steps->len; i++)
    {
      const KsStep *step = ks_overlay_get_step (overlay, i);
      KsPoint center;

      if (step->number == 0 || step->number % overlay->interval != 0 || !has_mark (overlay, step))
        continue;

      center = step->action.kind == KS_ACTION_FIRE
                   ? ks_viewport_get_center (overlay->viewport, ks_step_get_impact (step))
                   : ks_overlay_locate (overlay, step->position);
      if (is_clear_of (taken, center, height + 2 * get_badge_stretch (pen, step->number), height))
        {
          draw_badge (pen, step, center);
          g_array_append_val (taken, center);
        }
    }
}

void
ks_step_marks_draw (cairo_t *cr, const KsOverlay *overlay, KsSprites *sprites,
                    const KsDigits *digits)
{
  const Pen pen = { cr, overlay, digits };
  gboolean has_dots =
      overlay->viewport->square >= SQUARE_FOR_DOTS && overlay->steps->len <= MAX_DOTS;

  for (guint i = 0; i < overlay->steps->len && (has_dots || overlay->interval == 1); i++)
    {
      const KsStep *step = ks_overlay_get_step (overlay, i);

      if (!has_mark (overlay, step))
        continue;

      if (overlay->interval == 1)
        draw_full_mark (&pen, sprites, step);
      else
        draw_dot (&pen, step);
    }

  if (overlay->interval > 1)
    draw_sparse_badges (&pen);
}

void
ks_step_marks_draw_current (cairo_t *cr, const KsOverlay *overlay, const KsDigits *digits)
{
  const Pen pen = { cr, overlay, digits };

  /* A shot has its number where it lands. */
  if (overlay->viewport->square >= SQUARE_FOR_CURRENT_NUMBER &&
      overlay->current.action.kind != KS_ACTION_FIRE)
    draw_trimmings (&pen, &overlay->current);
}
