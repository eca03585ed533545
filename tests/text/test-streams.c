/* Endless, very long and slow input. A cap on memory cannot work under ASan, so these count the
 * bytes that the reader asks for: it cannot hold more than that. */

#include "solver/text/ks-lines.h"
#include "solver/text/ks-reader.h"
#include "tests/support/ks-test.h"

#include <glib/gstdio.h>
#include <unistd.h>

#define MIB ((gsize) 1 << 20)
#define STRETCH ((KS_MAX_STRETCH_MIB + 1) * MIB)

#define KS_TYPE_ENDLESS_STREAM (ks_endless_stream_get_type ())
G_DECLARE_FINAL_TYPE (KsEndlessStream, ks_endless_stream, KS, ENDLESS_STREAM, GInputStream)

/* A stream that gives its opening, and then its pattern for ever. An empty one is a NUL. */
struct _KsEndlessStream
{
  GInputStream parent;
  const char *at;
  const char *pattern;
  gsize n_given;
};

G_DEFINE_FINAL_TYPE (KsEndlessStream, ks_endless_stream, G_TYPE_INPUT_STREAM)

static gssize
ks_endless_stream_read (GInputStream *stream, void *buffer, gsize count, GCancellable *cancellable,
                        GError **error)
{
  KsEndlessStream *self = KS_ENDLESS_STREAM (stream);
  char *bytes = buffer;

  for (gsize i = 0; i < count; i++)
    {
      if (*self->at == '\0')
        self->at = self->pattern;
      bytes[i] = *self->at;
      self->at += *self->at != '\0';
    }
  self->n_given += count;

  return (gssize) count;
}

static void
ks_endless_stream_class_init (KsEndlessStreamClass *class)
{
  G_INPUT_STREAM_CLASS (class)->read_fn = ks_endless_stream_read;
}

static void
ks_endless_stream_init (KsEndlessStream *self)
{
}

static KsEndlessStream *
endless_stream_new (const char *opening, const char *pattern)
{
  KsEndlessStream *self = g_object_new (KS_TYPE_ENDLESS_STREAM, NULL);

  self->at = opening;
  self->pattern = pattern;

  return self;
}

typedef struct
{
  const char *path;
  const char *opening;
  const char *pattern;
  gsize max_bytes;
  const char *cause;
} Endless;

static const Endless endless[] = {
  { "/streams/endless/zeros", "", "", MIB, "not text" },
  { "/streams/endless/letters", "", "S", STRETCH, "limit of 16 MiB" },
  { "/streams/endless/row", "4 4\n", ".", STRETCH, "limit of 4096" },
  { "/streams/endless/cells", "4 4\n", ".,", STRETCH, "limit of 4096" },
  { "/streams/endless/digits", "", "1", STRETCH, "limit of 16 MiB" },
  { "/streams/endless/blanks", "1 2\nSG", " ", STRETCH, "limit of 16 MiB" },
  { "/streams/endless/prose", "", "and so on, ", STRETCH, "limit of 16 MiB" },
  { "/streams/endless/comment", "# ", "é", STRETCH, "limit of 16 MiB" },
  { "/streams/endless/unsized-rows", "", "....\n", MIB, "limit of 4096" },
  { "/streams/endless/sized-rows", "4 4\n", "....\n", MIB, "more rows" },
  { "/streams/endless/rows-on-one-line", "4 4 ", ".... ", MIB, "more rows" },
  { "/streams/endless/rows-after-prose", "Level one\n", "....\n", MIB, "no size line" },
  { "/streams/endless/too-large", "4097 4\n", "....\n", MIB, "limit of 4096" },
};

static void
test_endless (gconstpointer data)
{
  const Endless *input = data;
  g_autoptr (KsEndlessStream) stream = endless_stream_new (input->opening, input->pattern);
  g_autoptr (KsReader) reader = ks_reader_new (G_INPUT_STREAM (stream), NULL, NULL);
  g_autoptr (GError) error = NULL;

  g_assert_null (ks_reader_next (reader, &error));
  g_assert_error (error, KS_TEXT_ERROR, KS_TEXT_ERROR_REFUSED);
  g_assert_nonnull (strstr (error->message, input->cause));
  g_assert_cmpuint (stream->n_given, <=, input->max_bytes);
}

static void
assert_next (KsReader *reader, const char *rows)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (KsEntry) entry = ks_reader_next (reader, &error);

  g_assert_no_error (error);
  ks_assert_board (entry->board, rows);
}

/* The pattern's odd length moves the window's edge through its characters. */
static void
test_boards_on_one_line (void)
{
  const char *pattern = "２×４ Ｓ… ．．．Ｇ 1 2 Y T  ";
  g_autoptr (KsEndlessStream) stream = endless_stream_new ("", pattern);
  g_autoptr (KsReader) reader = ks_reader_new (G_INPUT_STREAM (stream), NULL, NULL);

  for (gsize i = 0; i < 60000; i++)
    {
      assert_next (reader, "S.../...G");
      g_assert_cmpuint (ks_reader_get_place (reader)->column, ==,
                        i * g_utf8_strlen (pattern, -1) + 1);
      assert_next (reader, "YT");
      g_assert_cmpuint (stream->n_given, <=, i * strlen (pattern) + MIB);
    }
}

