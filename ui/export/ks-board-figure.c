#include "ui/export/ks-board-figure.h"

#include "ui/draw/board/ks-rulers.h"
#include "ui/export/ks-figure-text.h"
#include "ui/shared/ks-phrases.h"

#define TITLE_SIZE 18.0
#define CAPTION_SIZE 11.0
#define TITLE_HEIGHT 28.0
#define CAPTION_HEIGHT 18.0

/* A part with less room is drawn in this much and shrunk, so that its numbers fit its squares. */
#define SMALLEST_PART_ROOM 380.0
#define LARGEST_PART_SQUARE 64.0
#define SMALLEST_SNAPPED_SQUARE 12.0

/* Pixels to a point in the image that stands for a huge board in a PDF or an SVG. */
#define VECTOR_SCALE 2
#define TEXT_MARGIN 12.0

double
ks_board_figure_get_text_height (const KsBoardFigure *self)
{
  return (self->title != NULL ? TITLE_HEIGHT : 0) + (self->caption != NULL ? CAPTION_HEIGHT : 0) +
         (self->note != NULL ? CAPTION_HEIGHT : 0) + (self->label != NULL ? CAPTION_HEIGHT : 0);
}

/* Draws @text, if there is any, at the top of @box, and takes that part off it. */
static void
draw_line (cairo_t *cr, const char *text, double size, gboolean is_bold, double height,
           cairo_rectangle_t *box)
{
  if (text == NULL)
    return;

  ks_figure_text_draw (
      cr, text, size, is_bold,
      (cairo_rectangle_t){ box->x + TEXT_MARGIN, box->y, box->width - 2 * TEXT_MARGIN, height });
  box->y += height;
  box->height -= height;
}

cairo_rectangle_t
ks_board_figure_draw_heading (const KsBoardFigure *self, cairo_t *cr, cairo_rectangle_t box)
{
  draw_line (cr, self->title, TITLE_SIZE, TRUE, TITLE_HEIGHT, &box);
  draw_line (cr, self->caption, CAPTION_SIZE, FALSE, CAPTION_HEIGHT, &box);
  draw_line (cr, self->note, CAPTION_SIZE, FALSE, CAPTION_HEIGHT, &box);
  draw_line (cr, self->label, CAPTION_SIZE, TRUE, CAPTION_HEIGHT, &box);

  return box;
}

/* Where the board ends, the frame and the marks of a route may reach beyond it. */
static void
clip_to_area (cairo_t *cr, const KsBoard *board, KsArea area, double square)
{
  double beyond = MAX (square, KS_RULER_HEIGHT);
  double left = area.column == 0 ? beyond : 0;
  double top = area.row == 0 ? beyond : 0;
  double right = area.column + area.columns == board->columns ? beyond : 0;
  double bottom = area.row + area.rows == board->rows ? beyond : 0;

  cairo_rectangle (cr, -left, -top, left + area.columns * square + right,
                   top + area.rows * square + bottom);
  cairo_clip (cr);
}

/* Draws only the squares of @area, at the top of @room, with the numbers of their rows and columns
 * beside them. */
static void
draw_area (KsPainter *painter, cairo_t *cr, const KsScene *scene, KsArea area, KsViewport room)
{
  double ruler = ks_ruler_get_width (scene->board);
  double zoom = MIN (1, room.width / SMALLEST_PART_ROOM);
  double fitting = MIN ((room.width / zoom - 2 * ruler) / area.columns,
                        (room.height / zoom - 2 * KS_RULER_HEIGHT) / area.rows);
  KsViewport view = { .scale = room.scale * zoom };
  KsDigits *digits = ks_digits_new (PANGO_WEIGHT_NORMAL);
  KsPoint corner;

  /* Rounding tiny squares to whole pixels would make them overflow the room, or vanish. */
  view.square = fitting < SMALLEST_SNAPPED_SQUARE
                    ? fitting
                    : ks_viewport_snap (&view, MIN (fitting, LARGEST_PART_SQUARE));
  view.width = area.columns * view.square;
  view.height = area.rows * view.square;
  view.x = -area.column * view.square;
  view.y = -area.row * view.square;
  corner = (KsPoint){ ks_viewport_snap (&view, (room.width / zoom - view.width) / 2),
                      ks_viewport_snap (&view, KS_RULER_HEIGHT) };

  cairo_scale (cr, zoom, zoom);
  cairo_translate (cr, corner.x, corner.y);
  ks_rulers_draw_beside (cr, digits, scene->theme, scene->board, area, view.square);
  ks_digits_free (digits);

  clip_to_area (cr, scene->board, area, view.square);
  ks_painter_draw (painter, cr, scene, &view);
}

void
ks_board_figure_draw (const KsBoardFigure *self, KsPainter *painter, cairo_t *cr,
                      cairo_rectangle_t box)
{
  KsScene scene = { .board = self->board,
                    .theme = ks_theme_get (FALSE, FALSE),
                    .route = self->route };
  KsViewport viewport;

  box = ks_board_figure_draw_heading (self, cr, box);
  viewport = (KsViewport){ .width = box.width, .height = box.height, .scale = VECTOR_SCALE };
  if (!ks_cairo_is_vector (cr))
    cairo_surface_get_device_scale (cairo_get_target (cr), &viewport.scale, NULL);

  cairo_save (cr);
  cairo_translate (cr, round (box.x), round (box.y));
  if (self->part != NULL)
    {
      scene.focus = self->part->steps;
      scene.step = scene.focus.first;
      scene.hides_rest = TRUE;
      scene.marks_are_plain = TRUE;
      draw_area (painter, cr, &scene, self->part->area, viewport);
    }
  else
    {
      scene.shows_numbers = !self->hides_numbers;
      ks_viewport_fit (&viewport, self->board, scene.shows_numbers);

      /* Near its text, however much room there is. */
      if (ks_board_figure_get_text_height (self) > 0)
        viewport.y = MIN (viewport.y, KS_RULER_HEIGHT + TEXT_MARGIN);
      ks_painter_draw (painter, cr, &scene, &viewport);
    }
  cairo_restore (cr);
}

char *
ks_board_figure_make_caption (const KsEntry *entry, KsRoute **route, GCancellable *cancellable)
{
  const KsBoard *board = entry->board;
  g_autofree char *kind = ks_phrase_board (board);
  g_autofree char *par = NULL;
  g_autoptr (GError) error = NULL;

  if (ks_board_check_complete (board, &error))
    par = ks_phrase_par (ks_solve_par (board, route, cancellable));
  else
    par = g_strdup (error->message);

  return g_strjoin (" · ", kind, par, entry->author, NULL);
}
