#include "solver/edit/ks-paint.h"

typedef struct
{
  const KsBoard *board;
  KsBrush brush;
  KsBoardBuilder *builder;
} Painting;

static Painting
begin (const KsBoard *board, KsBrush brush)
{
  return (Painting){ board, brush, ks_board_builder_new_from (board) };
}

static void
fill_span (Painting *self, int row, int column, int length)
{
  KsTile *tiles = ks_board_builder_edit_row (self->builder, row);
  const KsSquare start = self->board->start;
  const KsSquare goal = self->board->goal;

  memset (tiles + column, self->brush.tile, length);
  if (start.row == row)
    tiles[start.column] = KS_TILE_START;
  if (goal.row == row)
    tiles[goal.column] = KS_TILE_GOAL;
}

/* Paints the part of a row that is on the board, and its mirror images. */
static void
paint_span (Painting *self, int row, int column, int length)
{
  const KsBoard *board = self->board;
  int end = MIN (column + length, board->columns);

  column = MAX (column, 0);
  if (row < 0 || row >= board->rows || column >= end)
    return;

  for (guint image = 0; image <= self->brush.mirror; image++)
    if ((image & self->brush.mirror) == image)
      fill_span (self, image & KS_MIRROR_TOP_BOTTOM ? board->rows - 1 - row : row,
                 image & KS_MIRROR_LEFT_RIGHT ? board->columns - end : column, end - column);
}

KsBoard *
ks_paint_line (const KsBoard *board, KsBrush brush, KsSquare from, KsSquare to)
{
  Painting painting = begin (board, brush);
  gboolean joins_edges = ks_rules_moves_straight (board->rules);
  KsOffset sign = { to.row < from.row ? -1 : 1, to.column < from.column ? -1 : 1 };
  int height = ABS (to.row - from.row);
  int width = ABS (to.column - from.column);
  int error = width - height;

  /* Bresenham's line. */
  paint_span (&painting, from.row, from.column, 1);
  while (!ks_square_equal (from, to))
    {
      gboolean goes_across = 2 * error > -height;
      gboolean goes_down = 2 * error < width;

      if (goes_across)
        {
          error -= height;
          from.column += sign.columns;
        }
      if (goes_across && goes_down && joins_edges)
        paint_span (&painting, from.row, from.column, 1);
      if (goes_down)
        {
          error += width;
          from.row += sign.rows;
        }
      paint_span (&painting, from.row, from.column, 1);
    }

  return ks_board_builder_end (painting.builder);
}
