/* The reader's stages together, and how they move through the text. */

#pragma once

#include "solver/text/ks-comments.h"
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

/* Returns @is_fine. Once reading has failed, the cursor points at nothing that may be looked at. */
gboolean ks_stages_keep_cursor_if (KsStages *self, gboolean is_fine);

/* Moves the cursor to the next line and makes that valid. Its text is NULL at the end. If reading
 * fails, here or in any other function of the stages, its column is 0 too. */
gboolean ks_stages_next_line (KsStages *self, GError **error);

/* Brings all the rest of the cursor's line into view. */
gboolean ks_stages_see_whole_line (KsStages *self, GError **error);

/* Scans what is at the cursor, with all the rest of its line in view unless it is a size, or words
 * @among_rows, of which a line may hold any number. */
gboolean ks_stages_scan (KsStages *self, gboolean among_rows, KsTextItem *item, GError **error);
