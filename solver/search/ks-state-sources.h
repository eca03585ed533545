/* The moves that lead to a state. They are found by undoing each part of a move in every way that
 * it can have gone, since a move cannot in general be taken back. */

#pragma once

#include "solver/search/ks-state-moves.h"

typedef void (*KsSourceFunc) (KsStateMove move, void *data);

/* Calls @func with each, from any state that is not won and whose square is not blocked. Several
 * may come from one state. @marks may be NULL. */
void ks_state_sources_find (const KsMoveTable *table, int state, guint32 *marks, KsSourceFunc func,
                            void *data);
