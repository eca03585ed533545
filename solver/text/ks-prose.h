/* The lines that are in no board. They are kept as comments, and warned of if they may have been
 * meant as a board or as part of one. */

#pragma once

#include "solver/text/ks-comments.h"

/* Its errors wait for a board, which makes them warnings. With no board, one is the refusal. */
typedef struct
{
  KsComments *comments;
  GError *skipped;        /* at the first line since the last board */
  gboolean ends_in_colon; /* The latest line does. */
  GError *stray;          /* why the first line like part of a board is in none */
  GPtrArray *left_out;    /* why whole boards were not read */
  gboolean is_left_out;   /* Rows that come now belong to the last of those. */

  /* Of the latest lines, while each has squares among its words: */
  GError *first_squares;
  guint32 with_start; /* a bit for each rule set */
  guint32 with_goal;
} KsProse;

void ks_prose_init (KsProse *self, KsComments *comments);
void ks_prose_clear (KsProse *self);

void ks_prose_add_line (KsProse *self, const KsCursor *line, gboolean is_like_row);

/* Adds a title, a label or a remark, which belongs to a board. Its @at may be NULL. */
void ks_prose_add_label (KsProse *self, const KsCursor *label);

/* Takes the @cause for which a whole board is not read. */
void ks_prose_leave_out_board (KsProse *self, GError **cause);

/* Moves what is due to @warnings, and starts afresh. Lines above a board are not "skipped". */
void ks_prose_warn (KsProse *self, gboolean is_above_board, GPtrArray *warnings);

/* What best tells why the text has no board, or NULL. */
const GError *ks_prose_get_cause (const KsProse *self);
