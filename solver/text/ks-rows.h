/* Reads the rows of one board into a grid, and refuses those that do not fit its size. */

#pragma once

#include "solver/text/ks-decoration.h"
#include "solver/text/ks-stages.h"

/* Reads the rows that the size @item announces, and leaves the cursor after the last. */
gboolean ks_rows_read_sized (KsStages *stages, const KsTextItem *item, GError **error);

/* Reads a board with no size line: @first, and the lines from the cursor's on, up to a comment,
 * the end of a list or that of the text. If they make no board, it stops at the line that shows it,
 * and sets @fault. */
gboolean ks_rows_read_unsized (KsStages *stages, KsCursor first, GError **fault, GError **error);

/* The parts of that, for lines that the caller holds. The first line sets @width, which is 0. */
void ks_rows_begin (KsStages *self, gboolean is_decorated);
gboolean ks_rows_read_unsized_line (KsStages *self, KsCursor cursor, int *width, GError **error);

/* Whether @item, which is not blank, is a row of a user's @rules where one may stand, though it may
 * look like a comment, a fence or numbers. It may be a faulty row. */
gboolean ks_rows_is_user_row (const KsTextItem *item, const KsRules *rules);

/* Whether @item, which follows @board, could be one more of its rows. @is_next says that it stands
 * where the next row would. */
gboolean ks_rows_could_extend (const KsBoard *board, const KsTextItem *item, gboolean is_next);

/* Refuses the row at @cursor, which has prose or another board in place of its size line. */
gboolean ks_rows_refuse_unsized (const KsCursor *cursor, GError **error);

/* Whether @comment may be a row with '#' for its first letter. @width is the row's, or 0 for any.
 */
gboolean ks_rows_comment_resembles_row (const KsTextItem *comment, int width);

/* Refuses the comment at @cursor, which stands among rows. */
gboolean ks_rows_refuse_comment (const KsCursor *cursor, GError **error);
