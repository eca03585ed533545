/* Where a board that cannot be solved is at fault, and what to do about it. What the fault is,
 * ks_board_check_complete() says. */

#pragma once

#include "solver/board/ks-board.h"

typedef struct
{
  guint32 tiles;   /* a bit for each that there are too few or too many of */
  KsSquare square; /* the first with one of them, or KS_NO_SQUARE */
} KsDraftFault;

KsDraftFault ks_draft_find_fault (const KsBoard *board);

/* NULL if the board is complete, or lacks only a start or a goal. */
char *ks_draft_advise (const KsBoard *board);
