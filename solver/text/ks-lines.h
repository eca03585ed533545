/* The reader's first stage: from bytes to numbered lines in UTF-8. A very long line comes through
 * a window that slides along it, so it is never in memory whole. */

#pragma once

#include "solver/text/ks-text-error.h"

#include <gio/gio.h>

#define KS_MAX_INPUT_MIB 512
#define KS_MAX_STRETCH_MIB 16            /* the widest window: one comment, row or run of blanks */
#define KS_LINE_WINDOW ((gsize) 1 << 18) /* the narrowest, in bytes */

/* A place in a line. Copy it to look ahead. It lasts until the next line or window is read. */
typedef struct
{
  const char *text; /* the line without its line end, or the window on it */
  const char *end;
  const char *at;
  guint64 line;
  guint64 column;  /* of @at */
  guint64 margin;  /* the column where its decoration ends, or 0 if it is read with none */
  gboolean is_cut; /* The line goes on after @end. */
} KsCursor;

/* A copy that lasts, with a NUL at its end. Free it with g_free(). */
KsCursor *ks_cursor_dup (const KsCursor *self);

/* The place at @column of the cursor's line. The caller frees its excerpt. */
KsTextPlace ks_cursor_get_place (const KsCursor *self, guint64 column);

/* Sets @error, unless it is set, to a refusal at @column of the cursor's line. Returns FALSE. */
gboolean ks_cursor_refuse (const KsCursor *self, guint64 column, GError **error, const char *format,
                           ...) G_GNUC_PRINTF (4, 5);

/* Refuses the bytes at @column, which are no UTF-8. */
gboolean ks_cursor_refuse_bytes (const KsCursor *self, guint64 column, GError **error);

typedef struct KsLines KsLines;

KsLines *ks_lines_new (GInputStream *stream, GPtrArray *warnings, GCancellable *cancellable);
void ks_lines_free (KsLines *self);

/* Calls @func before each read from the stream. */
void ks_lines_set_read_hook (KsLines *self, GHookFunc func, gpointer user_data);

/* Puts @cursor at the start of the next line. At the end, its text becomes NULL. The line
 * before must not be cut. */
gboolean ks_lines_next (KsLines *self, KsCursor *cursor, GError **error);

/* Makes that line valid UTF-8, with a warning the first time, or refuses it if it is no text at
 * all. Clean rows are read without paying for this. */
gboolean ks_lines_make_valid (KsLines *self, KsCursor *cursor, GError **error);

/* Shows more of a cut line, checked to be text, and lets go of what is far behind @cursor. */
gboolean ks_lines_widen (KsLines *self, KsCursor *cursor, GError **error);

/* Whether the next line has yet to be written, as in a pipe or at a terminal. */
gboolean ks_lines_would_wait (const KsLines *self);
