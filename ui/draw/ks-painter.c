#include "ui/draw/ks-painter.h"

#include "ui/draw/board/ks-rulers.h"
#include "ui/draw/board/ks-tiles.h"
#include "ui/draw/route/ks-game-marks.h"
#include "ui/draw/route/ks-play-marks.h"
#include "ui/draw/route/ks-route-line.h"
#include "ui/draw/route/ks-step-marks.h"

#define STALE_OPACITY 0.35

/* A reduced route mask also covers the squares beside the route, whose tiles must show through. */
#define TINT_OPACITY 0.9
#define REDUCED_TINT_OPACITY 0.65

/* On squares smaller than this, the start, the goal and the piece are drawn as markers. */
#define SQUARE_FOR_MARKERS 10.0
#define MARKER_RADIUS 10.0
#define PICTURE_FOR_MARKERS 140.0 /* They would hide a thumbnail. */

struct KsPainter
{
  const KsTheme *theme; /* What the sprites and the mipmap were made for. */
  const KsRules *rules;
  guint held;
  KsSprites *sprites;
  KsMipmap *mipmap;
  KsRouteMask *route_mask;
  KsDigits *step_digits;
  KsDigits *ruler_digits;
  KsRaster raster;
};

KsPainter *
ks_painter_new (void)
{
  return g_new0 (KsPainter, 1);
}

void
ks_painter_free (KsPainter *self)
{
  g_clear_pointer (&self->mipmap, ks_mipmap_free);
  g_clear_pointer (&self->sprites, ks_sprites_free);
  g_clear_pointer (&self->route_mask, ks_route_mask_unref);
  g_clear_pointer (&self->step_digits, ks_digits_free);
  g_clear_pointer (&self->ruler_digits, ks_digits_free);
  ks_raster_clear (&self->raster);
  g_free (self);
}

/* Drops what was kept for other scenes, and makes what this one needs. */
static void
prepare (KsPainter *self, const KsScene *scene, guint held)
{
  if (self->theme != scene->theme || self->rules != scene->board->rules || self->held != held)
    {
      g_clear_pointer (&self->mipmap, ks_mipmap_free);
      g_clear_pointer (&self->sprites, ks_sprites_free);
      self->theme = scene->theme;
      self->rules = scene->board->rules;
      self->held = held;
      self->sprites = ks_sprites_new (self->theme, self->rules, held);
      self->mipmap = ks_mipmap_new (ks_sprites_get_palette (self->sprites), self->rules->n_tiles);
    }

  if (self->route_mask != NULL && self->route_mask->route != scene->route)
    g_clear_pointer (&self->route_mask, ks_route_mask_unref);

  if (self->step_digits == NULL && scene->route != NULL)
    self->step_digits = ks_digits_new (PANGO_WEIGHT_BOLD);
  if (self->ruler_digits == NULL && scene->shows_numbers)
    self->ruler_digits = ks_digits_new (PANGO_WEIGHT_NORMAL);
}

static void
add_board_outline (cairo_t *cr, const KsBoard *board, const KsViewport *viewport, double outset)
{
  cairo_rectangle (cr, viewport->x - outset, viewport->y - outset,
                   ks_viewport_snap (viewport, board->columns * viewport->square) + 2 * outset,
                   ks_viewport_snap (viewport, board->rows * viewport->square) + 2 * outset);
}

static void
draw_frame (cairo_t *cr, const KsScene *scene, const KsViewport *viewport)
{
  double width = ks_viewport_snap (viewport, 1);

  add_board_outline (cr, scene->board, viewport, width / 2);
  ks_cairo_stroke (cr, ks_theme_get_color (scene->theme, KS_INK_FRAME), width);
}

