#include "solver/board/ks-paint.h"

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

KsBoard *
ks_paint_area (const KsBoard *board, KsBrush brush, KsArea area)
{
  Painting painting = begin (board, brush);

  for (int row = MAX (area.row, 0); row < MIN (area.row + area.rows, board->rows); row++)
    paint_span (&painting, row, area.column, area.columns);

  return ks_board_builder_end (painting.builder);
}

typedef struct
{
  const KsBoard *board;
  KsArea bounds;
  KsTile tile;
  guint8 *seen; /* a byte for each square within the bounds */
  GArray *seeds;
} Flood;

static guint8 *
get_seen (const Flood *self, int row, int column)
{
  return self->seen + (gsize) (row - self->bounds.row) * self->bounds.columns + column -
         self->bounds.column;
}

/* Adds a seed for each run of the tile in part of a row. */
static void
seed_runs (Flood *self, int row, int first, int end)
{
  const KsTile *tiles;

  if (row < self->bounds.row || row >= self->bounds.row + self->bounds.rows)
    return;

  tiles = ks_board_row (self->board, row);
  for (int column = first; column < end; column++)
    if (tiles[column] == self->tile && (column == first || tiles[column - 1] != self->tile) &&
        !*get_seen (self, row, column))
      g_array_append_vals (self->seeds, &(KsSquare){ row, column }, 1);
}

KsBoard *
ks_paint_flood (const KsBoard *board, KsBrush brush, KsSquare square, KsArea bounds)
{
  Painting painting = begin (board, brush);
  g_autofree guint8 *seen = g_malloc0 ((gsize) bounds.rows * bounds.columns);
  g_autoptr (GArray) seeds = g_array_new (FALSE, FALSE, sizeof (KsSquare));
  Flood flood = { board, bounds, ks_board_get (board, square), seen, seeds };

  g_array_append_val (seeds, square);
  while (seeds->len > 0)
    {
      KsSquare seed = g_array_index (seeds, KsSquare, seeds->len - 1);
      const KsTile *tiles = ks_board_row (board, seed.row);
      int first = seed.column;
      int end = seed.column;

      g_array_set_size (seeds, seeds->len - 1);
      if (*get_seen (&flood, seed.row, seed.column))
        continue;

      while (first > bounds.column && tiles[first - 1] == flood.tile)
        first--;
      while (end < bounds.column + bounds.columns && tiles[end] == flood.tile)
        end++;

      memset (get_seen (&flood, seed.row, first), TRUE, end - first);
      paint_span (&painting, seed.row, first, end - first);
      seed_runs (&flood, seed.row - 1, first, end);
      seed_runs (&flood, seed.row + 1, first, end);
    }

  return ks_board_builder_end (painting.builder);
}

KsBoard *
ks_paint_scatter (const KsBoard *board, KsBrush brush, int percent, guint32 seed)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (seed);
  Painting painting = begin (board, brush);
  int rows = brush.mirror & KS_MIRROR_TOP_BOTTOM ? (board->rows + 1) / 2 : board->rows;
  int columns = brush.mirror & KS_MIRROR_LEFT_RIGHT ? (board->columns + 1) / 2 : board->columns;
  guint64 n_left = 0;
  guint64 n_wanted;

  for (int row = 0; row < rows; row++)
    for (int column = 0; column < columns; column++)
      n_left += ks_board_row (board, row)[column] == KS_TILE_PLAIN;

  /* Selection sampling gives the exact share, which a random choice per square would not. */
  n_wanted = (n_left * percent + 50) / 100;
  for (int row = 0; row < rows; row++)
    for (int column = 0; column < columns; column++)
      if (ks_board_row (board, row)[column] == KS_TILE_PLAIN &&
          (g_rand_int (rand) * n_left--) >> 32 < n_wanted)
        {
          paint_span (&painting, row, column, 1);
          n_wanted--;
        }

  return ks_board_builder_end (painting.builder);
}

KsBoard *
ks_paint_stamp (const KsBoard *board, const KsBoard *clip, KsSquare corner)
{
  KsBoardBuilder *builder = ks_board_builder_new_from (board);
  KsArea area = ks_area_intersect (
      ks_board_get_area (board), (KsArea){ corner.row, corner.column, clip->rows, clip->columns });

  for (int row = area.row; row < area.row + area.rows; row++)
    {
      KsTile *tiles = ks_board_builder_edit_row (builder, row);
      const KsTile *source = ks_board_row (clip, row - corner.row);

      for (int column = area.column; column < area.column + area.columns; column++)
        if (!ks_tile_is_marker (tiles[column]))
          tiles[column] = ks_tile_is_marker (source[column - corner.column])
                              ? KS_TILE_PLAIN
                              : source[column - corner.column];
    }

  return ks_board_builder_end (builder);
}
