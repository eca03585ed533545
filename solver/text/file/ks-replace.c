/* Saving a file so that it stays what it was, and its text is never lost.
 *
 * GIO serves for remote files only. For a local one g_file_replace() drops extended attributes and
 * access lists, and truncates a link or a file in a read-only folder before any text is safe.
 * g_file_replace_contents() even puts half a text in place when the disk fills up. */

#include "solver/text/file/ks-files.h"
#include "solver/text/file/ks-metadata.h"
#include "solver/text/file/ks-temporary.h"

#include <errno.h>
#include <fcntl.h>
#include <gio/gunixoutputstream.h>
#include <glib/gi18n-lib.h>
#include <glib/gstdio.h>
#include <unistd.h>

#define MAX_LINKS 40
#define TEMPORARY_PREFIX ".knightshift-"
#define READER_POLL_US 20000

static gboolean
check_errno (int failure, GError **error)
{
  if (failure != 0)
    g_set_error_literal (error, G_IO_ERROR, g_io_error_from_errno (failure),
                         failure == ENOENT ? _ ("The folder does not exist")
                                           : g_strerror (failure));

  return failure == 0;
}

/* Writes that part of @contents to the same place in the file. Returns 0 or an errno, as do the
 * other functions here that return an int. */
static int
write_range (int fd, GBytes *contents, gsize from, gsize to)
{
  const char *data = g_bytes_get_data (contents, NULL);

  while (from < to)
    {
      gssize count = pwrite (fd, data + from, to - from, (off_t) from);

      if (count < 0 && errno != EINTR)
        return errno;
      from += MAX (count, 0);
    }

  return 0;
}

/* Some file systems report only on closing. A duplicate is closed, so that a lock stays. */
static int
flush (int fd)
{
  int duplicate;

  if (fsync (fd) != 0 && errno != EINVAL)
    return errno;

  duplicate = fcntl (fd, F_DUPFD_CLOEXEC, 0);
  return duplicate < 0 || close (duplicate) != 0 ? errno : 0;
}

static int
fill (int fd, GBytes *contents)
{
  return write_range (fd, contents, 0, g_bytes_get_size (contents)) ?: flush (fd);
}

/* Where a copy of the text waits during a write that is not atomic, the best place first. */
static GStrv
list_copy_folders (void)
{
  g_autofree char *own = g_build_filename (g_get_user_state_dir (), "knightshift", "saving", NULL);

  return g_strdupv ((char *[]){ own, (char *) g_get_tmp_dir (), NULL });
}

static char *
get_copy_prefix (GFile *file)
{
  g_autofree char *uri = g_file_get_uri (file);
  g_autofree char *digest = g_compute_checksum_for_string (G_CHECKSUM_SHA256, uri, -1);

  return g_strdup_printf ("knightshift-%.16s-", digest);
}

static KsTemporary *
make_copy (GFile *file, GBytes *contents, GCancellable *cancellable, GError **error)
{
  g_auto (GStrv) folders = list_copy_folders ();
  g_autofree char *prefix = get_copy_prefix (file);
  int failure = 0;

  for (char **folder = folders; *folder != NULL; folder++)
    {
      g_autoptr (KsTemporary) copy = NULL;

      g_mkdir_with_parents (*folder, 0700);
      copy = ks_temporary_new (*folder, prefix, 0600);
      failure = copy != NULL ? fill (copy->fd, contents) : errno;
      if (g_cancellable_set_error_if_cancelled (cancellable, error))
        return NULL;
      if (failure == 0)
        return g_steal_pointer (&copy);
    }

  g_set_error (error, G_IO_ERROR, g_io_error_from_errno (failure),
               _ ("The file is unchanged, since no copy of the text could be made first: %s"),
               g_strerror (failure));
  return NULL;
}

/* Keeps @copy on disk, and adds to @error where. */
static void
keep_copy (KsTemporary *copy, GError **error)
{
  g_autofree char *path = g_steal_pointer (&copy->path);
  g_autofree char *name = g_filename_display_name (path);
  g_autoptr (GError) cause = error != NULL ? g_steal_pointer (error) : NULL;

  if (cause != NULL)
    g_set_error (error, cause->domain, cause->code, _ ("%s. The whole text is kept in “%s”."),
                 cause->message, name);
}

