/* What makes a generated board look designed. Released seeds depend on these costs. */

#pragma once

#include "solver/search/ks-scratch-board.h"

/* What is disliked, on the scale of ks_traits_get_shortfall(). */
#define KS_COST_SPECIAL 16
#define KS_COST_OBSTACLE 12
#define KS_COST_UNREACHED 24 /* an open square that the piece never gets to */
#define KS_COST_LOOSE 20     /* an obstacle that is no part of a wall */
#define KS_COST_MOVE_OFF 40  /* each move more or less than the aim */

typedef enum
{
  KS_SYMMETRY_NONE,
  KS_SYMMETRY_HALF_TURN,
  KS_SYMMETRY_MIRROR,
  KS_N_SYMMETRIES,
} KsSymmetry;

static inline int
ks_symmetry_find_twin (KsSymmetry symmetry, const KsScratchBoard *board, int cell)
{
  KsSquare square;

  if (symmetry == KS_SYMMETRY_NONE)
    return cell;

  square = ks_scratch_board_square (board, cell);
  square.column = board->columns - 1 - square.column;
  if (symmetry == KS_SYMMETRY_HALF_TURN)
    square.row = board->rows - 1 - square.row;

  return ks_scratch_board_cell (board, square);
}

/* How many of the four squares beside @cell have its tile. */
static inline int
ks_count_alike_beside (const KsScratchBoard *board, int cell)
{
  const KsTile *tile = &board->tiles[cell];

  return (tile[-1] == *tile) + (tile[1] == *tile) + (tile[-board->stride] == *tile) +
         (tile[board->stride] == *tile);
}

/* For a piece that walks, obstacles look best as thin walls. It adds to KS_COST_OBSTACLE. */
static inline int
ks_rate_wall (const KsScratchBoard *board, int cell)
{
  const KsTile *tile = &board->tiles[cell];
  int stride = board->stride;
  gboolean is_lump = tile[1] == *tile && tile[stride] == *tile && tile[stride + 1] == *tile;

  return KS_COST_LOOSE * (MAX (2 - ks_count_alike_beside (board, cell), 0) + 3 * is_lump) -
         KS_COST_OBSTACLE / 2;
}
