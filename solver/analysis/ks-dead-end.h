/* Why a position has no route. */

#pragma once

#include "solver/board/ks-board.h"

#include <gio/gio.h>

typedef enum
{
  KS_DEAD_END_OTHER,
  KS_DEAD_END_NO_MOVE,
  KS_DEAD_END_TOO_FEW,  /* There would be a route if the item were full, */
  KS_DEAD_END_TOO_MANY, /* or if it were empty, */
  KS_DEAD_END_STARS,    /* or if no star were left. */
} KsDeadEndCause;

typedef struct
{
  KsDeadEndCause cause;
  int item;
} KsDeadEnd;

/* @position must have no route. This searches once or twice for each item, so on a board with very
 * many positions it only looks for a move. */
KsDeadEnd ks_dead_end_find (const KsBoard *board, KsPosition position, GCancellable *cancellable);
