/* Seeded rule sets that mix all of the notation, and boards for them. A definition is its piece,
 * item and tile lines with no '#' before them, and a board is written as in "S.R/..G". */

#pragma once

#include "solver/board/ks-board.h"
#include "tests/support/ks-king.h"
#include "tests/support/ks-random-definition.h"

/* A complete board of at least two squares, which is usually solvable. It has stars only as far as
 * they keep it within @max_positions. */
char *ks_random_rows (GRand *rand, const char *definition, int rows, int columns,
                      int max_positions);

typedef struct
{
  char *definition;
  char *rows;
  KsBoard *board;
} KsRandomPuzzle;

/* Most boards are from 1×2 to 7×7, and some are strips or 20×20. They shrink to @max_positions. */
KsRandomPuzzle *ks_random_puzzle_new (guint32 seed, int max_positions);
void ks_random_puzzle_free (KsRandomPuzzle *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (KsRandomPuzzle, ks_random_puzzle_free)

/* As in a file. */
char *ks_random_puzzle_to_text (const KsRandomPuzzle *self);