static void
clear_shot_tiles (KsPainter *self, cairo_t *cr, const KsRouteLayout *layout)
{
  const KsBoard *board = layout->scene->board;

  for (guint i = 0; i < layout->steps->len; i++)
    {
      const KsStep *step = ks_route_layout_get_step (layout, i);
      KsSquare impact = ks_step_get_impact (step);

      if (step->number > layout->current.number)
        break;

      if (step->action.kind == KS_ACTION_FIRE && ks_board_has_square (board, impact) &&
          ks_board_get_passage (board, impact) == KS_PASSAGE_NEEDS_SHOT)
        ks_sprites_draw_tile (self->sprites, cr, layout->viewport, KS_TILE_PLAIN,
                              ks_square_is_shaded (impact), impact);
    }
}

/* With too much of the route in view for a line, tints its squares in the colour of the form. */
static void
draw_mask (KsPainter *self, cairo_t *cr, const KsRouteLayout *layout, double opacity)
{
  const KsScene *scene = layout->scene;
  double tint = ks_level_for_viewport (layout->viewport) == 0 ? TINT_OPACITY : REDUCED_TINT_OPACITY;
  KsColor palette[1 + KS_MAX_FORMS] = { 0 };
  const KsMask *mask;

  if (scene->route_mask == NULL && self->route_mask == NULL)
    self->route_mask = ks_route_mask_new (scene->board, scene->route);
  mask = (scene->route_mask ?: self->route_mask)->mask;

  for (int form = 0; form < KS_MAX_FORMS; form++)
    palette[1 + form] =
        ks_color_fade (ks_theme_get_form_color (scene->theme, form), tint * opacity);
  if (mask != NULL)
    ks_raster_draw_mask (&self->raster, cr, layout->viewport, mask, palette,
                         G_N_ELEMENTS (palette));
}

static gboolean
uses_markers (const KsViewport *viewport)
{
  return viewport->square < SQUARE_FOR_MARKERS &&
         MAX (viewport->width, viewport->height) >= PICTURE_FOR_MARKERS;
}

static void
draw_marker_base (cairo_t *cr, const KsTheme *theme, KsPoint center, KsColor rim)
{
  ks_cairo_add_circle (cr, center, MARKER_RADIUS + 1.5);
  ks_cairo_fill (cr, ks_theme_get_color (theme, KS_INK_PAPER));
  ks_cairo_add_circle (cr, center, MARKER_RADIUS - 0.5);
  ks_cairo_stroke (cr, rim, 2);
}

static void
draw_marker (cairo_t *cr, const KsScene *scene, const KsViewport *viewport, KsSquare square,
             KsColor rim)
{
  KsPoint center = ks_viewport_get_center (viewport, square);
  double radius = MARKER_RADIUS - 1.5;
  const KsBoard *board = scene->board;

  if (!ks_square_exists (square))
    return;

  draw_marker_base (cr, scene->theme, center, rim);
  ks_cairo_enter_square (cr, center, 2 * radius);
  ks_cairo_add_circle (cr, (KsPoint){ 0.5, 0.5 }, 0.5);
  cairo_clip (cr);
  ks_art_draw_tile (cr, scene->theme, board->rules, ks_board_get (board, square), FALSE);
  cairo_restore (cr);
}

static void
draw_markers (cairo_t *cr, const KsScene *scene, const KsViewport *viewport)
{
  if (!uses_markers (viewport))
    return;

  draw_marker (cr, scene, viewport, scene->board->start, ks_theme_get_form_color (scene->theme, 0));
  draw_marker (cr, scene, viewport, scene->board->goal,
               ks_theme_get_color (scene->theme, KS_INK_GOAL));
}

static void
draw_piece (cairo_t *cr, const KsScene *scene, const KsViewport *viewport, int form,
            KsOffset heading, KsPoint center, double size)
{
  if (uses_markers (viewport))
    {
      draw_marker_base (cr, scene->theme, center, ks_theme_get_form_color (scene->theme, form));
      size = MARKER_RADIUS * 1.6;
    }

  ks_cairo_enter_square (cr, center, size);
  ks_art_draw_piece (cr, scene->theme, scene->board->rules, form, heading);
  cairo_restore (cr);
}

