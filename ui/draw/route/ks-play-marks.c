#include "ui/draw/route/ks-play-marks.h"

#include "solver/rules/ks-move.h"
#include "ui/draw/art/ks-art.h"
#include "ui/draw/art/ks-pen.h"
#include "ui/draw/board/ks-sprites.h"
#include "ui/draw/route/ks-step-path.h"

#define SMALLEST_MARKED_SQUARE 8.0
#define SMALLEST_PIECE 14.0
#define SHOT_FLIGHT 0.6 /* of a shot's time; the burst has the rest */
#define FRAME_SIDE 0.9  /* of a square */
#define END_RADIUS 0.2
#define PROSPECT_OPACITY 0.6

#define LEAP_MS 160
#define FURTHER_LEAP_MS 45
#define LONGEST_LINE_MS 480
#define EVENT_MS 140 /* for a shot or a change of form */
#define LONGEST_STEP_MS 900

static KsPoint
get_center (const KsDrawContext *context, KsSquare square)
{
  return ks_viewport_get_center (context->viewport, square);
}

void
ks_stroke_with_halo (const KsDrawContext *context, KsColor color, double width)
{
  cairo_t *cr = context->cr;

  cairo_set_line_cap (cr, CAIRO_LINE_CAP_ROUND);
  cairo_set_line_join (cr, CAIRO_LINE_JOIN_ROUND);
  ks_cairo_set_color (cr, ks_color_fade (ks_theme_get_color (context->theme, KS_INK_PAPER), 0.9));
  cairo_set_line_width (cr, width + 2.5);
  cairo_stroke_preserve (cr);
  ks_cairo_stroke (cr, color, width);
}

static void
draw_disc (const KsDrawContext *context, KsPoint center, double radius, KsColor color)
{
  ks_cairo_add_circle (context->cr, center, radius + 1.5);
  ks_cairo_fill (context->cr, ks_theme_get_color (context->theme, KS_INK_PAPER));
  ks_cairo_add_circle (context->cr, center, radius);
  ks_cairo_fill (context->cr, color);
}

gboolean
ks_draw_context_has_sign (const KsDrawContext *context, KsSquare square)
{
  const KsBoard *board = context->board;

  return board->rules->tiles[ks_board_get (board, square)].variant.n_signs > 0;
}

static double
get_line_width (const KsDrawContext *context)
{
  return MAX (1.5, context->viewport->square * 0.035);
}

static void
add_sign_frame (const KsDrawContext *context, KsSquare square)
{
  ks_cairo_enter_square (context->cr, get_center (context, square),
                         context->viewport->square * FRAME_SIDE);
  ks_pen_begin (context->cr);
  ks_pen_box (context->cr, 0, 0, 100, 100, 16);
  ks_pen_end (context->cr);
  cairo_restore (context->cr);
}

/* It is hollow, as in the diagram of the moves, if the move changes an item. */
static void
draw_dot (const KsDrawContext *context, const KsStep *step, KsColor color)
{
  double square = context->viewport->square;
  double radius = CLAMP (square * 0.12, MIN (5, square * 0.22), 11);
  KsPoint center = get_center (context, ks_step_get_aim (step));

  draw_disc (context, center, radius, color);
  if (memcmp (step->before.items, step->position.items, sizeof step->before.items) != 0)
    {
      ks_cairo_add_circle (context->cr, center, radius * 0.55);
      ks_cairo_fill (context->cr, ks_theme_get_color (context->theme, KS_INK_PAPER));
    }
}

static void
draw_aim (const KsDrawContext *context, const KsStep *step)
{
  double square = context->viewport->square;
  KsSquare aim = ks_step_get_aim (step);
  KsColor color = ks_theme_get_form_color (context->theme, step->position.form);
  KsPoint center = get_center (context, aim);
  gboolean is_goal = ks_square_equal (aim, context->board->goal);

  if (ks_draw_context_has_sign (context, aim))
    {
      add_sign_frame (context, aim);
      ks_stroke_with_halo (context, color, get_line_width (context) * 1.4);
      return;
    }

  if (ks_step_transforms (step))
    {
      draw_disc (context, center, square * 0.33, ks_theme_get_color (context->theme, KS_INK_PAPER));
      ks_draw_piece_at (context, step->position.form, (KsOffset){ 0, 0 }, center, 0.56);
    }
  if (ks_step_transforms (step) || is_goal)
    {
      ks_cairo_add_circle (context->cr, center, square * (is_goal ? 0.42 : 0.33));
      ks_stroke_with_halo (context, color, get_line_width (context));
    }
  else
    {
      draw_dot (context, step, color);
    }
}

