/* Places on a board. Rows and columns count from 0 here, and from 1 wherever users see them. */

#pragma once

#include <glib.h>

#define KS_MAX_SIDE 4096

typedef struct
{
  int row;
  int column;
} KsSquare;

/* The way from one square to another. */
typedef struct
{
  int rows;
  int columns;
} KsOffset;

/* A block of squares, given by its top left one and its size. */
typedef struct
{
  int row;
  int column;
  int rows;
  int columns;
} KsArea;

#define KS_NO_SQUARE ((KsSquare){ -1, -1 })

static inline gboolean
ks_square_exists (KsSquare square)
{
  return square.row >= 0;
}

static inline gboolean
ks_square_equal (KsSquare a, KsSquare b)
{
  return a.row == b.row && a.column == b.column;
}

static inline KsSquare
ks_square_add (KsSquare square, KsOffset offset)
{
  return (KsSquare){ square.row + offset.rows, square.column + offset.columns };
}

static inline KsSquare
ks_square_subtract (KsSquare square, KsOffset offset)
{
  return (KsSquare){ square.row - offset.rows, square.column - offset.columns };
}

static inline KsOffset
ks_offset_between (KsSquare from, KsSquare to)
{
  return (KsOffset){ to.row - from.row, to.column - from.column };
}

static inline KsOffset
ks_offset_scale (KsOffset offset, int factor)
{
  return (KsOffset){ offset.rows * factor, offset.columns * factor };
}

/* The rows or the columns that it crosses, whichever are more. */
static inline int
ks_offset_get_reach (KsOffset offset)
{
  return MAX (ABS (offset.rows), ABS (offset.columns));
}

static inline gboolean
ks_offset_equal (KsOffset a, KsOffset b)
{
  return a.rows == b.rows && a.columns == b.columns;
}

/* The smallest area that holds both squares. */
static inline KsArea
ks_area_spanning (KsSquare a, KsSquare b)
{
  return (KsArea){ MIN (a.row, b.row), MIN (a.column, b.column), ABS (a.row - b.row) + 1,
                   ABS (a.column - b.column) + 1 };
}

/* The smallest area that holds @area and @square. */
static inline KsArea
ks_area_extend (KsArea area, KsSquare square)
{
  return ks_area_spanning (
      (KsSquare){ MIN (area.row, square.row), MIN (area.column, square.column) },
      (KsSquare){ MAX (area.row + area.rows - 1, square.row),
                  MAX (area.column + area.columns - 1, square.column) });
}

static inline gboolean
ks_area_equal (KsArea a, KsArea b)
{
  return a.row == b.row && a.column == b.column && a.rows == b.rows && a.columns == b.columns;
}

static inline gboolean
ks_area_contains (KsArea area, KsSquare square)
{
  return square.row >= area.row && square.row < area.row + area.rows &&
         square.column >= area.column && square.column < area.column + area.columns;
}

static inline gboolean
ks_area_overlaps (KsArea a, KsArea b)
{
  return a.row < b.row + b.rows && b.row < a.row + a.rows && a.column < b.column + b.columns &&
         b.column < a.column + a.columns;
}

/* What both have. It has no rows and no columns if that is nothing. */
static inline KsArea
ks_area_intersect (KsArea a, KsArea b)
{
  KsArea common = { MAX (a.row, b.row), MAX (a.column, b.column), 0, 0 };

  if (ks_area_overlaps (a, b))
    {
      common.rows = MIN (a.row + a.rows, b.row + b.rows) - common.row;
      common.columns = MIN (a.column + a.columns, b.column + b.columns) - common.column;
    }

  return common;
}

/* The square of the straight distance, which orders distances without a root. */
static inline int
ks_square_distance_squared (KsSquare a, KsSquare b)
{
  return (a.row - b.row) * (a.row - b.row) + (a.column - b.column) * (a.column - b.column);
}
