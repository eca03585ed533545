/* Files as people have them, against cases/expected.ini. */

#include "solver/text/file/ks-files.h"
#include "solver/text/ks-text-error.h"
#include "tests/support/ks-naive.h"
#include "tests/support/ks-test.h"

static GKeyFile *expected;

/* 0 if the case has no such key. */
static guint64
get_number (const char *name, const char *key)
{
  return g_key_file_get_uint64 (expected, name, key, NULL);
}

static KsLoaded *
load (const char *name, GError **error)
{
  g_autoptr (GFile) file =
      g_file_new_for_path (g_test_get_filename (G_TEST_DIST, "text", "cases", name, NULL));

  return ks_load_file (file, NULL, NULL, error);
}

static void
test_ordinary (gconstpointer name)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (KsLoaded) loaded = load (name, &error);
  g_auto (GStrv) boards = g_key_file_get_string_list (expected, name, "boards", NULL, NULL);
  g_autofree int *optima = g_key_file_get_integer_list (expected, name, "optima", NULL, NULL);
  gsize n_warnings = 0;
  g_autofree int *lines =
      g_key_file_get_integer_list (expected, name, "warning", &n_warnings, NULL);

  g_assert_no_error (error);
  g_assert_cmpuint (ks_pack_count (loaded->pack), ==, g_strv_length (boards));
  for (guint i = 0; boards[i] != NULL; i++)
    {
      ks_assert_board (ks_pack_get (loaded->pack, i)->board, boards[i]);
      g_assert_cmpint (ks_naive_solve (boards[i]), ==, optima[i]);
    }

  g_assert_cmpuint (loaded->warnings->len, ==, n_warnings);
  for (gsize i = 0; i < n_warnings; i++)
    g_assert_cmpuint (ks_text_error_get_place (loaded->warnings->pdata[i])->line, ==, lines[i]);
}

static void
test_refused (gconstpointer name)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (KsLoaded) loaded = load (name, &error);
  g_autofree char *cause = g_key_file_get_string (expected, name, "cause", NULL);

  if (get_number (name, "line") == 0)
    {
      g_assert_no_error (error);
      g_assert_false (ks_board_check_complete (ks_pack_get (loaded->pack, 0)->board, &error));
    }
  else
    {
      g_assert_error (error, KS_TEXT_ERROR, KS_TEXT_ERROR_REFUSED);
      g_assert_cmpuint (ks_text_error_get_place (error)->line, ==, get_number (name, "line"));
      g_assert_cmpuint (ks_text_error_get_place (error)->column, ==, get_number (name, "column"));
    }

  g_test_message ("%s", error->message);
  g_assert_nonnull (strstr (error->message, cause));
}

int
main (int argc, char **argv)
{
  g_autoptr (GKeyFile) file = g_key_file_new ();
  g_autofree char *file_path = NULL;
  g_auto (GStrv) names = NULL;

  g_test_init (&argc, &argv, NULL);

  file_path = g_test_build_filename (G_TEST_DIST, "text", "cases", "expected.ini", NULL);
  g_assert_true (g_key_file_load_from_file (file, file_path, G_KEY_FILE_NONE, NULL));
  expected = file;

  names = g_key_file_get_groups (file, NULL);
  for (char **name = names; *name != NULL; name++)
    {
      g_autofree char *path = g_strconcat ("/cases/", *name, NULL);

      g_test_add_data_func (path, *name,
                            g_str_has_prefix (*name, "refused/") ? test_refused : test_ordinary);
    }

  return g_test_run ();
}
