/* The reader's first stage: from bytes to numbered lines in UTF-8. */

#pragma once

#include "solver/text/ks-text-error.h"

#include <gio/gio.h>

#define KS_MAX_INPUT_MIB 512

/* A place in a line. Copy it to look ahead. It lasts until the next line is read. */
typedef struct
{
  const char *text; /* the whole line, without its line end */
  const char *end;
  const char *at;
  guint64 line;
  guint64 column; /* of @at */
} KsCursor;

/* Sets @error to a refusal at @column of the cursor's line, and returns FALSE. */
gboolean ks_cursor_refuse (const KsCursor *self, guint64 column, GError **error, const char *format,
                           ...) G_GNUC_PRINTF (4, 5);

/* Refuses a line that is not valid UTF-8. Clean rows are read without paying for this. */
gboolean ks_cursor_check_text (const KsCursor *self, GError **error);

typedef struct KsLines KsLines;

KsLines *ks_lines_new (GInputStream *stream, GCancellable *cancellable);
void ks_lines_free (KsLines *self);

/* Calls @func before each read from the stream. */
void ks_lines_set_read_hook (KsLines *self, GHookFunc func, gpointer user_data);

/* Puts @cursor at the start of the next line. At the end, its text becomes NULL. */
gboolean ks_lines_next (KsLines *self, KsCursor *cursor, GError **error);

/* Whether the next line has yet to be written, as in a pipe or at a terminal. */
gboolean ks_lines_would_wait (const KsLines *self);
