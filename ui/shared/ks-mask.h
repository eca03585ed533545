/* A byte for each square of a board, with reduced copies in which the greatest byte of each block
 * stands for it, so that a lone square still shows when squares are smaller than pixels.
 * Any thread may fill one; once filled, any number may read it. */

#pragma once

#include "solver/board/ks-board.h"

/* A level is a copy of a grid with 2^level squares to each side of a cell. */
#define KS_N_LEVELS 13

typedef struct
{
  int rows;
  int columns;
  guint8 *levels[KS_N_LEVELS];
} KsMask;

/* Every square starts at 0. */
KsMask *ks_mask_new (int rows, int columns);
void ks_mask_free (KsMask *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (KsMask, ks_mask_free)

/* Makes the byte of @square at least @value. A square outside the mask is ignored. */
void ks_mask_raise (KsMask *self, KsSquare square, guint8 value);

/* The cells of @level that it takes to cover @squares. */
static inline int
ks_level_length (int level, int squares)
{
  return ((squares - 1) >> level) + 1;
}

/* The cells of @level that cover the board's @row. */
static inline guint8 *
ks_mask_get_row (const KsMask *self, int level, int row)
{
  return self->levels[level] + (gsize) (row >> level) * ks_level_length (level, self->columns);
}
