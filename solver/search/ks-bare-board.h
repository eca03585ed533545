/* How far the goal looks: the fewest moves on the board with all but its portals erased.
 *
 * The piece gets the benefit of what the erased tiles could have done for it:
 *
 * - If one changes the form, the piece begins in the form that suits it best.
 * - If one fills an item, the piece begins with every item full.
 * - If one is ice, any leap may go on in a line.
 *
 * While stars are left, the way leads through the one that makes it longest, and from there as the
 * best form with every item would go.
 *
 * The distances to each square are kept, so a small board that is repainted needs no new search. */

#pragma once

#include "solver/search/ks-move-table.h"

typedef struct KsBareBoard KsBareBoard;

/* Borrows @table. */
KsBareBoard *ks_bare_board_new (const KsMoveTable *table);
void ks_bare_board_free (KsBareBoard *self);

/* Follows the table and its board, which must be complete. Returns FALSE if it was cancelled. */
gboolean ks_bare_board_update (KsBareBoard *self);

/* KS_NO_ROUTE if there is no way. */
int ks_bare_board_measure (const KsBareBoard *self, KsSquare square, int layer);
