#include "solver/board/ks-transform.h"

#include "solver/board/ks-paint.h"

static KsSquare
find_source (const KsBoard *board, KsTransform transform, int row, int column)
{
  switch (transform)
    {
    case KS_TURN_CLOCKWISE:
      return (KsSquare){ board->rows - 1 - column, row };
    case KS_TURN_ANTICLOCKWISE:
      return (KsSquare){ column, board->columns - 1 - row };
    case KS_FLIP_LEFT_RIGHT:
      return (KsSquare){ row, board->columns - 1 - column };
    default:
      return (KsSquare){ board->rows - 1 - row, column };
    }
}

KsBoard *
ks_board_transform (const KsBoard *board, KsTransform transform)
{
  gboolean turns = transform == KS_TURN_CLOCKWISE || transform == KS_TURN_ANTICLOCKWISE;
  int rows = turns ? board->columns : board->rows;
  int columns = turns ? board->rows : board->columns;
  KsBoardBuilder *builder = ks_board_builder_new (board->rules, rows, columns);

  /* A band at a time, since a turn reads down the columns, which the cache takes badly. */
  for (int top = 0; top < rows; top += KS_BAND_ROWS)
    {
      KsTile *band = ks_board_builder_edit_row (builder, top);

      for (int column = 0; column < columns; column++)
        for (int row = top; row < MIN (top + KS_BAND_ROWS, rows); row++)
          band[(row - top) * columns + column] =
              ks_board_get (board, find_source (board, transform, row, column));
    }

  return ks_board_builder_end (builder);
}

KsBoard *
ks_board_crop (const KsBoard *board, KsArea area)
{
  KsBoardBuilder *builder = ks_board_builder_new (board->rules, area.rows, area.columns);
  KsArea kept = ks_area_intersect (area, ks_board_get_area (board));

  for (int row = kept.row; row < kept.row + kept.rows; row++)
    memcpy (ks_board_builder_edit_row (builder, row - area.row) + kept.column - area.column,
            ks_board_row (board, row) + kept.column, kept.columns);

  return ks_board_builder_end (builder);
}

KsBoard *
ks_board_resize (const KsBoard *board, int rows, int columns, KsSquare anchor)
{
  return ks_board_crop (board,
                        (KsArea){ (board->rows - rows) * anchor.row / 2,
                                  (board->columns - columns) * anchor.column / 2, rows, columns });
}

KsBoard *
ks_board_move_area (const KsBoard *board, KsArea area, KsOffset offset)
{
  g_autoptr (KsBoard) clip = ks_board_crop (board, area);
  g_autoptr (KsBoard) cleared = ks_paint_area (board, (KsBrush){ .tile = KS_TILE_PLAIN }, area);
  g_autoptr (KsBoard) lifted = NULL;
  KsBoardBuilder *builder = ks_board_builder_new_from (cleared);
  const KsSquare markers[] = { board->start, board->goal };
  KsBoard *moved;

  for (gsize i = 0; i < G_N_ELEMENTS (markers); i++)
    if (ks_area_contains (area, markers[i]))
      ks_board_builder_edit_row (builder, markers[i].row)[markers[i].column] = KS_TILE_PLAIN;
  lifted = ks_board_builder_end (builder);
  moved =
      ks_paint_stamp (lifted, clip, ks_square_add ((KsSquare){ area.row, area.column }, offset));

  for (gsize i = 0; i < G_N_ELEMENTS (markers); i++)
    if (ks_area_contains (area, markers[i]))
      {
        g_autoptr (KsBoard) without = moved;
        KsSquare target = ks_square_add (markers[i], offset);

        moved = ks_board_paint (
            without, ks_tile_is_marker (ks_board_get (without, target)) ? markers[i] : target,
            ks_board_get (board, markers[i]));
      }

  return moved;
}
