#include "ui/draw/ks-viewport.h"

#define MAX_FITTED_SQUARE 112.0
#define MAX_SQUARE 224.0
#define MIN_SQUARE (1.0 / KS_MAX_SIDE)
#define MARGIN 12.0
#define KEPT_IN_VIEW 96.0
#define REVEALED_SQUARES 2
#define RULER_DIGIT_WIDTH 7.5

/* From this many pixels up, squares of unequal widths would show. */
#define SNAP_PIXELS 3.0

/* Keeps a size that is whole but for a rounding error from dropping by a pixel. */
#define EPSILON 1e-6

static double
snap_square (const KsViewport *self, double square)
{
  double pixels = square * self->scale + EPSILON;

  return pixels >= SNAP_PIXELS ? floor (pixels) / self->scale : square;
}

static void
place (KsViewport *self, double x, double y)
{
  self->x = ks_viewport_snap (self, x);
  self->y = ks_viewport_snap (self, y);
}

double
ks_ruler_get_width (const KsBoard *board)
{
  return ceil (floor (log10 (board->rows) + 1) * RULER_DIGIT_WIDTH + 2 * KS_RULER_PADDING);
}

static double
find_fitting_square (const KsViewport *self, const KsBoard *board, gboolean with_numbers)
{
  double margin = MIN (MARGIN, MIN (self->width, self->height) / 24);
  double width = self->width - 2 * (margin + (with_numbers ? ks_ruler_get_width (board) : 0));
  double height = self->height - 2 * (margin + (with_numbers ? KS_RULER_HEIGHT : 0));
  double square = MIN (MAX (width, self->width / 2) / board->columns,
                       MAX (height, self->height / 2) / board->rows);

  return snap_square (self, CLAMP (square, MIN_SQUARE, MAX_FITTED_SQUARE));
}

void
ks_viewport_fit (KsViewport *self, const KsBoard *board, gboolean with_numbers)
{
  self->square = find_fitting_square (self, board, with_numbers);
  place (self, (self->width - board->columns * self->square) / 2,
         (self->height - board->rows * self->square) / 2);
}

static double
find_zoomed_square (const KsViewport *self, const KsBoard *board, double factor)
{
  double smallest = snap_square (self, find_fitting_square (self, board, TRUE) / 2);
  double square = self->square * factor;

  if (factor <= 1)
    return MAX (snap_square (self, square), MIN (smallest, self->square));

  /* Snapping rounds down, which must not swallow a small factor. */
  if (self->square * self->scale + EPSILON >= SNAP_PIXELS)
    square = MAX (square, self->square + 1 / self->scale);

  return MAX (snap_square (self, MIN (square, MAX_SQUARE)), self->square);
}

void
ks_viewport_zoom (KsViewport *self, const KsBoard *board, double factor, double x, double y)
{
  double square = find_zoomed_square (self, board, factor);
  double ratio = square / self->square;

  self->square = square;
  ks_viewport_pan (self, board, (x - self->x) * (1 - ratio), (y - self->y) * (1 - ratio));
}

/* Along one axis: the origin nearest to @origin that leaves some of the board in the picture. */
static double
keep_in_view (double origin, double board_length, double picture_length)
{
  /* A board thinner than a pixel needs some more, or snapping could push it out. */
  double kept = CLAMP (MIN (board_length, picture_length / 2), 1, KEPT_IN_VIEW);

  return CLAMP (origin, kept - board_length, picture_length - kept);
}

void
ks_viewport_pan (KsViewport *self, const KsBoard *board, double dx, double dy)
{
  place (self, keep_in_view (self->x + dx, board->columns * self->square, self->width),
         keep_in_view (self->y + dy, board->rows * self->square, self->height));
}

/* Along one axis, where the picture is longer than the board by @spare. */
static double
limit_scroll (double shift, double origin, double spare)
{
  return spare < 0 ? shift : CLAMP (shift, MIN (0, spare - origin), MAX (0, -origin));
}

