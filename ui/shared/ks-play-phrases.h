/* A position of a game, in words. All return new strings, which are not markup. */

#pragma once

#include "solver/analysis/ks-dead-end.h"

/* "Key: 0", "Shell: 2 of 3" or "Power: on". */
char *ks_phrase_item_count (const KsRules *rules, int item, int count);

/* "Stars left: 2" */
char *ks_phrase_stars_left (int count);

/* Both of those, for all that plays a part on @board. NULL if nothing does. */
char *ks_phrase_inventory (const KsBoard *board, KsPosition position);

/* "You would need a key: undo, or restart" */
char *ks_phrase_dead_end (const KsBoard *board, KsPosition position, KsDeadEnd dead_end);
