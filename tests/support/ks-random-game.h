#pragma once

#include "solver/board/ks-route.h"

/* Legal steps at random, real shots among them, until the game is won or stuck or has @max_steps.
 * NULL for a draft, and where the piece has no step at all. */
KsRoute *ks_random_game (GRand *rand, const KsBoard *board, int max_steps);
