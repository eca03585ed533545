#include "solver/text/file/ks-files.h"
#include "solver/text/file/ks-temporary.h"
#include "tests/support/ks-test-folder.h"

#include <signal.h>
#include <sys/resource.h>
#include <sys/xattr.h>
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
test_keeps_mode_and_link (KsTestFolder *folder, gconstpointer data)
{
  GStatBuf status;

  write_old_file ();
  g_assert_no_errno (g_chmod ("old", 0640));
  g_assert_no_errno (symlink ("old", "link"));

  g_assert_true (save ("link", NULL, NULL, NULL));
  ks_assert_file_holds ("old", NEW);
  g_assert_true (g_file_test ("link", G_FILE_TEST_IS_SYMLINK));
  g_assert_no_errno (g_stat ("old", &status));
  g_assert_cmpuint (status.st_mode & 0777, ==, 0640);
  g_assert_cmpint (ks_test_count_files ("."), ==, 2);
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
  ks_assert_file_holds ("old", OLD);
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
  g_assert_cmpint (ks_test_count_files (KS_TEST_COPIES), ==, 0);
  g_assert_cmpint (ks_test_count_files ("."), ==, 4);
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
  ks_assert_file_holds ("old", OLD);
}

static GStatBuf
get_status (const char *path)
{
  GStatBuf status;

  g_assert_no_errno (g_stat (path, &status));
  return status;
}

static void
test_same_time (KsTestFolder *folder, gconstpointer data)
{
  g_autoptr (GFile) file = g_file_new_for_path ("old");
  g_autoptr (GFileInfo) info = NULL;
  g_autoptr (GError) error = NULL;
  g_autofree char *etag = NULL;

  g_assert_null (ks_file_query_etag (file, NULL));
  write_old_file ();
  g_assert_no_errno (g_utime ("old", &(struct utimbuf){ 1, 1 }));
  etag = ks_file_query_etag (file, NULL);
  info = g_file_query_info (file, G_FILE_ATTRIBUTE_ETAG_VALUE, G_FILE_QUERY_INFO_NONE, NULL, NULL);

  g_assert_true (g_file_set_contents ("old", OLD "\n", -1, NULL));
  g_assert_no_errno (g_utime ("old", &(struct utimbuf){ 1, 1 }));
  g_assert_false (save ("old", etag, NULL, &error));
  g_assert_error (error, G_IO_ERROR, G_IO_ERROR_WRONG_ETAG);

  /* An etag without a size, as in a stored recovery file, goes by the time. */
  g_assert_true (save ("old", g_file_info_get_etag (info), NULL, NULL));
  g_assert_false (save ("old", g_file_info_get_etag (info), NULL, NULL));
  g_assert_false (ks_etag_matches ("1:1", "1:10;size=7"));
  g_assert_false (ks_etag_matches ("1:1;size=7", "1:1;size=70"));
  g_assert_false (ks_etag_matches (etag, NULL));
}

static void
test_hard_link (KsTestFolder *folder, gconstpointer old_text)
{
  g_assert_true (g_file_set_contents ("old", old_text, -1, NULL));
  g_assert_no_errno (link ("old", "hard"));
  g_assert_true (save ("hard", NULL, NULL, NULL));

  ks_assert_file_holds ("old", NEW);
  g_assert_cmpuint (get_status ("old").st_nlink, ==, 2);
  g_assert_cmpint (ks_test_count_files (KS_TEST_COPIES), ==, 0);
}

typedef struct
{
  const char *name;
  const char *value;
  gsize size;
} Attribute;

/* As Linux stores "user::rw-, user:0:r--, group::---, mask::r--, other::---". */
#define ACL                                                                                        \
  "\2\0\0\0"                                                                                       \
  "\1\0\6\0\xff\xff\xff\xff"                                                                       \
  "\2\0\4\0\0\0\0\0"                                                                               \
  "\4\0\0\0\xff\xff\xff\xff"                                                                       \
  "\x10\0\4\0\xff\xff\xff\xff"                                                                     \
  "\x20\0\0\0\xff\xff\xff\xff"

static const Attribute binary_attribute = { "user.binary", "\0\xff\\x41\n", 7 };
static const Attribute odd_name = { "user.é\\x41", "a", 1 };
static const Attribute empty_attribute = { "user.empty", "", 0 };
static const Attribute file_acl = { "system.posix_acl_access", ACL, sizeof ACL - 1 };
static const Attribute folder_acl = { "system.posix_acl_default", ACL, sizeof ACL - 1 };

static gboolean
set_attribute_or_skip (const char *path, const Attribute *attribute)
{
  if (setxattr (path, attribute->name, attribute->value, attribute->size, 0) == 0)
    return TRUE;

  g_assert_cmpint (errno, ==, ENOTSUP);
  g_test_skip_printf ("This file system has no %s", attribute->name);
  return FALSE;
}

