/* The figures that are taken over all the optimal routes of a board. */

#pragma once

#include "solver/analysis/ks-facts.h"

/* Fills in the routes, specials, forks and detours of a solvable board, unless it is cancelled. */
void ks_tally_routes (const KsBoard *board, KsFacts *facts, GCancellable *cancellable);

/* The square of the distance to the goal, as the crow flies. */
static inline int
ks_measure_crow_flight (const KsBoard *board, KsSquare square)
{
  int rows = square.row - board->goal.row;
  int columns = square.column - board->goal.column;

  return rows * rows + columns * columns;
}
