/* The searches behind ks_generate() for users' rules, each for one board on one thread. */

#pragma once

#include "solver/generate/design/ks-design.h"
#include "solver/generate/ks-find.h"

/* Searches until it has a board as requested, or is cancelled. Every special tile on it matters,
 * but for the forced ones. In a later @round the boards found so far were duplicates, so it is
 * less particular. */
KsFind ks_design_find_requested (KsDesign *design, const KsGenerateRequest *request, int round);

/* Anneals the board @first for the longest route until the monotonic time @deadline.
 * Replaces @best with every board that is longer, as requested, and uses as many kinds of tile. */
void ks_design_find_longest (KsDesign *design, const KsBoard *first,
                             const KsGenerateRequest *request, gint64 deadline, KsFind *best);
