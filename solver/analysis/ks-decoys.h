/* Decoys are the positions that look better than the truth: they are on no optimal route, but the
 * moves from the start plus those on the bare board come to less than the optimum. */

#pragma once

#include "solver/analysis/ks-ground.h"
#include "solver/search/ks-scratch-solver.h"

typedef struct
{
  int counts[KS_N_GROUNDS];
  int start_lead; /* how many moves better than the optimum the start looks, or 0 */
} KsDecoys;

/* Of a @solver that has found at least one route. Meaningless if it was cancelled. */
KsDecoys ks_decoys_count (KsScratchSolver *solver);
