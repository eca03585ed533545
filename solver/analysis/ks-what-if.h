/* What painting one square would do to the optimum of a complete board. Where the rules allow, it
 * knows the board's distances, and searches only for the squares that those leave in doubt.
 * Immutable and reference-counted, so any number of threads may ask. */

#pragma once

#include "solver/search/ks-solve.h"

/* In place of an optimum: painting would leave a portal without its twin, or pass a limit. */
#define KS_WHAT_IF_DRAFT (-2)

typedef struct KsWhatIf KsWhatIf;

/* NULL if it was cancelled. */
KsWhatIf *ks_what_if_new (const KsBoard *board, GCancellable *cancellable);
KsWhatIf *ks_what_if_ref (const KsWhatIf *self);
void ks_what_if_unref (KsWhatIf *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (KsWhatIf, ks_what_if_unref)

/* The board's own optimum, or KS_NO_ROUTE. */
int ks_what_if_get_moves (const KsWhatIf *self);

/* The optimum after ks_board_paint() with @tile, which may be the start or the goal, on @square.
 * Other tiles leave the start and the goal as they are. */
int ks_what_if_paint (const KsWhatIf *self, KsSquare square, KsTile tile,
                      GCancellable *cancellable);
