/* The search for boards that fit one 64-bit word: a row to a byte, and nothing allocated. */

#pragma once

#include "solver/board/ks-board.h"

static inline gboolean
ks_word_search_fits (const KsBoard *board)
{
  return board->rows <= 8 && board->columns <= 8;
}

/* As ks_solve_moves(). */
int ks_word_search (const KsBoard *board, KsPosition position);
