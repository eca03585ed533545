/* Saving a file whole or not at all. GIO writes in place to a link, to a new file and in a folder
 * that is closed to writing, and g_file_set_contents() replaces links and devices themselves. */

#include "solver/text/ks-files.h"

#include <errno.h>
#include <fcntl.h>
#include <glib/gi18n-lib.h>
#include <glib/gstdio.h>
#include <unistd.h>

#define MAX_LINKS 40

/* These return 0, or the errno of what failed. */

static int
write_all (int fd, GBytes *contents)
{
  gsize size;
  const char *data = g_bytes_get_data (contents, &size);

  for (gsize done = 0; done < size;)
    {
      gssize count = write (fd, data + done, size - done);

      if (count < 0 && errno != EINTR)
        return errno;
      done += MAX (count, 0);
    }

  return 0;
}

static int
close_after (int fd, int failure)
{
  return close (fd) != 0 && failure == 0 ? errno : failure;
}

/* For a device, a pipe or an open descriptor, which has no old contents to keep. */
static int
write_through (const char *path, GBytes *contents)
{
  int fd = g_open (path, O_WRONLY | O_APPEND | O_CLOEXEC | O_NOCTTY, 0);

  return fd < 0 ? errno : close_after (fd, write_all (fd, contents));
}

static int
fill_new_file (int fd, GBytes *contents, const GStatBuf *old)
{
  int failure = write_all (fd, contents);

  /* Only root may give a file away, and some file systems have no modes: neither stops a save. */
  if (old != NULL)
    {
      gboolean has_group =
          fchown (fd, old->st_uid, old->st_gid) == 0 || fchown (fd, (uid_t) -1, old->st_gid) == 0;

      fchmod (fd, old->st_mode & (has_group ? 0777 : 0707));
    }
  if (failure == 0 && fsync (fd) != 0 && errno != EINVAL)
    failure = errno;

  return close_after (fd, failure);
}

static int
write_and_rename (const char *path, GBytes *contents, const GStatBuf *old,
                  GCancellable *cancellable)
{
  g_autofree char *folder = g_path_get_dirname (path);
  g_autofree char *temporary = g_build_filename (folder, ".knightshift-XXXXXX", NULL);
  int failure;
  int fd;

  if (old != NULL && g_access (path, W_OK) != 0)
    return errno;

  fd = g_mkstemp_full (temporary, O_WRONLY | O_CLOEXEC, old != NULL ? 0600 : 0666);
  if (fd < 0)
    return errno;

  failure = fill_new_file (fd, contents, old);
  if (failure == 0 && g_cancellable_is_cancelled (cancellable))
    failure = ECANCELED;
  if (failure == 0 && g_rename (temporary, path) != 0)
    failure = errno;
  if (failure != 0)
    g_unlink (temporary);

  return failure;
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

static int
replace_path (const char *path, GBytes *contents, GCancellable *cancellable)
{
  g_autofree char *target = follow_links (path);
  GStatBuf old;

  if (g_stat (target, &old) != 0)
    return errno == ENOENT ? write_and_rename (target, contents, NULL, cancellable) : errno;
  if (!S_ISREG (old.st_mode) || names_descriptor (target))
    return write_through (target, contents);

  return write_and_rename (target, contents, &old, cancellable);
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
replace_local (GFile *file, GBytes *contents, GCancellable *cancellable, GError **error)
{
  int failure = replace_path (g_file_peek_path (file), contents, cancellable);

  if (failure != 0)
    g_set_error_literal (error, G_IO_ERROR, g_io_error_from_errno (failure),
                         failure == ENOENT ? _ ("The folder does not exist")
                                           : g_strerror (failure));

  return failure == 0;
}

gboolean
ks_replace_file (GFile *file, GBytes *contents, const char *etag, char **new_etag,
                 GCancellable *cancellable, GError **error)
{
  gsize size;
  const char *data = g_bytes_get_data (contents, &size);
  gboolean is_saved =
      check_unchanged (file, etag, cancellable, error) &&
      (g_file_is_native (file)
           ? replace_local (file, contents, cancellable, error)
           : g_file_replace_contents (file, size > 0 ? data : "", size, NULL, FALSE,
                                      G_FILE_CREATE_NONE, NULL, cancellable, error));

  if (!is_saved)
    {
      g_autofree char *name = g_file_get_parse_name (file);

      g_prefix_error (error, _ ("Could not save “%s”: "), name);
    }
  else if (new_etag != NULL)
    *new_etag = ks_file_query_etag (file, NULL);

  return is_saved;
}