/* What a board shows when it has no route of its own. */
static void
draw_start_position (cairo_t *cr, const KsScene *scene, const KsViewport *viewport)
{
  KsPosition position = ks_board_get_start_position (scene->board);

  draw_markers (cr, scene, viewport);
  if (!scene->hides_piece && ks_square_exists (position.square))
    draw_piece (cr, scene, viewport, position.form, (KsOffset){ 0, 0 },
                ks_viewport_get_center (viewport, position.square), viewport->square);
}

static void
draw_stale_route (KsPainter *self, cairo_t *cr, const KsScene *scene, const KsViewport *viewport)
{
  g_auto (KsRouteLayout) layout = { 0 };

  ks_route_layout_init (&layout, scene, viewport);
  cairo_save (cr);
  add_board_outline (cr, scene->board, viewport, 0);
  cairo_clip (cr);
  if (ks_focus_choose (scene, viewport).follows_piece
          ? !ks_route_line_draw_faint (cr, &layout)
          : !ks_route_line_draw (cr, &layout, STALE_OPACITY))
    draw_mask (self, cr, &layout, STALE_OPACITY);
  cairo_restore (cr);
}

/* On the start, the piece already faces its first action. */
static KsOffset
get_heading (const KsRouteLayout *layout)
{
  KsStep step = layout->current;

  if (step.number == 0)
    ks_route_next (layout->scene->route, &step);

  return step.action.offset;
}

/* Where the focus follows it, the piece stands on a disc with the colour of its form. */
static void
draw_route_piece (cairo_t *cr, const KsRouteLayout *layout, int form, KsOffset heading,
                  KsPoint center, double size)
{
  const KsTheme *theme = layout->scene->theme;

  if (layout->focus.follows_piece)
    {
      ks_cairo_add_circle (cr, center, size * 0.58);
      ks_cairo_fill (cr, ks_theme_get_color (theme, KS_INK_PAPER));
      ks_cairo_add_circle (cr, center, size * 0.54);
      ks_cairo_stroke (cr, ks_theme_get_form_color (theme, form), size * 0.08);
      size *= 0.9;
    }

  draw_piece (cr, layout->scene, layout->viewport, form, heading, center, size);
}

static void
draw_moving_piece (cairo_t *cr, const KsRouteLayout *layout)
{
  const KsScene *scene = layout->scene;
  double progress = scene->playhead.progress;
  double eased = ks_ease (progress);
  KsRouteLayout from = *layout;
  KsRouteLayout to = *layout;
  const KsStep *step = &to.current;
  KsStepPath path;
  KsPoint center;
  double shrinking;
  double size;

  from.has_large_piece = to.has_large_piece = TRUE;
  ks_route_next (scene->route, &to.current);
  size = ks_route_layout_get_piece_size (&from, step->before) * (1 - eased) +
         ks_route_layout_get_piece_size (&to, step->position) * eased;
  path = ks_route_layout_get_path (&to, step);
  path.from = ks_route_layout_locate (&from, step->before);
  center = ks_step_path_follow (&path, step, progress, &shrinking);

  if (step->action.kind == KS_ACTION_FIRE)
    ks_draw_step (&(KsDrawContext){ cr, layout->viewport, scene->theme, scene->board }, step,
                  scene->board, progress);
  draw_route_piece (cr, layout, step->before.form, step->action.offset, center, size * shrinking);
}

