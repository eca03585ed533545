/* Edits that move squares about. Each function returns a new board. */

#pragma once

#include "solver/board/ks-board.h"

typedef enum
{
  KS_TURN_CLOCKWISE,
  KS_TURN_ANTICLOCKWISE,
  KS_FLIP_LEFT_RIGHT,
  KS_FLIP_TOP_BOTTOM,
} KsTransform;

KsBoard *ks_board_transform (const KsBoard *board, KsTransform transform);

/* What lies in @area, which may reach past the board: those squares are plain. */
KsBoard *ks_board_crop (const KsBoard *board, KsArea area);

/* @anchor says what stays in place: 0, 1 or 2 for the top, middle or bottom, and likewise across.
 */
KsBoard *ks_board_resize (const KsBoard *board, int rows, int columns, KsSquare anchor);

/* Moves the squares of @area, the start and the goal too, and leaves plain ones behind. They must
 * stay on the board. A start or a goal that they land on is kept. */
KsBoard *ks_board_move_area (const KsBoard *board, KsArea area, KsOffset offset);
