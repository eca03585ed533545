/* What pointing at a square means. */

#pragma once

#include "solver/board/ks-board.h"

/* Finds the action that takes @position to @target or, if that is to be shot or @fires is set, that
 * fires at it. Returns NULL, or else says why there is no such action. */
const char *ks_aim (const KsBoard *board, KsPosition position, KsSquare target, gboolean fires,
                    KsAction *action);

/* The board once an action has had @effect on it. */
KsBoard *ks_board_after (const KsBoard *board, KsAction action, const KsEffect *effect);
