#include "solver/text/ks-lines.h"

#include "solver/board/ks-board.h"

#include <glib/gi18n-lib.h>

#define CHUNK_SIZE 65536
#define MAX_INPUT_SIZE ((goffset) KS_MAX_INPUT_MIB * 1024 * 1024)
#define MAX_STRETCH ((gsize) KS_MAX_STRETCH_MIB * 1024 * 1024)
#define MAX_CHARACTER_SIZE 4
#define EXCERPT_REACH 30

struct KsLines
{
  GInputStream *stream;
  GCancellable *cancellable;
  GHookFunc read_hook;
  gpointer read_hook_data;
  goffset n_read;
  gboolean at_end;

  GPtrArray *warnings;
  GCharsetConverter *utf16; /* NULL for UTF-8 */
  char *raw;                /* up to CHUNK_SIZE bytes that are read, and not yet decoded */
  gsize n_raw;

  GString *text;
  char *made_valid;  /* the latest line that was not */
  gsize start;       /* in @text: of the next line, or of the window on a cut one */
  gboolean after_cr; /* An LF at @start belongs to the line before. */
  guint64 line;
};

/* Moves @at back by up to @count characters, and returns how many. */
static int
step_back (const KsCursor *cursor, const char **at, guint64 count)
{
  int done = 0;

  for (; *at > cursor->text && (guint64) done < count; done++)
    *at = g_utf8_prev_char (*at);

  return done;
}

static const char *
step_on (const KsCursor *cursor, const char *at, guint64 count)
{
  for (; count > 0 && at < cursor->end; count--)
    at = g_utf8_next_char (at);

  return MIN (at, cursor->end);
}

KsCursor *
ks_cursor_dup (const KsCursor *self)
{
  gsize length = self->end - self->text;
  KsCursor *copy = g_malloc0 (sizeof *copy + length + 1);

  *copy = *self;
  copy->text = memcpy (copy + 1, self->text, length);
  copy->at = copy->text + (self->at - self->text);
  copy->end = copy->text + length;

  return copy;
}

KsTextPlace
ks_cursor_get_place (const KsCursor *self, guint64 column)
{
  KsTextPlace place = { .line = MAX (self->line, 1), .column = MAX (column, 1) };
  const char *from = self->at;
  const char *to;

  if (self->text == NULL)
    return place;

  if (place.column < self->column)
    step_back (self, &from, self->column - place.column);
  else
    from = step_on (self, from, place.column - self->column);

  to = step_on (self, from, EXCERPT_REACH + 1);
  place.excerpt_offset = step_back (self, &from, EXCERPT_REACH);
  place.excerpt = g_utf8_make_valid (from, to - from);

  return place;
}

gboolean
ks_cursor_refuse (const KsCursor *self, guint64 column, GError **error, const char *format, ...)
{
  g_autofree char *message = NULL;
  KsTextPlace place;
  va_list arguments;

  if (error == NULL || *error != NULL)
    return FALSE;

  va_start (arguments, format);
  message = g_strdup_vprintf (format, arguments);
  va_end (arguments);
  place = ks_cursor_get_place (self, column);
  *error = ks_text_error_new (KS_TEXT_ERROR_REFUSED, &place, "%s", message);
  g_free (place.excerpt);

  return FALSE;
}

gboolean
ks_cursor_refuse_bytes (const KsCursor *self, guint64 column, GError **error)
{
  return ks_cursor_refuse (self, column, error,
                           _ ("These bytes are not text; save the file as plain text in UTF-8"));
}

KsLines *
ks_lines_new (GInputStream *stream, GPtrArray *warnings, GCancellable *cancellable)
{
  KsLines *self = g_new0 (KsLines, 1);

  self->stream = g_object_ref (stream);
  g_set_object (&self->cancellable, cancellable);
  self->warnings = warnings;
  self->raw = g_malloc (CHUNK_SIZE);
  self->text = g_string_new (NULL);

  return self;
}

