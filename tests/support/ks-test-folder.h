/* Tests that run in an empty folder of their own. G_TEST_OPTION_ISOLATE_DIRS would do, but it
 * leaks in GLib 2.74. */

#pragma once

#include <glib/gstdio.h>
#include <unistd.h>

#define KS_TEST_NOBODY 65534

/* Where a save keeps its copies after ks_test_keep_state_in_folder(). */
#define KS_TEST_COPIES "knightshift/saving"

typedef struct
{
  char *path;
} KsTestFolder;

static inline void
ks_test_folder_enter (KsTestFolder *folder, gconstpointer data)
{
  folder->path = g_dir_make_tmp ("knightshift-XXXXXX", NULL);
  g_assert_no_errno (g_chdir (folder->path));
}

static inline void
ks_test_remove_tree (const char *root)
{
  g_autoptr (GPtrArray) paths = g_ptr_array_new_with_free_func (g_free);

  g_ptr_array_add (paths, g_strdup (root));
  for (guint i = 0; i < paths->len; i++)
    {
      const char *path = paths->pdata[i];
      g_autoptr (GDir) files = NULL;

      if (g_file_test (path, G_FILE_TEST_IS_SYMLINK) || !g_file_test (path, G_FILE_TEST_IS_DIR))
        continue;

      g_assert_no_errno (g_chmod (path, 0700));
      files = g_dir_open (path, 0, NULL);
      for (const char *name; (name = g_dir_read_name (files)) != NULL;)
        g_ptr_array_add (paths, g_build_filename (path, name, NULL));
    }

  for (guint i = paths->len; i > 0; i--)
    g_assert_no_errno (g_remove (paths->pdata[i - 1]));
}

static inline void
ks_test_folder_remove (KsTestFolder *folder, gconstpointer data)
{
  g_assert_no_errno (seteuid (getuid ()));
  g_assert_no_errno (g_chdir (".."));
  ks_test_remove_tree (folder->path);
  g_free (folder->path);
}

/* Makes permissions count until the test ends, even for root. If it cannot, it skips the test. */
static inline gboolean
ks_test_become_ordinary_user (void)
{
  if (geteuid () != 0 || (chown (".", KS_TEST_NOBODY, -1) == 0 && seteuid (KS_TEST_NOBODY) == 0))
    return TRUE;

  g_test_skip ("Root cannot become another user here");
  return FALSE;
}

/* Makes each test's folder its state folder. Call it first in main(). */
static inline void
ks_test_keep_state_in_folder (void)
{
  g_setenv ("XDG_STATE_HOME", "/proc/self/cwd", TRUE);
}

static inline int
ks_test_count_files (const char *path)
{
  g_autoptr (GDir) files = g_dir_open (path, 0, NULL);
  int count = 0;

  g_assert_nonnull (files);
  while (g_dir_read_name (files) != NULL)
    count++;

  return count;
}

static inline void
ks_assert_file_holds (const char *path, const char *expected)
{
  g_autofree char *contents = NULL;

  g_assert_true (g_file_get_contents (path, &contents, NULL, NULL));
  g_assert_cmpstr (contents, ==, expected);
}

#define ks_test_add_in_folder(path, data, func)                                                    \
  g_test_add (path, KsTestFolder, data, ks_test_folder_enter, func, ks_test_folder_remove)
