#include "solver/judge/ks-test-set.h"

#include "solver/judge/ks-strict.h"
#include "solver/judge/ks-test-report.h"
#include "solver/search/ks-solve.h"
#include "solver/text/file/ks-files.h"
#include "solver/text/ks-writer.h"

#include <glib/gi18n-lib.h>

typedef enum
{
  PART_INPUT,
  PART_ANSWER,
  N_PARTS,
} Part;

/* Where one of a test's two files goes. */
typedef struct
{
  const char *sample_folder;
  const char *secret_folder;
  const char *suffix;
} Place;

static const struct
{
  const char *id;
  Place places[N_PARTS];
} layouts[KS_N_TEST_LAYOUTS] = {
  [KS_TEST_LAYOUT_OJ] = { "oj", { { ".", ".", ".in" }, { ".", ".", ".out" } } },
  [KS_TEST_LAYOUT_KATTIS] = { "kattis",
                              { { "data/sample", "data/secret", ".in" },
                                { "data/sample", "data/secret", ".ans" } } },
  [KS_TEST_LAYOUT_YUKICODER] = { "yukicoder",
                                 { { "test_in", "test_in", "" }, { "test_out", "test_out", "" } } },
};

const char *
ks_test_layout_get_id (KsTestLayout layout)
{
  g_assert (layout < KS_N_TEST_LAYOUTS);

  return layouts[layout].id;
}

static GFile *
get_file (GFile *folder, const Place *place, const KsTestCase *test)
{
  g_autofree char *path =
      g_strconcat (test->is_sample ? place->sample_folder : place->secret_folder, "/", test->name,
                   place->suffix, NULL);

  return g_file_resolve_relative_path (folder, path);
}

/* A link is not followed, since even one that leads nowhere is in the way. */
static gboolean
check_file (GFile *file, gboolean overwrites, GError **error)
{
  GFileType type = g_file_query_file_type (file, G_FILE_QUERY_INFO_NOFOLLOW_SYMLINKS, NULL);
  g_autofree char *name = g_file_get_parse_name (file);

  if (type == G_FILE_TYPE_UNKNOWN || (overwrites && type != G_FILE_TYPE_DIRECTORY))
    return TRUE;

  if (type == G_FILE_TYPE_DIRECTORY)
    g_set_error (error, G_IO_ERROR, G_IO_ERROR_IS_DIRECTORY, _ ("“%s” is a folder"), name);
  else
    g_set_error (error, G_IO_ERROR, G_IO_ERROR_EXISTS, _ ("“%s” already exists"), name);

  return FALSE;
}

static gboolean
check_files (const GPtrArray *plan, GFile *folder, const KsTestSetRequest *request, GError **error)
{
  for (guint i = 0; i < plan->len; i++)
    for (Part part = 0; part < N_PARTS; part++)
      {
        g_autoptr (GFile) file =
            get_file (folder, &layouts[request->layout].places[part], g_ptr_array_index (plan, i));

        if (!check_file (file, request->overwrites, error))
          return FALSE;
      }

  return TRUE;
}

static gboolean
make_folder (GFile *parent, const char *path, GError **error)
{
  g_autoptr (GFile) folder = g_file_resolve_relative_path (parent, path);
  g_autofree char *name = g_file_get_parse_name (folder);
  g_autoptr (GError) failure = NULL;

  ks_delete_abandoned_files (folder);
  if (g_file_query_file_type (folder, G_FILE_QUERY_INFO_NONE, NULL) == G_FILE_TYPE_DIRECTORY ||
      g_file_make_directory_with_parents (folder, NULL, &failure))
    return TRUE;

  /* To callers, G_IO_ERROR_EXISTS means that overwriting would help. */
  if (g_error_matches (failure, G_IO_ERROR, G_IO_ERROR_EXISTS))
    g_set_error (error, G_IO_ERROR, G_IO_ERROR_NOT_DIRECTORY, _ ("“%s” is not a folder"), name);
  else
    g_propagate_error (error, g_steal_pointer (&failure));

  return FALSE;
}

static gboolean
make_folders (GFile *folder, const Place *places, GError **error)
{
  for (Part part = 0; part < N_PARTS; part++)
    if (!make_folder (folder, places[part].sample_folder, error) ||
        !make_folder (folder, places[part].secret_folder, error))
      return FALSE;

  return TRUE;
}

static GBytes *
write_answers (const KsPack *pack)
{
  GString *text = g_string_new (NULL);

  for (guint i = 0; i < ks_pack_count (pack); i++)
    {
      const KsBoard *board = ks_pack_get (pack, i)->board;

      g_string_append_printf (text, "%d\n",
                              ks_solve_moves (board, ks_board_get_start_position (board), NULL));
    }

  return g_string_free_to_bytes (text);
}

/* It cannot be cancelled, so that no input is left with another's answer. */
static gboolean
write_test (const KsTestCase *test, GFile *folder, const Place *places, GError **error)
{
  for (Part part = 0; part < N_PARTS; part++)
    {
      g_autoptr (GFile) file = get_file (folder, &places[part], test);
      g_autofree char *name = g_file_get_parse_name (file);
      g_autoptr (GBytes) bytes = part == PART_INPUT ? ks_write_judge (test->pack, NULL, error)
                                                    : write_answers (test->pack);

      if (bytes == NULL)
        g_prefix_error (error, "%s: ", name);
      if (bytes == NULL || !ks_replace_file_in_batch (file, bytes, error))
        return FALSE;
    }

  return TRUE;
}

static GPtrArray *
make_plan (const KsTestSetRequest *request, GCancellable *cancellable, GError **error)
{
  g_auto (KsTestGenerator) generator =
      ks_test_generator_begin (request->rules, request->seed, cancellable);

  if (request->pack != NULL)
    return ks_test_plan_new_for_pack (request->pack, error);
  if (!ks_strict_check_has_judge (request->rules, error))
    return NULL;

  return ks_test_plan_new (&generator, NULL, NULL);
}

char *
ks_test_set_write (const KsTestSetRequest *request, GFile *folder, GCancellable *cancellable,
                   GError **error)
{
  const Place *places = layouts[request->layout].places;
  g_autoptr (GPtrArray) plan = make_plan (request, cancellable, error);
  g_autofree char *report = plan != NULL ? ks_test_report_new (plan, cancellable, error) : NULL;

  if (report == NULL || !check_files (plan, folder, request, error) ||
      !make_folders (folder, places, error))
    return NULL;

  for (guint i = 0; i < plan->len; i++)
    if (g_cancellable_set_error_if_cancelled (cancellable, error) ||
        !write_test (g_ptr_array_index (plan, i), folder, places, error))
      return NULL;

  return g_steal_pointer (&report);
}