void
ks_lines_free (KsLines *self)
{
  g_free (self->raw);
  g_object_unref (self->stream);
  g_clear_object (&self->cancellable);
  g_string_free (self->text, TRUE);
  g_clear_object (&self->utf16);
  g_free (self->made_valid);
  g_free (self);
}

void
ks_lines_set_read_hook (KsLines *self, GHookFunc func, gpointer user_data)
{
  self->read_hook = func;
  self->read_hook_data = user_data;
}

/* Moves whole characters from @raw to @text. A NUL carries a flaw in UTF-16 to the line that has
 * it. */
static void
decode (KsLines *self)
{
  char utf8[CHUNK_SIZE / 2 * 3];
  gsize n_used = self->n_raw;
  gsize n_made = 0;

  if (self->n_read < 2 && !self->at_end)
    return;
  if (self->n_raw >= 2 && self->n_read == (goffset) self->n_raw && self->utf16 == NULL &&
      (memcmp (self->raw, "\xff\xfe", 2) == 0 || memcmp (self->raw, "\xfe\xff", 2) == 0))
    self->utf16 = g_charset_converter_new ("UTF-8", "UTF-16", NULL);

  if (self->utf16 == NULL)
    g_string_append_len (self->text, self->raw, (gssize) n_used);
  else if (n_used > 0)
    g_converter_convert (G_CONVERTER (self->utf16), self->raw, self->n_raw, utf8, sizeof utf8,
                         G_CONVERTER_NO_FLAGS, &n_used, &n_made, NULL);
  g_string_append_len (self->text, utf8, (gssize) n_made);

  self->n_raw -= n_used;
  memmove (self->raw, self->raw + n_used, self->n_raw);
  if (self->n_raw >= (self->at_end ? 1 : MAX_CHARACTER_SIZE))
    g_string_append_c (self->text, '\0');
}

/* The size of a file, which is known before it is read, or else 0. */
static goffset
query_size (const KsLines *self)
{
  g_autoptr (GFileInfo) info = NULL;

  if (G_IS_FILE_INPUT_STREAM (self->stream))
    info = g_file_input_stream_query_info (G_FILE_INPUT_STREAM (self->stream),
                                           G_FILE_ATTRIBUTE_STANDARD_SIZE, self->cancellable, NULL);

  return info ? (goffset) g_file_info_get_attribute_uint64 (info, G_FILE_ATTRIBUTE_STANDARD_SIZE)
              : 0;
}

static gboolean
fill (KsLines *self, GError **error)
{
  goffset known_size = self->n_read == 0 ? query_size (self) : 0;
  gssize count;

  if (self->read_hook != NULL)
    self->read_hook (self->read_hook_data);
  count = g_input_stream_read (self->stream, self->raw + self->n_raw, CHUNK_SIZE - self->n_raw,
                               self->cancellable, error);
  if (count < 0)
    return FALSE;

  self->n_read += count;
  if (MAX (self->n_read, known_size) > MAX_INPUT_SIZE)
    return ks_cursor_refuse (
        &(KsCursor){ .line = self->line + 1 }, 1, error,
        _ ("The input is past the limit of %d MiB; split it into several files"), KS_MAX_INPUT_MIB);

  self->n_raw += count;
  self->at_end = count == 0;
  g_string_erase (self->text, 0, (gssize) self->start);
  self->start = 0;
  decode (self);

  return TRUE;
}

static void
finish_crlf (KsLines *self)
{
  if (!self->after_cr || self->start == self->text->len)
    return;

  self->start += self->text->str[self->start] == '\n';
  self->after_cr = FALSE;
}

/* Reads until the line ends or has @reach bytes, and makes those the text of @cursor, which is put
 * @offset bytes into it. */
