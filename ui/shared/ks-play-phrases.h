/* A position of a game, in words. The strings are new, and are not markup. */

#pragma once

#include "solver/analysis/ks-dead-end.h"
#include "solver/board/ks-route.h"

/* An item, or the stars. */
typedef struct
{
  int item; /* KS_NO_ITEM for the stars */
  char *text;
  gboolean is_empty; /* None is held, it is off, or no star is left. */
} KsInventoryEntry;

/* The KsInventoryEntry of all that plays a part on @board. Their number and order depend only on
 * the board. */
GArray *ks_list_inventory (const KsBoard *board, KsPosition position);

/* The same in a line: "Key: 1 · Stars left: 2". NULL if there is nothing. */
char *ks_phrase_inventory (const KsBoard *board, KsPosition position);

/* @square as one who is at @position finds it: "Row 2, column 3: Gate · Closed". */
char *ks_phrase_square_in_game (const KsBoard *board, KsPosition position, KsSquare square);

/* What pointing at @square would do, which is @step after @route: "Press 2 or Enter to move
 * here · Skids · Ends on row 1, column 4". @key is 0 if none plays it. */
char *ks_phrase_prospect (const KsRoute *route, const KsStep *step, KsSquare square, int key);

/* "You would need a key: undo, or restart" */
char *ks_phrase_dead_end (const KsBoard *board, KsPosition position, KsDeadEnd dead_end);