static int
overwrite (int fd, GBytes *contents, gsize old_size)
{
  gsize size = g_bytes_get_size (contents);

  /* The file grows first, so that a full disk is met while the old text is still whole. */
  int failure = write_range (fd, contents, old_size, size);

  if (failure != 0)
    return ftruncate (fd, (off_t) old_size) != 0 ? errno : failure;

  failure = write_range (fd, contents, 0, MIN (old_size, size));
  if (failure != 0)
    return failure;

  return ftruncate (fd, (off_t) size) != 0 ? errno : flush (fd);
}

static gboolean
write_in_place (GFile *file, GBytes *contents, GCancellable *cancellable, GError **error)
{
  g_autoptr (KsTemporary) copy = make_copy (file, contents, cancellable, error);
  struct stat old;
  int failure;
  int fd;

  if (copy == NULL)
    return FALSE;

  fd = g_open (g_file_peek_path (file), O_WRONLY | O_CLOEXEC, 0);
  if (fd < 0)
    return check_errno (errno, error);

  failure = fstat (fd, &old) != 0 ? errno : overwrite (fd, contents, old.st_size);
  close (fd);
  if (!check_errno (failure, error))
    keep_copy (copy, error);

  return failure == 0;
}

static gboolean
write_and_close (GOutputStream *stream, GBytes *contents, GCancellable *cancellable, GError **error)
{
  g_autoptr (GCancellable) abandon = g_cancellable_new ();

  if (g_output_stream_write_all (stream, g_bytes_get_data (contents, NULL) ?: "",
                                 g_bytes_get_size (contents), NULL, cancellable, error))
    return g_output_stream_close (stream, cancellable, error);

  /* A plain close would put the part that was written in the old file's place. */
  g_cancellable_cancel (abandon);
  g_output_stream_close (stream, abandon, NULL);

  return FALSE;
}

static gboolean
write_remote (GFile *file, GBytes *contents, GCancellable *cancellable, GError **error)
{
  g_autoptr (KsTemporary) copy = make_copy (file, contents, cancellable, error);
  g_autoptr (GFileOutputStream) stream =
      copy != NULL ? g_file_replace (file, NULL, FALSE, G_FILE_CREATE_NONE, cancellable, error)
                   : NULL;

  if (stream == NULL)
    return FALSE;
  if (write_and_close (G_OUTPUT_STREAM (stream), contents, cancellable, error))
    return TRUE;

  keep_copy (copy, error);
  return FALSE;
}

/* For a device, a pipe or an open descriptor, which has no old contents to keep. A blocking open()
 * of a pipe that has no reader could not be cancelled. */
static gboolean
write_through (const char *path, gboolean is_pipe, GBytes *contents, GCancellable *cancellable,
               GError **error)
{
  g_autoptr (GOutputStream) stream = NULL;
  int fd;

  while ((fd = g_open (path, O_WRONLY | O_APPEND | O_CLOEXEC | O_NOCTTY | O_NONBLOCK, 0)) < 0)
    {
      if (!is_pipe || errno != ENXIO)
        return check_errno (errno, error);
      if (g_cancellable_set_error_if_cancelled (cancellable, error))
        return FALSE;
      g_usleep (READER_POLL_US);
    }

  stream = g_unix_output_stream_new (fd, TRUE);
  return write_and_close (stream, contents, cancellable, error);
}

/* Fails with EPERM if a new file cannot be what the @old one was. */
static int
write_and_rename (const char *path, GBytes *contents, const GStatBuf *old,
                  GCancellable *cancellable)
{
  g_autofree char *folder = g_path_get_dirname (path);
  g_autoptr (KsTemporary) fresh =
      ks_temporary_new (folder, TEMPORARY_PREFIX, old != NULL ? 0600 : 0666);
  int failure = fresh != NULL ? fill (fresh->fd, contents) : errno;

  if (fresh == NULL || failure != 0)
    return failure;
  if (old != NULL && !ks_copy_metadata (path, old, fresh))
    return EPERM;
  if (g_cancellable_is_cancelled (cancellable))
    return ECANCELED;
  if (g_rename (fresh->path, path) != 0)
    return errno;

  g_clear_pointer (&fresh->path, g_free);
  return 0;
}

