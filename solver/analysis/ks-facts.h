/* Exact figures about a complete board. They take searches, so find them on a worker. */

#pragma once

#include "solver/analysis/ks-difficulty.h"
#include "solver/search/ks-solve.h"

typedef struct
{
  int moves;                 /* or KS_NO_ROUTE */
  int moves_plain;           /* the same with every special square made plain */
  guint32 special_tiles;     /* a bit for each that the board has */
  guint32 tiles_that_matter; /* those of them without whose words the optimum is another */
  KsDifficulty difficulty;   /* the one estimate among them */
  int difficulty_score;      /* the number behind it, or KS_NO_ROUTE */
  int reachable;             /* squares that the piece can stand on */

  /* Of a solvable board; otherwise there are 0 routes. */
  guint64 routes; /* optimal ones, which differ in their positions */
  gboolean routes_exact;
  int specials; /* the fewest moves on one of them that enter a special square */
  int forks;    /* the fewest positions on one with a wrong way on, other than straight back */
  int detours;  /* the fewest moves on one that end farther from the goal, as the crow flies */

  /* Of an unsolvable board: the reachable square nearest the goal, and the moves to get there. */
  KsSquare nearest;
  int moves_to_nearest;
} KsFacts;

/* FALSE if it was cancelled. */
gboolean ks_facts_find (const KsBoard *board, KsFacts *facts, GCancellable *cancellable);