/* How far from the middle of @square a line stops, to keep off its sign or its mark. */
static double
get_clearance (const KsDrawContext *context, KsSquare square)
{
  gboolean has_picture =
      ks_draw_context_has_sign (context, square) || ks_square_equal (square, context->board->goal);

  return context->viewport->square * (has_picture ? FRAME_SIDE / 2 : END_RADIUS);
}

static void
draw_skid (const KsDrawContext *context, const KsStep *step, KsColor color, double width)
{
  KsSquare aim = ks_step_get_aim (step);
  KsPoint from = get_center (context, aim);
  KsPoint to = get_center (context, ks_step_get_landing (step));
  double length = ks_point_distance (from, to);
  KsPoint head = ks_point_mix (
      from, to,
      ks_draw_context_has_sign (context, aim) ? get_clearance (context, aim) / length : 0);
  KsPoint tail =
      ks_point_mix (to, from, get_clearance (context, ks_step_get_landing (step)) / length);

  cairo_move_to (context->cr, head.x, head.y);
  cairo_line_to (context->cr, tail.x, tail.y);
  ks_stroke_with_halo (context, color, width);
}

/* A ring, or around a picture a dashed frame. */
static void
draw_end (const KsDrawContext *context, KsSquare square, KsColor color)
{
  double side = context->viewport->square;
  double radius = get_clearance (context, square);

  cairo_save (context->cr);
  if (radius > side * END_RADIUS)
    {
      add_sign_frame (context, square);
      cairo_set_dash (context->cr, (const double[]){ side * 0.08, side * 0.128 }, 2, 0);
    }
  else
    {
      ks_cairo_add_circle (context->cr, get_center (context, square), radius);
    }
  ks_stroke_with_halo (context, color, get_line_width (context));
  cairo_restore (context->cr);
}

/* What comes of a move beyond the square aimed at: a thin line for its skid, and a mark at its end.
 */
static void
draw_sequel (const KsDrawContext *context, const KsStep *step, KsColor color)
{
  if (step->skids > 0)
    draw_skid (context, step, color, get_line_width (context));
  if (ks_step_goes_on (step))
    draw_end (context, step->position.square, color);
}

/* The same with the arc of its jump, which for every move at once would be too much. */
static void
draw_whole_sequel (const KsDrawContext *context, const KsStep *step, KsColor color)
{
  KsStepPath path = ks_step_path_new (step, context->viewport);
  KsCurve jump = ks_step_path_get_jump (path.landing, path.to, context->viewport->square);

  draw_sequel (context, step, color);
  if (ks_step_jumps (step))
    ks_step_path_draw_jump (context->cr, context->theme, &jump, color,
                            get_line_width (context) * 1.7,
                            get_clearance (context, step->position.square));
}

void
ks_draw_prospect (const KsDrawContext *context, const KsStep *step)
{
  draw_whole_sequel (context, step, ks_theme_get_form_color (context->theme, step->position.form));

  cairo_push_group (context->cr);
  ks_draw_piece_at (context, step->position.form, step->leap,
                    get_center (context, step->position.square), 0.85);
  cairo_pop_group_to_source (context->cr);
  cairo_paint_with_alpha (context->cr, PROSPECT_OPACITY);
}

void
ks_draw_key (const KsDrawContext *context, KsSquare square, int key, const KsDigits *digits)
{
  cairo_t *cr = context->cr;
  double side = CLAMP (context->viewport->square * 0.3, 15, 26);
  double inset = MAX (0, context->viewport->square * 0.46 - side / 2);
  KsPoint center = get_center (context, square);
  KsColor ink = ks_theme_get_color (context->theme, KS_INK_TEXT);

  center = (KsPoint){ center.x - inset, center.y + inset };
  ks_cairo_enter_square (cr, center, side);
  ks_pen_begin (cr);
  ks_pen_box (cr, 0, 0, 100, 100, 20);
  ks_cairo_fill (cr, ink);
  ks_pen_box (cr, 6, 6, 88, 76, 15);
  ks_cairo_fill (cr, ks_theme_get_color (context->theme, KS_INK_PAPER));
  ks_pen_end (cr);
  cairo_restore (cr);

  ks_cairo_set_color (cr, ink);
  ks_digits_draw (digits, cr, key, side * 0.66, (KsPoint){ center.x, center.y - side * 0.06 });
}

