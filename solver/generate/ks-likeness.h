/* When a board that is turned or flipped is still the same puzzle. */

#pragma once

#include "solver/board/ks-transform.h"

/* Whether every piece moves as before, so that any board keeps its routes. A pawn does when the
 * board is flipped left to right, but not when it is turned. */
gboolean ks_transform_keeps_moves (KsTransform transform, const KsRules *rules);

/* For a GHashTable of boards under the same rules. Two are alike if one is the other, turned and
 * flipped in a way that keeps the moves. */
guint ks_board_hash_alike (gconstpointer board);
gboolean ks_boards_are_alike (gconstpointer a, gconstpointer b);
