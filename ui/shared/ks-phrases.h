/* The words for things that the window and the exports name in several places. All return new
 * strings. */

#pragma once

#include "solver/board/ks-pack.h"
#include "solver/search/ks-solve.h"

/* The start of a user's @text, with an ellipsis if there is more. Laying out a very long text would
 * stall the window. NULL gives NULL. */
char *ks_phrase_shorten (const char *text, int max_chars);

/* A user's @text, shortened and on one line. NULL gives NULL. */
char *ks_phrase_line (const char *text);

/* One of the names in @rules, translated if it is ours and shortened if it is a user's. */
char *ks_phrase_name (const KsRules *rules, const char *name);

/* Names as labels: "Rook", "Gold key", "Door". A tile's has its letter too if another tile has the
 * same name. */
char *ks_phrase_piece (const KsRules *rules, int form);
char *ks_phrase_item (const KsRules *rules, int item);
char *ks_phrase_tile (const KsRules *rules, KsTile tile);

/* Names within a sentence: "gold key", "door". */
char *ks_phrase_item_noun (const KsRules *rules, int item);
char *ks_phrase_tile_noun (const KsRules *rules, KsTile tile);

/* The last part of the path of @file. */
char *ks_phrase_file_name (GFile *file);

/* "3 moves", or "No route" for KS_NO_ROUTE. */
char *ks_phrase_moves (int moves);

/* "Row 2, column 3: Red" */
char *ks_phrase_square (const KsBoard *board, KsSquare square);

/* What is done: "Row 2, column 3", "Row 2, column 3, ending on row 2, column 6", or "Fire right".
 */
char *ks_phrase_action (const KsStep *step);

/* "Key: 0", "Shell: 2 of 3" or "Power: on". */
char *ks_phrase_item_count (const KsRules *rules, int item, int count);

/* The items held: "Key: 1 · Power: on". NULL if there are none. */
char *ks_phrase_items (const KsRules *rules, KsPosition position);

/* "Par 3", or "No route". */
char *ks_phrase_par (int moves);

/* "Knight · 8 × 8" */
char *ks_phrase_board (const KsBoard *board);

/* A warning or an error of the reader with its line and column, or any other error's message. */
char *ks_phrase_error (const GError *error);

/* The entry's title on one line, or else "Board 3". */
char *ks_phrase_title (const KsEntry *entry, guint position);

/* "7 → 9 moves", or just the moves if they are the same. Either may be KS_NO_ROUTE. */
char *ks_phrase_change (int before, int after);

/* The first line of the notes, or NULL. */
char *ks_phrase_tip (const KsEntry *entry);