/* Whether @path is in /dev/fd, where /dev/stdout leads. */
static gboolean
names_descriptor (const char *path)
{
  g_autofree char *folder = g_path_get_dirname (path);
  g_autofree char *ours = realpath (folder, NULL);
  g_autofree char *descriptors = realpath ("/dev/fd", NULL);

  return ours != NULL && g_strcmp0 (ours, descriptors) == 0;
}

/* Where @path leads, even if nothing is there yet. */
static char *
follow_links (const char *path)
{
  char *target = g_strdup (path);

  for (int i = 0; i < MAX_LINKS; i++)
    {
      g_autofree char *link = g_file_read_link (target, NULL);
      g_autofree char *folder = g_path_get_dirname (target);

      if (link == NULL || names_descriptor (target))
        break;

      g_free (target);
      target = g_path_is_absolute (link) ? g_strdup (link) : g_build_filename (folder, link, NULL);
    }

  return target;
}

static gboolean
write_local (GFile *file, GBytes *contents, GCancellable *cancellable, GError **error)
{
  g_autofree char *target = follow_links (g_file_peek_path (file));
  GStatBuf old;
  int failure;

  if (g_stat (target, &old) != 0)
    return check_errno (
        errno == ENOENT ? write_and_rename (target, contents, NULL, cancellable) : errno, error);
  if (!S_ISREG (old.st_mode) || names_descriptor (target))
    return write_through (target, S_ISFIFO (old.st_mode), contents, cancellable, error);
  if (faccessat (AT_FDCWD, target, W_OK, AT_EACCESS) != 0)
    return check_errno (errno, error);
  if (old.st_nlink > 1)
    return write_in_place (file, contents, cancellable, error);

  /* The folder may be read-only, or the file a mount point. */
  failure = write_and_rename (target, contents, &old, cancellable);
  if (failure == EPERM || failure == EACCES || failure == EROFS || failure == EBUSY)
    return write_in_place (file, contents, cancellable, error);

  return check_errno (failure, error);
}

static gboolean
check_unchanged (GFile *file, const char *etag, GCancellable *cancellable, GError **error)
{
  g_autofree char *present = etag != NULL ? ks_file_query_etag (file, cancellable) : NULL;

  if (present == NULL || ks_etag_matches (etag, present))
    return TRUE;

  g_set_error_literal (error, G_IO_ERROR, G_IO_ERROR_WRONG_ETAG,
                       _ ("Another program has changed the file"));
  return FALSE;
}

static gboolean
replace (GFile *file, GBytes *contents, const char *etag, GCancellable *cancellable, GError **error)
{
  g_autofree char *name = g_file_get_parse_name (file);

  if (check_unchanged (file, etag, cancellable, error) &&
      (g_file_is_native (file) ? write_local (file, contents, cancellable, error)
                               : write_remote (file, contents, cancellable, error)))
    return TRUE;

  g_prefix_error (error, _ ("Could not save “%s”: "), name);
  return FALSE;
}

gboolean
ks_replace_file_in_batch (GFile *file, GBytes *contents, GError **error)
{
  return replace (file, contents, NULL, NULL, error);
}

void
ks_delete_abandoned_files (GFile *folder)
{
  if (g_file_is_native (folder))
    ks_temporary_delete_abandoned (g_file_peek_path (folder), TEMPORARY_PREFIX);
}

/* Until @file has been saved again, such a copy may be the only whole text of it. */
static void
delete_old_copies (GFile *file)
{
  g_auto (GStrv) folders = list_copy_folders ();
  g_autofree char *prefix = get_copy_prefix (file);

  for (char **folder = folders; *folder != NULL; folder++)
    ks_temporary_delete_abandoned (*folder, prefix);
}

gboolean
ks_replace_file (GFile *file, GBytes *contents, const char *etag, char **new_etag,
                 GCancellable *cancellable, GError **error)
{
  if (g_file_is_native (file))
    {
      g_autofree char *target = follow_links (g_file_peek_path (file));
      g_autofree char *folder = g_path_get_dirname (target);

      ks_temporary_delete_abandoned (folder, TEMPORARY_PREFIX);
    }

  if (!replace (file, contents, etag, cancellable, error))
    return FALSE;

  if (new_etag != NULL)
    *new_etag = ks_file_query_etag (file, NULL);
  delete_old_copies (file);

  return TRUE;
}
