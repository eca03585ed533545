#include "tests/fuzz/fuzz-reader.h"

#include "solver/text/file/ks-files.h"
#include "solver/text/ks-reader.h"
#include "solver/text/ks-writer.h"

static void
check_problem (const GError *problem)
{
  const KsTextPlace *place = ks_text_error_get_place (problem);

  g_assert_true (g_utf8_validate (problem->message, -1, NULL));
  g_assert_nonnull (place);
  g_assert_cmpuint (place->line, >, 0);
  g_assert_cmpuint (place->column, >, 0);
  if (place->excerpt == NULL)
    return;

  g_assert_true (g_utf8_validate (place->excerpt, -1, NULL));
  g_assert_cmpint (place->excerpt_offset, <=, g_utf8_strlen (place->excerpt, -1));
}

/* Comments are saved as they were, so only their warnings may come again. */
static void
check_is_about_comment (const GError *warning)
{
  g_assert_true (strstr (warning->message, "this title") != NULL ||
                 strstr (warning->message, "plain comment") != NULL);
}

static KsLoaded *
read_back (GBytes *text, const KsPack *pack)
{
  g_autoptr (GError) error = NULL;
  KsLoaded *loaded = ks_load_bytes (text, NULL, NULL, &error);

  g_assert_no_error (error);
  for (guint i = 0; i < loaded->warnings->len; i++)
    check_is_about_comment (loaded->warnings->pdata[i]);
  g_assert_cmpuint (ks_pack_count (loaded->pack), ==, ks_pack_count (pack));
  for (guint i = 0; i < ks_pack_count (pack); i++)
    g_assert_true (
        ks_board_equal (ks_pack_get (loaded->pack, i)->board, ks_pack_get (pack, i)->board));

  return loaded;
}

static void
check_same_details (const KsEntry *actual, const KsEntry *expected)
{
  g_assert_cmpstr (actual->title, ==, expected->title);
  g_assert_cmpstr (actual->author, ==, expected->author);
  g_assert_cmpstr (actual->notes, ==, expected->notes);
  g_assert_cmpstr (actual->comments, ==, expected->comments);
}

static void
check_save (const KsPack *pack)
{
  g_autoptr (GBytes) text = ks_write_pack (pack);
  g_autoptr (KsLoaded) again = read_back (text, pack);

  g_assert_cmpstr (again->pack->title, ==, pack->title);
  g_assert_cmpint (again->pack->opens_in_play, ==, pack->opens_in_play);
  g_assert_cmpstr (again->pack->opening_comments, ==, pack->opening_comments);
  g_assert_cmpstr (again->pack->closing_comments, ==, pack->closing_comments);
  for (guint i = 0; i < ks_pack_count (pack); i++)
    check_same_details (ks_pack_get (again->pack, i), ks_pack_get (pack, i));
}

static void
check_export (const KsPack *pack)
{
  g_autoptr (GBytes) text = ks_write_judge (pack, NULL, NULL);

  if (text != NULL) /* Drafts have no export. */
    ks_loaded_free (read_back (text, pack));
}

static void
check_text (GBytes *text, const KsRules *given)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (KsLoaded) loaded = ks_load_bytes (text, given, NULL, &error);

  if (loaded == NULL)
    {
      check_problem (error);
      return;
    }

  for (guint i = 0; i < loaded->warnings->len; i++)
    check_problem (loaded->warnings->pdata[i]);
  check_save (loaded->pack);
  check_export (loaded->pack);
}

static const KsRules *
check_first_rules (const void *data, gsize size)
{
  g_autoptr (GInputStream) stream = g_memory_input_stream_new_from_data (data, (gssize) size, NULL);
  g_autoptr (GError) error = NULL;
  g_autoptr (GPtrArray) warnings = g_ptr_array_new_with_free_func ((GDestroyNotify) g_error_free);
  const KsRules *rules = ks_read_first_rules (stream, warnings, NULL, &error);

  g_assert_true ((rules == NULL) != (error == NULL));
  if (error != NULL)
    check_problem (error);

  return rules;
}

int
LLVMFuzzerTestOneInput (const uint8_t *data, size_t size)
{
  /* Its letters make rows look like comments, sizes and fences. */
  static const char maze[] = "# rules: Maze\n# piece p: W\n# tile .: plain\n# tile S: start\n"
                             "# tile G: goal\n# tile #: wall\n# tile 0: hole\n# tile 1: star\n"
                             "# tile x: portal\n# tile ~: ice\n";
  g_autoptr (GBytes) text = g_bytes_new_static (data, size);

  check_text (text, NULL);
  check_text (text, check_first_rules (data, size) ?: check_first_rules (maze, strlen (maze)));
  ks_rules_forget_interned ();

  return 0;
}
