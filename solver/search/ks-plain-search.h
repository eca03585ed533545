/* The textbook search over squares and forms, for any rule set. */

#pragma once

#include "solver/search/ks-solve.h"

/* The distance from the goal to each position, indexed by ks_position_index(), or KS_NO_ROUTE.
 * It stops once @piece has its distance, by when every nearer position has too. */
int *ks_plain_search (const KsBoard *board, KsPiece piece, GCancellable *cancellable);

static inline gsize
ks_position_index (const KsBoard *board, KsPiece piece)
{
  return ((gsize) piece.square.row * board->columns + piece.square.column) * board->rules->n_forms +
         piece.form;
}
