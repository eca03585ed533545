#include "ui/draw/route/ks-game-marks.h"

#include "ui/draw/art/ks-art.h"
#include "ui/draw/route/ks-mark-places.h"
#include "ui/draw/route/ks-step-path.h"

#define TRAIL_LINE_MOVES 6
#define TRAIL_VISITS 400
#define SMALLEST_TRAIL_SQUARE 8.0
#define SMALLEST_TRAIL_PIECE 16.0 /* Below it, a visit is a patch of the form's colour. */
#define SMALLEST_DIAMOND 20.0
#define WAYPOINT_SIZE 0.96
#define BETTER_SHIFT 0.33 /* of a square */
#define N_BETTER_SHIFTS 16
#define PLAN_OPACITY 0.7
#define GOLDEN_ANGLE 2.39996

static KsPoint
get_center (const KsDrawContext *context, KsSquare square)
{
  return ks_viewport_get_center (context->viewport, square);
}

/* Drawn once a frame and then stamped, as the art is too slow for hundreds of visits. */
static cairo_surface_t *
new_visit_picture (const KsDrawContext *context, int form, int side)
{
  cairo_surface_t *picture = cairo_surface_create_similar (cairo_get_target (context->cr),
                                                           CAIRO_CONTENT_COLOR_ALPHA, side, side);
  cairo_t *cr = cairo_create (picture);

  cairo_scale (cr, side, side);
  if (side >= SMALLEST_TRAIL_PIECE)
    {
      ks_art_draw_piece (cr, context->theme, context->board->rules, form, (KsOffset){ 0, 0 });
    }
  else
    {
      /* The rim sets it off from a tile of like colour. */
      cairo_rectangle (cr, 0.1, 0.1, 0.8, 0.8);
      ks_cairo_fill (cr, ks_theme_get_color (context->theme, KS_INK_TEXT));
      cairo_rectangle (cr, 0.2, 0.2, 0.6, 0.6);
      ks_cairo_fill (cr, ks_theme_get_form_color (context->theme, form));
    }
  cairo_destroy (cr);

  return picture;
}

/* Each form has its own place around the edge of a square, from 0 to 1 across and down. */
static KsPoint
place_visit (const KsBoard *board, KsSquare square, int form)
{
  static const KsPoint places[] = { { 0, 0 },   { 1, 0 },   { 1, 1 },   { 0.5, 0 },
                                    { 0, 0.5 }, { 1, 0.5 }, { 0.5, 1 }, { 0, 1 } };
  G_STATIC_ASSERT (G_N_ELEMENTS (places) >= KS_MAX_FORMS);
  const KsTileInfo *tile = &board->rules->tiles[ks_board_get (board, square)];
  KsPoint aside;

  if (!tile->variant.shows_letter && tile->variant.n_signs == 0)
    return places[form];

  aside = ks_mark_place_aside (tile, 0, form);
  return (KsPoint){ (1 + (aside.x > 0) - (aside.x < 0)) / 2.0,
                    (1 + (aside.y > 0) - (aside.y < 0)) / 2.0 };
}

static void
draw_visits (const KsDrawContext *context, const KsRoute *route, int form)
{
  const KsViewport *viewport = context->viewport;
  int length = ks_route_get_length (route);
  int side = (int) CLAMP (viewport->square * 0.42, 5, 34);
  double room = viewport->square - side;
  KsArea visible = ks_viewport_get_visible (viewport, context->board);
  cairo_surface_t *picture = new_visit_picture (context, form, side);
  KsSquare current = ks_route_get_step (route, length).position.square;

  for (KsStep step = ks_route_get_step (route, MAX (0, length - TRAIL_VISITS));
       step.number < length; ks_route_next (route, &step))
    {
      KsSquare square = step.position.square;
      KsPoint place;

      if (step.position.form != form || step.action.kind == KS_ACTION_FIRE ||
          ks_square_equal (square, current) || !ks_area_contains (visible, square))
        continue;

      place = place_visit (context->board, square, form);
      cairo_set_source_surface (
          context->cr, picture,
          round (viewport->x + square.column * viewport->square + place.x * room),
          round (viewport->y + square.row * viewport->square + place.y * room));
      cairo_paint (context->cr);
    }

  cairo_surface_destroy (picture);
}

