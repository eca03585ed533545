/* Boards for tests, written as in the docs: "S.R/..G", with a slash between rows. */

#pragma once

#include "solver/board/ks-board.h"

/* The board that @rows spells in the letters of @rules. */
KsBoard *ks_test_board_of (const KsRules *rules, const char *rows);

/* The same, for the first rule set that has all the letters. */
KsBoard *ks_test_board (const char *rows);

char *ks_test_spell (const KsBoard *board);

/* A board with a random mix of tiles, and a start and a goal if it has two squares. */
KsBoard *ks_test_random_board (GRand *rand, const KsRules *rules, int rows, int columns);

/* Runs the main loop until @condition holds. The suite's time limit ends a wait that never does. */
#define ks_test_wait_until(condition)                                                              \
  while (!(condition))                                                                             \
  g_main_context_iteration (NULL, TRUE)

#define ks_assert_board(board, rows)                                                               \
  G_STMT_START                                                                                     \
  {                                                                                                \
    g_autofree char *spelled = ks_test_spell (board);                                              \
    g_assert_cmpstr (spelled, ==, rows);                                                           \
  }                                                                                                \
  G_STMT_END
