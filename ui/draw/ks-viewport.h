/* Where a board lies in a picture, in the units of the cairo_t that draws it. */

#pragma once

#include "solver/board/ks-board.h"

#include <math.h>

typedef struct
{
  double width; /* of the picture */
  double height;
  double scale; /* device pixels in a unit */
  double x;     /* of the board's top left corner */
  double y;
  double square; /* the side of a square */
} KsViewport;

typedef struct
{
  double x;
  double y;
} KsPoint;

static inline double
ks_point_distance (KsPoint a, KsPoint b)
{
  return hypot (a.x - b.x, a.y - b.y);
}

/* The point that lies @part of the way from @a to @b. */
static inline KsPoint
ks_point_mix (KsPoint a, KsPoint b, double part)
{
  return (KsPoint){ a.x + (b.x - a.x) * part, a.y + (b.y - a.y) * part };
}

/* The room for the column numbers above the board, and for the row numbers to the left of it. */
#define KS_RULER_HEIGHT 22.0
#define KS_RULER_PADDING 7.0
double ks_ruler_get_width (const KsBoard *board);

/* Centres @board as large as fits, with room around it for row and column numbers if asked. */
void ks_viewport_fit (KsViewport *self, const KsBoard *board, gboolean with_numbers);

/* Zooms by about @factor, within limits, keeping the point (@x, @y) over the same place. Any factor
 * but 1 changes the zoom unless it is at a limit. */
void ks_viewport_zoom (KsViewport *self, const KsBoard *board, double factor, double x, double y);

/* Moves the board by (@dx, @dy), but never so far that it is lost from view. */
void ks_viewport_pan (KsViewport *self, const KsBoard *board, double dx, double dy);

/* What is left of a pan by the wheel, which is easily turned by accident: along an axis where the
 * board fits, it can only bring the board into view. */
KsPoint ks_viewport_limit_scroll (const KsViewport *self, const KsBoard *board, double dx,
                                  double dy);

/* What is left of a pan by a drag past the picture's edge: it ends with the last square in view. */
KsPoint ks_viewport_limit_drag (const KsViewport *self, const KsBoard *board, double dx, double dy);

/* The pan that brings a place on the board nearest the middle, leaving no empty margin. */
KsPoint ks_viewport_find_centering_pan (const KsViewport *self, const KsBoard *board, double row,
                                        double column);

/* Pans as little as it takes to bring @square, and a few squares around it, into view. */
void ks_viewport_reveal (KsViewport *self, const KsBoard *board, KsSquare square);

gboolean ks_viewport_shows_all (const KsViewport *self, const KsBoard *board);

/* The squares of @board that are at least partly in view. */
KsArea ks_viewport_get_visible (const KsViewport *self, const KsBoard *board);

/* The square under a point, which may be off the board on any side. */
KsSquare ks_viewport_get_square_at (const KsViewport *self, double x, double y);

KsPoint ks_viewport_get_center (const KsViewport *self, KsSquare square);

/* @length rounded to whole device pixels. */
double ks_viewport_snap (const KsViewport *self, double length);