static void
draw_route (KsPainter *self, cairo_t *cr, const KsScene *scene, const KsViewport *viewport)
{
  g_auto (KsRouteLayout) layout = { 0 };
  KsFocus focus = ks_focus_choose (scene, viewport);
  KsPosition position;

  ks_route_layout_init (&layout, scene, viewport);
  position = layout.current.position;

  /* On smaller squares the line covers them. */
  if (viewport->square > 2 * layout.line_width)
    clear_shot_tiles (self, cr, &layout);
  if (focus.stretch.last > 0)
    {
      if (!scene->hides_rest && !ks_route_line_draw_faint (cr, &layout))
        draw_mask (self, cr, &layout, STALE_OPACITY);
      ks_route_layout_clear (&layout);
      ks_route_layout_init_focus (&layout, scene, viewport, focus);
    }
  if (!ks_route_line_draw (cr, &layout, 1))
    draw_mask (self, cr, &layout, 1);
  ks_draw_better_moves (&(KsDrawContext){ cr, viewport, scene->theme, scene->board },
                        &scene->better);
  ks_step_marks_draw (cr, &layout, self->sprites, self->step_digits);
  draw_markers (cr, scene, viewport);

  if (scene->hides_piece)
    return;

  if (scene->playhead.progress > 0)
    {
      draw_moving_piece (cr, &layout);
      return;
    }

  draw_route_piece (cr, &layout, position.form, get_heading (&layout),
                    ks_route_layout_locate (&layout, position),
                    ks_route_layout_get_piece_size (&layout, position));
  ks_step_marks_draw_current (cr, &layout, self->step_digits);
}

static gboolean
has_drawable_route (const KsScene *scene)
{
  return scene->route != NULL && ks_route_get_rules (scene->route) == scene->board->rules;
}

/* The position that the tiles show. Of the caller's piece, its square is known only on the goal. */
static KsPosition
get_shown_position (const KsScene *scene)
{
  KsPosition position = ks_board_get_start_position (scene->board);

  if (has_drawable_route (scene) && !scene->route_is_stale && !scene->hides_piece)
    return ks_route_get_step (scene->route,
                              CLAMP (scene->step, 0, ks_route_get_length (scene->route)))
        .position;

  position.square = scene->is_won ? scene->board->goal : KS_NO_SQUARE;
  position.collected = scene->collected;
  if (scene->has_items)
    memcpy (position.items, scene->items, sizeof position.items);

  return position;
}

/* Leaves out the stars that the piece has collected, and the goal if it stands there. */
static void
clear_what_is_taken (KsPainter *self, cairo_t *cr, const KsScene *scene, const KsViewport *viewport,
                     KsPosition position)
{
  KsSquare goal = scene->board->goal;

  ks_tiles_draw_collected (cr, scene->board, viewport, scene->theme, position);
  if (!ks_square_exists (goal) || !ks_square_equal (position.square, goal))
    return;

  ks_cairo_enter_square (cr, ks_viewport_get_center (viewport, goal), viewport->square);
  ks_art_erase_goal (cr, scene->theme, scene->board->rules, (KsTileState){ .held = self->held });
  cairo_restore (cr);
}

void
ks_painter_draw_tiles (KsPainter *self, cairo_t *cr, const KsScene *scene,
                       const KsViewport *viewport)
{
  KsPosition position = get_shown_position (scene);

  g_return_if_fail (viewport->scale > 0 && viewport->square > 0);

  prepare (self, scene, ks_art_get_held (scene->board->rules, position.items));
  cairo_save (cr);
  cairo_new_path (cr);

  ks_tiles_draw (cr, scene->board, viewport, self->sprites, self->mipmap, &self->raster);
  clear_what_is_taken (self, cr, scene, viewport, position);
  draw_frame (cr, scene, viewport);
  cairo_restore (cr);
}

void
ks_painter_draw_over_tiles (KsPainter *self, cairo_t *cr, const KsScene *scene,
                            const KsViewport *viewport)
{
  gboolean has_route = has_drawable_route (scene);

  cairo_save (cr);
  cairo_new_path (cr);

  if (has_route && scene->route_is_stale)
    draw_stale_route (self, cr, scene, viewport);
  if (has_route && !scene->route_is_stale)
    draw_route (self, cr, scene, viewport);
  else
    draw_start_position (cr, scene, viewport);

  if (scene->shows_numbers)
    ks_rulers_draw (cr, self->ruler_digits, scene->theme, scene->board, viewport);

  cairo_restore (cr);
}

void
ks_painter_draw (KsPainter *self, cairo_t *cr, const KsScene *scene, const KsViewport *viewport)
{
  ks_painter_draw_tiles (self, cr, scene, viewport);
  ks_painter_draw_over_tiles (self, cr, scene, viewport);
}
