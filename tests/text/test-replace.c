#include "solver/text/ks-files.h"
#include "tests/support/ks-test-folder.h"

#include <signal.h>
#include <sys/resource.h>
#include <unistd.h>
#include <utime.h>

#define OLD "1 2\nSG\n"
#define NEW "1 20\nS..................G\n"

static void
write_old_file (void)
{
  g_assert_true (g_file_set_contents ("old", OLD, -1, NULL));
}

static gboolean
save (const char *path, const char *etag, char **new_etag, GError **error)
{
  g_autoptr (GFile) file = g_file_new_for_path (path);
  g_autoptr (GBytes) bytes = g_bytes_new_static (NEW, strlen (NEW));

  return ks_replace_file (file, bytes, etag, new_etag, NULL, error);
}

static void
assert_contents (const char *path, const char *expected)
{
  g_autofree char *contents = NULL;

  g_assert_true (g_file_get_contents (path, &contents, NULL, NULL));
  g_assert_cmpstr (contents, ==, expected);
}

static int
count_files (void)
{
  g_autoptr (GDir) folder = g_dir_open (".", 0, NULL);
  int count = 0;

  while (g_dir_read_name (folder) != NULL)
    count++;

  return count;
}

static void
test_keeps_mode_and_link (KsTestFolder *folder, gconstpointer data)
{
  GStatBuf status;

  write_old_file ();
  g_assert_no_errno (g_chmod ("old", 0640));
  g_assert_no_errno (symlink ("old", "link"));

  g_assert_true (save ("link", NULL, NULL, NULL));
  assert_contents ("old", NEW);
  g_assert_true (g_file_test ("link", G_FILE_TEST_IS_SYMLINK));
  g_assert_no_errno (g_stat ("old", &status));
  g_assert_cmpuint (status.st_mode & 0777, ==, 0640);
  g_assert_cmpint (count_files (), ==, 2);
}

static void
test_no_folder (KsTestFolder *folder, gconstpointer data)
{
  g_autoptr (GError) error = NULL;

  write_old_file ();
  g_assert_false (save ("missing/new", NULL, NULL, &error));
  g_assert_error (error, G_IO_ERROR, G_IO_ERROR_NOT_FOUND);
  g_assert_true (g_pattern_match_simple ("*missing/new*folder does not exist", error->message));
}

/* A limit on file size stands in for a disk that fills up partway through. */
static void
check_no_space (const char *path)
{
  g_autoptr (GError) error = NULL;
  struct rlimit usual;

  g_assert_true (signal (SIGXFSZ, SIG_IGN) != SIG_ERR);
  g_assert_no_errno (getrlimit (RLIMIT_FSIZE, &usual));
  g_assert_no_errno (setrlimit (RLIMIT_FSIZE, &(struct rlimit){ 10, usual.rlim_max }));
  save (path, NULL, NULL, &error);
  g_assert_no_errno (setrlimit (RLIMIT_FSIZE, &usual));

  g_assert_nonnull (error);
  g_assert_true (g_str_has_suffix (error->message, g_strerror (EFBIG)));
  assert_contents ("old", OLD);
}

static void
test_no_space (KsTestFolder *folder, gconstpointer data)
{
  write_old_file ();
  check_no_space ("old");
  check_no_space ("new");
  g_assert_no_errno (symlink ("old", "soft"));
  check_no_space ("soft");
  g_assert_no_errno (link ("old", "hard"));
  check_no_space ("hard");
  g_assert_cmpint (count_files (), ==, 3);
}

static void
test_changed_meanwhile (KsTestFolder *folder, gconstpointer data)
{
  g_autoptr (GFile) file = NULL;
  g_autoptr (KsLoaded) loaded = NULL;
  g_autoptr (GError) error = NULL;
  g_autofree char *etag = NULL;

  write_old_file ();
  file = g_file_new_for_path ("old");
  loaded = ks_load_file (file, NULL, NULL, NULL);
  g_assert_true (save ("old", loaded->etag, &etag, NULL));

  g_assert_true (g_file_set_contents ("old", OLD, -1, NULL));
  g_assert_no_errno (g_utime ("old", &(struct utimbuf){ 1, 1 }));
  g_assert_false (save ("old", etag, NULL, &error));
  g_assert_error (error, G_IO_ERROR, G_IO_ERROR_WRONG_ETAG);
  assert_contents ("old", OLD);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  ks_test_add_in_folder ("/replace/keeps-mode-and-link", NULL, test_keeps_mode_and_link);
  ks_test_add_in_folder ("/replace/no-folder", NULL, test_no_folder);
  ks_test_add_in_folder ("/replace/no-space", NULL, test_no_space);
  ks_test_add_in_folder ("/replace/changed-meanwhile", NULL, test_changed_meanwhile);

  return g_test_run ();
}