static gboolean
open_window (KsLines *self, KsCursor *cursor, gsize offset, gsize reach, GError **error)
{
  const char *text;
  gsize length = 0;
  gboolean is_closed;

  for (;;)
    {
      text = self->text->str + self->start;
      length += strcspn (text + length, "\r\n");
      is_closed = self->start + length < self->text->len;
      if (is_closed || self->at_end || length >= reach)
        break;
      if (!fill (self, error))
        return FALSE;
      finish_crlf (self);
    }

  cursor->text = is_closed || length > 0 ? text : NULL;
  cursor->at = text + offset;
  cursor->end = text + length;
  cursor->is_cut = !is_closed && !self->at_end;

  if (cursor->is_cut) /* Its last character may not be all there. */
    do
      cursor->end--;
    while ((*cursor->end & 0xc0) == 0x80 && text + length - cursor->end < MAX_CHARACTER_SIZE);
  else if (is_closed && *cursor->end == '\0') /* A NUL stops the search, and fails the check. */
    cursor->end++;
  else
    {
      self->start += length + is_closed;
      self->after_cr = *cursor->end == '\r';
      finish_crlf (self);
    }

  return TRUE;
}

gboolean
ks_lines_next (KsLines *self, KsCursor *cursor, GError **error)
{
  if (!open_window (self, cursor, 0, KS_LINE_WINDOW, error))
    return FALSE;

  self->line += cursor->text != NULL;
  cursor->line = self->line;
  cursor->column = 1;
  cursor->margin = 0;
  if (self->line == 1 && cursor->text != NULL && g_str_has_prefix (cursor->text, "\xef\xbb\xbf"))
    cursor->at = cursor->text += 3;

  return TRUE;
}

gboolean
ks_lines_make_valid (KsLines *self, KsCursor *cursor, GError **error)
{
  GError *warning = NULL;
  const char *flaw;
  guint64 column;

  if (cursor->text == NULL || g_utf8_validate_len (cursor->at, cursor->end - cursor->at, &flaw))
    return TRUE;

  column = cursor->column + g_utf8_strlen (cursor->at, flaw - cursor->at);
  if (cursor->is_cut || cursor->column > 1 || cursor->end[-1] == '\0')
    return ks_cursor_refuse_bytes (cursor, column, error);

  if (self->made_valid == NULL)
    ks_cursor_refuse (cursor, column, &warning,
                      _ ("This is not UTF-8, so “�” replaces such bytes from here on; save the "
                         "file in UTF-8 to keep them"));
  ks_text_warn (self->warnings, &warning);
  g_free (self->made_valid);
  cursor->text = cursor->at = self->made_valid =
      g_utf8_make_valid (cursor->at, cursor->end - cursor->at);
  cursor->end = cursor->at + strlen (cursor->at);

  return TRUE;
}

gboolean
ks_lines_widen (KsLines *self, KsCursor *cursor, GError **error)
{
  gsize ahead = cursor->end - cursor->at;
  const char *kept = cursor->at;
  gsize behind;

  if (ahead > MAX_STRETCH)
    return ks_cursor_refuse (cursor, cursor->column, error,
                             _ ("From here the line runs past the limit of %d MiB; break it up, "
                                "and keep rows to the limit of %d squares"),
                             KS_MAX_STRETCH_MIB, KS_MAX_SIDE);

  step_back (cursor, &kept, EXCERPT_REACH);
  behind = cursor->at - kept;
  self->start = kept - self->text->str;

  return open_window (self, cursor, behind, behind + KS_LINE_WINDOW + MIN (2 * ahead, MAX_STRETCH),
                      error) &&
         ks_lines_make_valid (self, cursor, error);
}

gboolean
ks_lines_would_wait (const KsLines *self)
{
  GInputStream *stream = self->stream;

  if (self->at_end || strpbrk (self->text->str + self->start, "\r\n") != NULL)
    return FALSE;

  if (G_IS_POLLABLE_INPUT_STREAM (stream) &&
      g_pollable_input_stream_can_poll (G_POLLABLE_INPUT_STREAM (stream)))
    return !g_pollable_input_stream_is_readable (G_POLLABLE_INPUT_STREAM (stream));

  return G_IS_SEEKABLE (stream) && !g_seekable_can_seek (G_SEEKABLE (stream));
}
