/* Tests that run in an empty folder of their own. G_TEST_OPTION_ISOLATE_DIRS would do, but it
 * leaks in GLib 2.74. */

#pragma once

#include <glib/gstdio.h>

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
ks_test_folder_remove (KsTestFolder *folder, gconstpointer data)
{
  g_autoptr (GDir) files = g_dir_open (".", 0, NULL);

  for (const char *name; (name = g_dir_read_name (files)) != NULL;)
    g_assert_no_errno (g_unlink (name));
  g_assert_no_errno (g_chdir (".."));
  g_assert_no_errno (g_rmdir (folder->path));
  g_free (folder->path);
}

#define ks_test_add_in_folder(path, data, func)                                                    \
  g_test_add (path, KsTestFolder, data, ks_test_folder_enter, func, ks_test_folder_remove)