static KsReader *
reader_new_for_text (const GString *text)
{
  g_autoptr (GInputStream) stream =
      g_memory_input_stream_new_from_data (text->str, (gssize) text->len, NULL);

  return ks_reader_new (stream, NULL, NULL);
}

static void
test_wider_than_window (void)
{
  g_autofree char *title = g_strnfill (MIB, 'a');
  g_autofree char *blanks = g_strnfill (MIB, ' ');
  g_autoptr (GString) text = g_string_new ("# title: @\r\n_2_2_S_G_\r\n_.._\r\n1 2 S_?");
  g_autoptr (KsReader) reader = NULL;
  g_autoptr (KsEntry) entry = NULL;
  g_autoptr (GError) error = NULL;

  g_string_replace (text, "@", title, 0);
  g_string_replace (text, "_", blanks, 0);
  reader = reader_new_for_text (text);

  entry = ks_reader_next (reader, &error);
  g_assert_no_error (error);
  g_assert_true (g_str_equal (entry->title, title));
  ks_assert_board (entry->board, "SG/..");

  g_assert_null (ks_reader_next (reader, &error));
  g_assert_cmpuint (ks_text_error_get_place (error)->line, ==, 4);
  g_assert_cmpuint (ks_text_error_get_place (error)->column, ==, MIB + 6);
  g_assert_true (g_str_has_suffix (ks_text_error_get_place (error)->excerpt, "  ?"));
}

static void
test_only_titles (void)
{
  g_autoptr (GString) text = g_string_new ("# Opening\n\n# rules: tank\n");
  g_autoptr (KsReader) reader = NULL;
  g_autoptr (KsEntry) entry = NULL;

  for (int i = 0; i < 50000; i++)
    g_string_append (text, "# title: Again\n# notes: more\n# free\nPlain words\n");
  g_string_append (text, "1 2\nSR\n# Closing\n");
  reader = reader_new_for_text (text);
  ks_reader_keep_only_titles (reader);

  entry = ks_reader_next (reader, NULL);
  g_assert_true (entry->board->rules == ks_rules_tank ());
  g_assert_true (g_str_has_prefix (entry->title, "Again\nAgain"));
  g_assert_cmpuint (strlen (entry->title), <, 66000);
  g_assert_null (entry->notes);
  g_assert_null (entry->comments);

  g_assert_null (ks_reader_next (reader, NULL));
  g_assert_null (ks_reader_get_pack (reader)->opening_comments);
  g_assert_null (ks_reader_get_pack (reader)->closing_comments);
}

/* A pipe gets its board at once, and so an extra row can only be refused after it. */
static void
test_late_extra_row (void)
{
  int ends[2];
  g_autofree char *path = NULL;
  g_autoptr (GFile) file = NULL;
  g_autoptr (GFileInputStream) stream = NULL;
  g_autoptr (KsReader) reader = NULL;
  g_autoptr (GError) error = NULL;

  g_assert_no_errno (pipe (ends));
  path = g_strdup_printf ("/dev/fd/%d", ends[0]);
  file = g_file_new_for_path (path);
  stream = g_file_read (file, NULL, &error);
  g_assert_no_error (error);
  reader = ks_reader_new (G_INPUT_STREAM (stream), NULL, NULL);

  g_assert_cmpint (write (ends[1], "1 2\nYT\n", 7), ==, 7);
  assert_next (reader, "YT");

  g_assert_cmpint (write (ends[1], "EEE\n", 4), ==, 4);
  g_close (ends[1], NULL);
  g_assert_null (ks_reader_next (reader, &error));
  g_assert_error (error, KS_TEXT_ERROR, KS_TEXT_ERROR_REFUSED);
  g_assert_cmpuint (ks_text_error_get_place (error)->line, ==, 3);
  g_close (ends[0], NULL);
}

/* Where nothing waits, the refusal comes first, wherever a read happens to end. */
static void
test_extra_row_at_read_boundary (void)
{
  for (int padding = 65520; padding < 65540; padding++)
    {
      g_autoptr (GString) text = g_string_new (NULL);
      g_autoptr (KsReader) reader = NULL;
      g_autoptr (GError) error = NULL;

      g_string_printf (text, "%*s1 2\nYT\nEE\n", padding, "");
      reader = reader_new_for_text (text);
      g_assert_null (ks_reader_next (reader, &error));
      g_assert_nonnull (strstr (error->message, "more rows"));
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  for (gsize i = 0; i < G_N_ELEMENTS (endless); i++)
    g_test_add_data_func (endless[i].path, &endless[i], test_endless);
  g_test_add_func ("/streams/boards-on-one-line", test_boards_on_one_line);
  g_test_add_func ("/streams/wider-than-window", test_wider_than_window);
  g_test_add_func ("/streams/only-titles", test_only_titles);
  g_test_add_func ("/streams/late-extra-row", test_late_extra_row);
  g_test_add_func ("/streams/extra-row-at-read-boundary", test_extra_row_at_read_boundary);

  return g_test_run ();
}