static void
draw_crosshairs (const KsDrawContext *context, KsSquare square, KsColor color)
{
  KsPoint center = get_center (context, square);
  double radius = context->viewport->square * 0.22;

  ks_cairo_add_circle (context->cr, center, radius);
  for (int i = 0; i < 4; i++)
    {
      KsPoint out = { center.x + radius * cos (i * G_PI_2), center.y + radius * sin (i * G_PI_2) };
      KsPoint inner = ks_point_mix (center, out, 0.55);
      KsPoint outer = ks_point_mix (center, out, 1.45);

      cairo_move_to (context->cr, inner.x, inner.y);
      cairo_line_to (context->cr, outer.x, outer.y);
    }
  ks_stroke_with_halo (context, color, MAX (1.5, radius * 0.2));
}

/* The KsStep of each move from @position that begins or ends in view. */
static GArray *
list_visible_moves (const KsDrawContext *context, KsPosition position)
{
  g_autoptr (GArray) aims = ks_list_aims (context->board, position);
  GArray *steps = g_array_new (FALSE, FALSE, sizeof (KsStep));
  KsArea visible = ks_viewport_get_visible (context->viewport, context->board);

  for (guint i = 0; i < aims->len; i++)
    {
      KsAction move = { KS_ACTION_MOVE, g_array_index (aims, KsOffset, i) };
      KsEffect effect;
      KsStep step;

      ks_act (context->board, position, move, &effect);
      step = ks_step_new (context->board->rules, &(KsStep){ .position = position }, move, &effect);
      if (ks_area_contains (visible, ks_step_get_aim (&step)) ||
          ks_area_contains (visible, step.position.square))
        g_array_append_val (steps, step);
    }

  return steps;
}

static void
draw_move_targets (const KsDrawContext *context, KsPosition position)
{
  g_autoptr (GArray) steps = list_visible_moves (context, position);

  for (guint i = 0; i < steps->len; i++)
    {
      const KsStep *step = &g_array_index (steps, KsStep, i);

      /* Hundreds of rides may join one skid, and the shortest has the whole line. */
      if (i == 0 || !ks_square_equal (step->position.square, step[-1].position.square) ||
          !ks_offset_equal (step->leap, step[-1].leap))
        draw_sequel (context, step, ks_theme_get_form_color (context->theme, step->position.form));
    }

  for (guint i = 0; i < steps->len; i++)
    draw_aim (context, &g_array_index (steps, KsStep, i));
}

void
ks_draw_targets (const KsDrawContext *context, KsPosition position)
{
  const KsRules *rules = context->board->rules;
  const KsFormInfo *form = &rules->forms[position.form];

  if (context->viewport->square < SMALLEST_MARKED_SQUARE)
    return;

  draw_move_targets (context, position);
  for (int i = 0; rules->can_fire && i < form->n_moves; i++)
    {
      KsStep shot = { .action = { KS_ACTION_FIRE, form->moves[i] }, .position = position };
      KsEffect effect;

      if (ks_act (context->board, position, shot.action, &effect) == NULL && effect.destroys)
        {
          shot.range = effect.range;
          draw_crosshairs (context, ks_step_get_impact (&shot),
                           ks_theme_get_color (context->theme, KS_INK_SHOT));
        }
    }
}

void
ks_draw_piece_at (const KsDrawContext *context, int form, KsOffset heading, KsPoint center,
                  double magnification)
{
  ks_cairo_enter_square (context->cr, center,
                         MAX (context->viewport->square, SMALLEST_PIECE) * magnification);
  ks_art_draw_piece (context->cr, context->theme, context->board->rules, form, heading);
  cairo_restore (context->cr);
}

static void
draw_shot (const KsDrawContext *context, const KsStep *step, const KsBoard *before, double progress)
{
  KsSquare impact = ks_step_get_impact (step);
  KsPoint end = get_center (context, impact);
  double square = context->viewport->square;

  if (progress >= SHOT_FLIGHT)
    {
      ks_cairo_enter_square (context->cr, end,
                             square *
                                 sin (G_PI * (progress - SHOT_FLIGHT / 2) / (1 - SHOT_FLIGHT / 2)));
      ks_art_draw_burst (context->cr, context->theme);
      cairo_restore (context->cr);
      return;
    }

  /* The brick is gone from the board already, but must show until the shell arrives. */
  ks_cairo_enter_square (context->cr, end, square);
  ks_art_draw_tile (context->cr, context->theme, before->rules, ks_board_get (before, impact),
                    ks_square_is_shaded (impact));
  cairo_restore (context->cr);

  ks_cairo_enter_square (
      context->cr,
      ks_point_mix (get_center (context, step->position.square), end, progress / SHOT_FLIGHT),
      square);
  ks_art_draw_shell (context->cr, context->theme, step->action.offset);
  cairo_restore (context->cr);
}

