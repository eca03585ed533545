/* An estimate of how hard a board is for a person. docs/analysis.md has the method. It uses whole
 * numbers only, so it is the same on every machine. */

#pragma once

#include "solver/search/ks-scratch-solver.h"

typedef enum
{
  KS_DIFFICULTY_NONE, /* The board is unsolvable. */
  KS_DIFFICULTY_EASY,
  KS_DIFFICULTY_MEDIUM,
  KS_DIFFICULTY_HARD,
  KS_DIFFICULTY_EXPERT,
} KsDifficulty;

/* Of a complete board. Not to be used if it was cancelled. */
KsDifficulty ks_difficulty_estimate (const KsBoard *board, GCancellable *cancellable);

/* The number behind the grade, for a search to climb: 0 or more, or KS_NO_ROUTE. One more decoy in
 * a tight place adds 256. The @solver's routes must be those of its board as it is now. */
int ks_difficulty_score (KsScratchSolver *solver);

KsDifficulty ks_difficulty_from_score (int score);

/* The least score that has the grade. */
int ks_difficulty_get_threshold (KsDifficulty difficulty);

/* "easy", or NULL for none; and the translated "Easy". */
const char *ks_difficulty_get_id (KsDifficulty difficulty);
const char *ks_difficulty_get_name (KsDifficulty difficulty);
gboolean ks_difficulty_parse (const char *id, KsDifficulty *difficulty);
