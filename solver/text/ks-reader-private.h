/* What the parts of the reader share. */

#pragma once

#include "solver/text/ks-reader.h"
#include "solver/text/ks-user-lines.h"

struct KsReader
{
  KsStages stages;
  KsProse prose;
  KsUserLines user_lines;
  const KsRules *fallback;
  KsPack *pack;
  KsTextPlace place;
  int n_boards;
  int count;               /* of cases, if the text begins with one */
  GError *wrong_count;     /* the warning that is due if it has another number of boards */
  GError *size_in_comment; /* the refusal that is due if the text has no board */
  GError *unsized_fault;   /* why the first lines make no board of their own, with no size line */
  KsBoard *just_read;      /* until the line after it has been seen to be none of its rows */
  guint64 next_row_line;   /* where another row of it would stand, at the spacing of the others */

  /* Since the last board: */
  char *held_text;     /* NULL if no line is held */
  KsCursor held;       /* the last line that was not blank, if only the next can tell what it is */
  int n_like_rows;     /* how many lines like rows end with that one */
  gboolean holds_size; /* That one is a size, but for its decoration. */
};

/* In ks-reader-prose.c: */

void ks_reader_hold (KsReader *self, const KsCursor *line);

void ks_reader_keep_label (KsReader *self, const KsCursor *line);

/* The held line was prose after all. */
void ks_reader_release_held (KsReader *self);

void ks_reader_note_count (KsReader *self, const KsTextItem *item);

/* Refuses a text in which no board was found, for the most telling reason. */
gboolean ks_reader_refuse_text (KsReader *self, GError **error);

/* Deals with a line that begins no board, and moves to the next. */
gboolean ks_reader_pass_line (KsReader *self, const KsTextItem *item, GError **error);

/* In ks-reader-board.c: */

gboolean ks_reader_check_not_extra_row (KsReader *self, KsTextItem item, GError **error);

KsEntry *ks_reader_finish_entry (KsReader *self, const KsBoard *board);

/* Reads the board whose undecorated @size is at the cursor. The held line is its title. */
KsEntry *ks_reader_read_plain (KsReader *self, const KsTextItem *size, GError **error);

/* Whether @words confirm that the decorated @size is one, as "Limits: 2 300" is not. */
gboolean ks_reader_begins_rows (const KsTextItem *size, const KsCursor *words);

/* Reads the board whose decorated @size is in the held line. A faulty one may be a quote beside the
 * text's own boards, so it is left out, and no @error is set. */
KsEntry *ks_reader_read_decorated (KsReader *self, const KsTextItem *size, GError **error);

/* Whether the held line may be the first row of a board with no size line. @next follows it, or is
 * NULL at the end. */
gboolean ks_reader_begins_unsized (const KsReader *self, const KsTextItem *next);

/* Reads a board with no size line, from the held line on. If there is none, the lines are prose for
 * now, and no @error is set. */
KsEntry *ks_reader_read_unsized (KsReader *self, GError **error);