void
ks_draw_step (const KsDrawContext *context, const KsStep *step, const KsBoard *before,
              double progress)
{
  KsOffset offset = step->action.offset;
  double travel = ks_step_transforms (step) ? MIN (1, progress * 2) : progress;
  gboolean leaves_ground = ks_offset_get_reach (step->leap) > 1 && !ks_step_jumps (step);
  double lift = leaves_ground ? 0.25 * sin (G_PI * travel) : 0;
  KsStepPath path = ks_step_path_new (step, context->viewport);
  double size;
  KsPoint center = ks_step_path_follow (&path, step, travel, &size);

  if (step->action.kind == KS_ACTION_FIRE && progress < 1)
    draw_shot (context, step, before, progress);

  /* On arriving, one form shrinks away and the other grows. */
  if (ks_step_transforms (step) && progress > 0.5)
    ks_draw_piece_at (context, progress < 0.75 ? step->before.form : step->position.form, offset,
                      center, 0.2 + 0.8 * fabs (progress - 0.75) * 4);
  else
    ks_draw_piece_at (context, step->before.form, offset, center, size + lift);
}

guint
ks_step_get_duration (const KsStep *step)
{
  int further = MAX (0, ks_step_count_leaps (step) - 1);
  int duration = MIN (LEAP_MS + further * FURTHER_LEAP_MS, LONGEST_LINE_MS);

  /* A jump and a change of form each leave half of the time to what comes before. */
  if (ks_step_jumps (step))
    duration = MAX (duration, LEAP_MS + EVENT_MS / 2) * 2;
  if (ks_step_transforms (step) || step->action.kind == KS_ACTION_FIRE)
    duration += MAX (EVENT_MS, duration - FURTHER_LEAP_MS);

  return MIN (duration, LONGEST_STEP_MS);
}

void
ks_draw_green_arrow (const KsDrawContext *context, KsPoint tail, KsPoint tip)
{
  KsColor color = ks_theme_get_color (context->theme, KS_INK_GOAL);
  double square = MAX (context->viewport->square, SMALLEST_MARKED_SQUARE);
  double angle = atan2 (tip.y - tail.y, tip.x - tail.x);

  cairo_move_to (context->cr, tail.x, tail.y);
  cairo_line_to (context->cr, tip.x, tip.y);
  for (int side = -1; side <= 1; side += 2)
    {
      cairo_move_to (context->cr, tip.x, tip.y);
      cairo_rel_line_to (context->cr, -0.2 * square * cos (angle + side * 0.6),
                         -0.2 * square * sin (angle + side * 0.6));
    }
  ks_stroke_with_halo (context, color, MAX (2, square * 0.075));
}

void
ks_draw_hint (const KsDrawContext *context, const KsStep *step)
{
  gboolean fires = step->action.kind == KS_ACTION_FIRE;
  KsColor color = ks_theme_get_color (context->theme, KS_INK_GOAL);
  double square = MAX (context->viewport->square, SMALLEST_MARKED_SQUARE);
  KsPoint from = get_center (context, step->before.square);
  KsPoint to = get_center (context, fires ? ks_step_get_impact (step) : ks_step_get_aim (step));
  double length = MAX (ks_point_distance (from, to), square);
  KsPoint tail = ks_point_mix (from, to, 0.3 * square / length);
  KsPoint tip = ks_point_mix (to, from, 0.3 * square / length);

  if (!fires)
    draw_whole_sequel (context, step, color);
  ks_draw_green_arrow (context, tail, tip);
  if (fires)
    draw_crosshairs (context, ks_step_get_impact (step), color);
}

void
ks_draw_frame (const KsDrawContext *context, KsArea area, gboolean is_dashed)
{
  const KsViewport *viewport = context->viewport;
  cairo_t *cr = context->cr;
  double outset = is_dashed ? 0 : MAX (0, 3 - viewport->square / 2);

  /* Cut near the picture, since dashes cost their length. */
  double left = MAX (viewport->x + area.column * viewport->square - outset, -8);
  double top = MAX (viewport->y + area.row * viewport->square - outset, -8);
  double right = MIN (viewport->x + (area.column + area.columns) * viewport->square + outset,
                      viewport->width + 8);
  double bottom =
      MIN (viewport->y + (area.row + area.rows) * viewport->square + outset, viewport->height + 8);

  if (left > right || top > bottom)
    return;

  cairo_save (cr);
  cairo_set_dash (cr, (const double[]){ 5, 6 }, is_dashed ? 2 : 0, 0);
  if (area.rows > 0 && area.columns > 0)
    {
      cairo_rectangle (cr, left, top, right - left, bottom - top);
    }
  else
    {
      cairo_move_to (cr, left, top);
      cairo_line_to (cr, right, bottom);
    }
  ks_stroke_with_halo (context, ks_theme_get_color (context->theme, KS_INK_TEXT), 2);
  cairo_restore (cr);
}
