/* The reader's third stage: from rows of cells to a board. It learns the puzzle from the letters,
 * and refuses those that do not belong. One grid serves board after board. */

#pragma once

#include "solver/board/ks-board.h"
#include "solver/text/ks-scan.h"

typedef struct KsGrid KsGrid;

KsGrid *ks_grid_new (void);
void ks_grid_free (KsGrid *self);

/* Starts a board. @rules is NULL if its letters must tell, and @rows is 0 if unknown. */
void ks_grid_begin (KsGrid *self, const KsRules *rules, int rows, int columns);
int ks_grid_count_rows (const KsGrid *self);

/* The fast way: takes a whole line if it is a row in the judge's own letters, with nothing to note
 * about it. The line need not be valid UTF-8. */
gboolean ks_grid_take_clean_line (KsGrid *self, KsCursor *cursor);

/* Refuses a letter that does not belong, in a row of any length. */
gboolean ks_grid_check_letters (KsGrid *self, const KsRow *row, GError **error);

/* Adds a row that has the right length, and whose letters were checked. */
gboolean ks_grid_add_row (KsGrid *self, const KsRow *row, GError **error);

/* The board. If its letters do not tell the puzzle and @fallback does not, it fails at @place. */
KsBoard *ks_grid_end (KsGrid *self, const KsRules *fallback, const KsTextPlace *place,
                      GError **error);
