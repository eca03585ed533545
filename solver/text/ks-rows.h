/* Reads the rows of one board into a grid, and refuses those that do not fit its size. */

#pragma once

#include "solver/text/ks-comments.h"
#include "solver/text/ks-decoration.h"
#include "solver/text/ks-grid.h"

/* The stages, and the place that reading has reached. */
typedef struct
{
  KsLines *lines;
  KsCursor cursor;
  KsRow row;
  KsGrid *grid;
  KsDefinitions *definitions;
  KsComments *comments;
  GPtrArray *warnings;

  /* Of the latest board: */
  gboolean is_decorated; /* Some line of it was. */
  int n_open_comments;   /* block comments, counted from its first line */
  int line_depth;        /* in comments, of the line at hand; G_MININT in its size line */
  int row_depth;         /* the same of the rows so far */
} KsStages;

/* @fallback is the reader's. @pack gets the comments that belong to no board. */
void ks_stages_init (KsStages *self, GInputStream *stream, const KsRules *fallback, KsPack *pack,
                     GCancellable *cancellable);
void ks_stages_clear (KsStages *self);

/* Moves the cursor to the next line and makes that valid. Its text is NULL at the end. If reading
 * fails, here or in the functions below, its column is 0 too. */
gboolean ks_stages_next_line (KsStages *self, GError **error);

/* Brings all the rest of the cursor's line into view. */
gboolean ks_stages_see_whole_line (KsStages *self, GError **error);

/* Scans what is at the cursor, with all the rest of its line in view unless it is a size, or words
 * @among_rows, of which a line may hold any number. */
gboolean ks_stages_scan (KsStages *self, gboolean among_rows, KsTextItem *item, GError **error);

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