static void
draw_trail_move (const KsDrawContext *context, const KsStep *step, double opacity)
{
  KsStepPath path = ks_step_path_new (step, context->viewport);
  KsCurve jump = ks_step_path_get_jump (path.landing, path.to, context->viewport->square);
  KsColor color =
      ks_color_fade (ks_theme_get_form_color (context->theme, step->before.form), opacity);
  double width = CLAMP (context->viewport->square * 0.1, 2, 4);

  cairo_move_to (context->cr, path.from.x, path.from.y);
  cairo_line_to (context->cr, path.landing.x, path.landing.y);
  ks_cairo_stroke (context->cr, color, width);
  if (ks_step_jumps (step))
    ks_step_path_draw_jump (context->cr, context->theme, &jump, color, width, 0);
}

void
ks_draw_trail (const KsDrawContext *context, const KsRoute *route)
{
  cairo_t *cr = context->cr;
  int length = ks_route_get_length (route);
  KsStep step = ks_route_get_step (route, MAX (0, length - TRAIL_LINE_MOVES));

  if (length == 0 || context->viewport->square < SMALLEST_TRAIL_SQUARE)
    return;

  cairo_save (cr);
  cairo_set_line_cap (cr, CAIRO_LINE_CAP_BUTT);
  while (ks_route_next (route, &step))
    draw_trail_move (context, &step, 1 - 0.6 * (length - step.number) / TRAIL_LINE_MOVES);

  for (int form = 0; form < context->board->rules->n_forms; form++)
    draw_visits (context, route, form);
  cairo_restore (cr);
}

void
ks_draw_plan_mark (const KsDrawContext *context, KsSquare from, KsSquare to, KsInk ink)
{
  cairo_t *cr = context->cr;
  KsColor color = ks_color_fade (ks_theme_get_color (context->theme, ink), PLAN_OPACITY);
  double square = context->viewport->square;
  double width = CLAMP (square * 0.14, 2, 13);
  KsPoint tail = get_center (context, from);
  KsPoint tip = get_center (context, to);
  double length = ks_point_distance (tail, tip) - square * 0.1;
  double neck = length - 2.2 * width;

  if (ks_square_equal (from, to))
    {
      ks_cairo_add_circle (cr, tip, square / 2 - width * 0.4);
      ks_cairo_stroke (cr, color, width * 0.55);
      return;
    }

  cairo_save (cr);
  cairo_translate (cr, tail.x, tail.y);
  cairo_rotate (cr, atan2 (tip.y - tail.y, tip.x - tail.x));
  cairo_new_path (cr);
  cairo_arc (cr, square * 0.25, 0, width / 2, G_PI_2, -G_PI_2);
  cairo_line_to (cr, neck, -width / 2);
  cairo_line_to (cr, neck, -1.4 * width);
  cairo_line_to (cr, length, 0);
  cairo_line_to (cr, neck, 1.4 * width);
  cairo_line_to (cr, neck, width / 2);
  ks_cairo_fill (cr, color);
  cairo_restore (cr);
}

static void
draw_diamond (cairo_t *cr, const KsTheme *theme, KsPoint center, double radius)
{
  cairo_move_to (cr, center.x, center.y - radius);
  cairo_line_to (cr, center.x + radius, center.y);
  cairo_line_to (cr, center.x, center.y + radius);
  cairo_line_to (cr, center.x - radius, center.y);
  cairo_close_path (cr);
  ks_cairo_set_color (cr, ks_theme_get_color (theme, KS_INK_PAPER));
  cairo_fill_preserve (cr);
  ks_stroke_with_halo (&(KsDrawContext){ .cr = cr, .theme = theme },
                       ks_theme_get_color (theme, KS_INK_GOAL), MAX (1.5, radius * 0.12));
}