static void
test_attribute (KsTestFolder *folder, gconstpointer data)
{
  const Attribute *attribute = data;
  char value[sizeof ACL];
  GStatBuf old;
  gssize size;

  write_old_file ();
  if (!set_attribute_or_skip ("old", attribute))
    return;

  old = get_status ("old");
  g_assert_true (save ("old", NULL, NULL, NULL));
  size = getxattr ("old", attribute->name, value, sizeof value);
  g_assert_cmpint (size, >=, 0);
  g_assert_cmpmem (value, size, attribute->value, attribute->size);
  g_assert_cmpuint (get_status ("old").st_mode, ==, old.st_mode);
  g_assert_cmpuint (get_status ("old").st_ino, !=, old.st_ino); /* It was atomic. */
}

static void
test_gains_no_acl (KsTestFolder *folder, gconstpointer data)
{
  write_old_file ();
  if (!set_attribute_or_skip (".", &folder_acl))
    return;

  g_assert_true (save ("old", NULL, NULL, NULL));
  g_assert_cmpint (getxattr ("old", file_acl.name, NULL, 0), ==, -1);
}

static void
test_read_only (KsTestFolder *folder, gconstpointer data)
{
  g_autoptr (GError) error = NULL;

  if (!ks_test_become_ordinary_user ())
    return;

  write_old_file ();
  g_assert_no_errno (g_chmod ("old", 0444));
  g_assert_false (save ("old", NULL, NULL, &error));
  g_assert_error (error, G_IO_ERROR, G_IO_ERROR_PERMISSION_DENIED);
  ks_assert_file_holds ("old", OLD);

  /* The state folder is read-only too, so the copy goes to the temporary one. */
  g_assert_no_errno (g_chmod ("old", 0644));
  g_assert_no_errno (g_chmod (".", 0555));
  g_assert_true (save ("old", NULL, NULL, NULL));
  ks_assert_file_holds ("old", NEW);
  g_assert_false (save ("new", NULL, NULL, NULL));
}

static void
test_other_owner (KsTestFolder *folder, gconstpointer data)
{
  write_old_file ();
  g_assert_no_errno (g_chmod ("old", 0666));
  if (chown ("old", 1, 1) != 0)
    {
      g_test_skip ("Only root can make another user's file");
      return;
    }

  g_assert_true (save ("old", NULL, NULL, NULL));
  if (!ks_test_become_ordinary_user ())
    return;

  g_assert_true (save ("old", NULL, NULL, NULL));
  g_assert_cmpuint (get_status ("old").st_uid, ==, 1);
  g_assert_cmpuint (get_status ("old").st_gid, ==, 1);
  g_assert_cmpuint (get_status ("old").st_mode & 0777, ==, 0666);
}

static void
test_abandoned_files (KsTestFolder *folder, gconstpointer data)
{
  g_autoptr (KsTemporary) in_use = ks_temporary_new (".", ".knightshift-", 0600);
  KsTemporary *abandoned = ks_temporary_new (".", ".knightshift-", 0600);
  g_autofree char *path = g_steal_pointer (&abandoned->path);

  ks_temporary_free (abandoned);
  g_assert_true (g_file_set_contents (".knightshift-config", OLD, -1, NULL));
  g_assert_true (g_file_test (path, G_FILE_TEST_EXISTS));
  g_assert_true (save ("new", NULL, NULL, NULL));

  g_assert_false (g_file_test (path, G_FILE_TEST_EXISTS));
  ks_assert_file_holds (in_use->path, "");
  ks_assert_file_holds (".knightshift-config", OLD);
}

int
main (int argc, char **argv)
{
  ks_test_keep_state_in_folder ();
  g_test_init (&argc, &argv, NULL);

  ks_test_add_in_folder ("/replace/keeps-mode-and-link", NULL, test_keeps_mode_and_link);
  ks_test_add_in_folder ("/replace/no-folder", NULL, test_no_folder);
  ks_test_add_in_folder ("/replace/no-space", NULL, test_no_space);
  ks_test_add_in_folder ("/replace/changed-meanwhile", NULL, test_changed_meanwhile);
  ks_test_add_in_folder ("/replace/same-time", NULL, test_same_time);
  ks_test_add_in_folder ("/replace/hard-link-grows", OLD, test_hard_link);
  ks_test_add_in_folder ("/replace/hard-link-shrinks", NEW NEW, test_hard_link);
  ks_test_add_in_folder ("/replace/binary-attribute", &binary_attribute, test_attribute);
  ks_test_add_in_folder ("/replace/empty-attribute", &empty_attribute, test_attribute);
  ks_test_add_in_folder ("/replace/odd-attribute-name", &odd_name, test_attribute);
  ks_test_add_in_folder ("/replace/acl", &file_acl, test_attribute);
  ks_test_add_in_folder ("/replace/gains-no-acl", NULL, test_gains_no_acl);
  ks_test_add_in_folder ("/replace/read-only", NULL, test_read_only);
  ks_test_add_in_folder ("/replace/other-owner", NULL, test_other_owner);
  ks_test_add_in_folder ("/replace/abandoned-files", NULL, test_abandoned_files);

  return g_test_run ();
}
