/* The lines above a board that has a user's rules. Any character may be a letter, so nothing there
 * is decoration, and a line such as "#..#" is a comment if a size line follows, and a row if none
 * does. Such lines are held until that is known. */

#pragma once

#include "solver/text/ks-prose.h"
#include "solver/text/ks-rows.h"

typedef struct
{
  KsStages *stages;
  KsProse *prose;
  GPtrArray *held; /* of KsCursor */
  guint n_rows;    /* how many of those may be rows */
} KsUserLines;

typedef enum
{
  KS_USER_LINE_FAILED,
  KS_USER_LINE_SKIPPED,  /* It is held, or means nothing. */
  KS_USER_LINE_ORDINARY, /* a blank line, a comment or a count, as under any rules */
  KS_USER_LINE_SIZE,
  KS_USER_LINE_END,        /* of the text, or "0 0" */
  KS_USER_LINE_AFTER_ROWS, /* The same, and the held lines are a board with no size line. */
} KsUserLine;

void ks_user_lines_init (KsUserLines *self, KsStages *stages, KsProse *prose);
void ks_user_lines_clear (KsUserLines *self);

/* Tells what is at the cursor, and scans it into @item. Only the first board may lack its size
 * line, so @is_first says whether there has been none. */
KsUserLine ks_user_lines_classify (KsUserLines *self, gboolean is_first, KsTextItem *item,
                                   GError **error);

/* Reads the held rows into the grid, and sets @place. Comments below them stay held. */
gboolean ks_user_lines_read_rows (KsUserLines *self, KsTextPlace *place, GError **error);

/* Keeps the held lines as comments and prose. @size is the line that follows, or NULL. */
gboolean ks_user_lines_release (KsUserLines *self, const KsTextItem *size, GError **error);