void
ks_draw_waypoint (const KsDrawContext *context, KsPosition position)
{
  KsPoint center = get_center (context, position.square);
  double size = WAYPOINT_SIZE;

  /* The goal is mark enough, and would poke out behind a diamond. */
  if (ks_square_equal (position.square, context->board->goal))
    return;

  /* At the edge, so that the key or the lever to make for stays in view. */
  if (ks_draw_context_has_sign (context, position.square))
    {
      size *= 0.5;
      center.x += context->viewport->square * 0.3;
      center.y -= context->viewport->square * 0.3;
    }

  draw_diamond (context->cr, context->theme, center,
                MAX (context->viewport->square, SMALLEST_DIAMOND) * size / 2);
  ks_draw_piece_at (context, position.form, (KsOffset){ 0, 0 }, center, size * 0.55);
}

/* The angle of the shift that takes each of the moves furthest off its line. It is downward, as a
 * piece has its number on top. */
static double
choose_shift (const KsBetterMoves *better)
{
  double best = 0;
  double most = -1;

  for (int i = 0; i < N_BETTER_SHIFTS; i++)
    {
      double angle = G_PI - G_PI * i / N_BETTER_SHIFTS;
      double least = 1;

      for (const KsStep *step = better->steps; step < better->steps + better->n_steps; step++)
        least = fmin (least, fabs (sin (angle - atan2 (step->action.offset.rows,
                                                       step->action.offset.columns))));
      if (least > most)
        {
          most = least;
          best = angle;
        }
    }

  return best;
}

static void
draw_better_move (const KsDrawContext *context, const KsStep *step)
{
  double square = context->viewport->square;
  KsStepPath path = ks_step_path_new (step, context->viewport);
  KsCurve jump = ks_step_path_get_jump (path.landing, path.to, square);

  if (ks_step_jumps (step))
    ks_step_path_draw_jump (context->cr, context->theme, &jump,
                            ks_theme_get_color (context->theme, KS_INK_GOAL),
                            MAX (2, square * 0.06), 0);
  ks_draw_green_arrow (context, path.from, path.landing);
}

void
ks_draw_better_moves (const KsDrawContext *context, const KsBetterMoves *better)
{
  double angle = choose_shift (better);
  double shift = context->viewport->square * BETTER_SHIFT;

  cairo_save (context->cr);
  cairo_translate (context->cr, shift * cos (angle), shift * sin (angle));

  /* Backwards, so that each head lies over the next tail. */
  for (int i = better->n_steps - 1; i >= 0; i--)
    if (better->steps[i].action.kind == KS_ACTION_FIRE)
      ks_draw_hint (context, &better->steps[i]);
    else
      draw_better_move (context, &better->steps[i]);
  cairo_restore (context->cr);
}

void
ks_draw_confetti (const KsDrawContext *context, KsSquare square, int n_pieces, double progress)
{
  static const guint32 colors[] = { 0xf5c211, 0x33d17a, 0x3584e4, 0xff7800, 0xc061cb };
  cairo_t *cr = context->cr;
  KsPoint center = get_center (context, square);
  double reach = CLAMP (context->viewport->square * 2, 100, 190);
  double flown = 1 - pow (1 - progress, 3);
  double opacity = MIN (1, MIN (progress * 12, (1 - progress) * 3));

  for (int i = 0; i < n_pieces; i++)
    {
      double distance = reach * flown * sqrt ((i + 3.0) / (n_pieces + 3));

      cairo_save (cr);
      cairo_translate (cr, center.x + distance * cos (i * GOLDEN_ANGLE),
                       center.y + distance * sin (i * GOLDEN_ANGLE) +
                           reach * 0.4 * progress * (progress - 0.6));
      cairo_rotate (cr, i + progress * (i % 2 == 0 ? 7 : -5));
      cairo_rectangle (cr, -5, -2.5, 10, 5);
      ks_cairo_fill (
          cr, ks_color_fade (ks_color_from_rgb (colors[i % G_N_ELEMENTS (colors)]), opacity));
      cairo_restore (cr);
    }
}