KsPoint
ks_viewport_limit_scroll (const KsViewport *self, const KsBoard *board, double dx, double dy)
{
  return (KsPoint){ limit_scroll (dx, self->x, self->width - board->columns * self->square),
                    limit_scroll (dy, self->y, self->height - board->rows * self->square) };
}

/* Pinned numbers cover the first @ruler units of the picture. */
static double
limit_drag (double shift, double origin, double spare, double ruler)
{
  return CLAMP (shift, MIN (0, spare - origin), MAX (0, (spare < 0 ? ruler : 0) - origin));
}

KsPoint
ks_viewport_limit_drag (const KsViewport *self, const KsBoard *board, double dx, double dy)
{
  return (KsPoint){ limit_drag (dx, self->x, self->width - board->columns * self->square,
                                ks_ruler_get_width (board)),
                    limit_drag (dy, self->y, self->height - board->rows * self->square,
                                KS_RULER_HEIGHT) };
}

/* Along one axis: the origin for a place that is @distance into the board. */
static double
find_centering_origin (double distance, double board_length, double picture_length)
{
  double spare = picture_length - board_length;

  return spare >= 0 ? spare / 2 : CLAMP (picture_length / 2 - distance, spare, 0);
}

KsPoint
ks_viewport_find_centering_pan (const KsViewport *self, const KsBoard *board, double row,
                                double column)
{
  double square = self->square;

  return (KsPoint){
    find_centering_origin (column * square, board->columns * square, self->width) - self->x,
    find_centering_origin (row * square, board->rows * square, self->height) - self->y
  };
}

/* Along one axis: how far to pan for the square at @index of @count. Pinned numbers cover the
 * first @ruler units of the picture. */
static double
find_revealing_shift (double origin, double square, int index, int count, double length,
                      double ruler)
{
  double spare = MAX (0, (length - square) / 2);
  double before = MIN (MIN (index, REVEALED_SQUARES) * square + ruler, spare);
  double after = MIN (MIN (count - 1 - index, REVEALED_SQUARES) * square, spare);
  double edge = origin + index * square;

  if (origin >= 0 && origin + count * square <= length)
    return 0;

  return CLAMP (edge, before, length - square - after) - edge;
}

void
ks_viewport_reveal (KsViewport *self, const KsBoard *board, KsSquare square)
{
  ks_viewport_pan (self, board,
                   find_revealing_shift (self->x, self->square, square.column, board->columns,
                                         self->width, ks_ruler_get_width (board)),
                   find_revealing_shift (self->y, self->square, square.row, board->rows,
                                         self->height, KS_RULER_HEIGHT));
}

gboolean
ks_viewport_shows_all (const KsViewport *self, const KsBoard *board)
{
  double slack = 0.5 / self->scale;

  return self->x >= -slack && self->y >= -slack &&
         self->x + board->columns * self->square <= self->width + slack &&
         self->y + board->rows * self->square <= self->height + slack;
}

KsArea
ks_viewport_get_visible (const KsViewport *self, const KsBoard *board)
{
  int top = (int) CLAMP (floor (-self->y / self->square), 0, board->rows);
  int left = (int) CLAMP (floor (-self->x / self->square), 0, board->columns);
  int bottom = (int) CLAMP (ceil ((self->height - self->y) / self->square), top, board->rows);
  int right = (int) CLAMP (ceil ((self->width - self->x) / self->square), left, board->columns);

  return (KsArea){ top, left, bottom - top, right - left };
}

KsSquare
ks_viewport_get_square_at (const KsViewport *self, double x, double y)
{
  return (KsSquare){ (int) floor ((y - self->y) / self->square),
                     (int) floor ((x - self->x) / self->square) };
}

KsPoint
ks_viewport_get_center (const KsViewport *self, KsSquare square)
{
  return (KsPoint){ self->x + (square.column + 0.5) * self->square,
                    self->y + (square.row + 0.5) * self->square };
}

double
ks_viewport_snap (const KsViewport *self, double length)
{
  return round (length * self->scale) / self->scale;
}
