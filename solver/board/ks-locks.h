/* The squares that Improve must leave alone. They are kept as a second board of the same size, so
 * that whatever paints, turns or resizes a board does the same for them. That board has built-in
 * rules, since a user's may have no tile to stand for a lock. NULL locks nothing. */

#pragma once

#include "solver/board/ks-board.h"

#define KS_TILE_UNLOCKED KS_TILE_PLAIN
#define KS_TILE_LOCKED KS_TILE_SPECIAL

/* @square may be off the board. */
static inline gboolean
ks_locks_contain (const KsBoard *locks, KsSquare square)
{
  return locks != NULL && ks_board_has_square (locks, square) &&
         ks_board_get (locks, square) == KS_TILE_LOCKED;
}

/* A reference to @locks, or for NULL a board of the size of @board with nothing locked. A line
 * of locks covers the same squares as a line on @board. */
static inline KsBoard *
ks_locks_ref_or_new (const KsBoard *locks, const KsBoard *board)
{
  if (locks != NULL)
    return ks_board_ref (locks);

  return ks_board_new (ks_rules_moves_straight (board->rules) ? ks_rules_tank ()
                                                              : ks_rules_knight (),
                       board->rows, board->columns);
}

static inline gboolean
ks_locks_equal (const KsBoard *a, const KsBoard *b)
{
  if (a != NULL && b != NULL)
    return ks_board_equal (a, b);

  return a == b || !ks_board_contains (a ?: b, KS_TILE_LOCKED);
}
