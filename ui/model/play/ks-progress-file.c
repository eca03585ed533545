#include "ui/model/play/ks-progress-file.h"

#include "solver/text/file/ks-files.h"

#include <errno.h>
#include <fcntl.h>
#include <glib/gi18n-lib.h>
#include <glib/gstdio.h>
#include <sys/file.h>
#include <unistd.h>

#define FORMAT_VERSION 1

/* An instance that was stopped while it had the lock must not keep this one from quitting. */
#define LOCK_TIMEOUT (3 * G_TIME_SPAN_SECOND)
#define LOCK_INTERVAL (5 * G_TIME_SPAN_MILLISECOND)

static gboolean
has_valid_values (GKeyFile *keys)
{
  g_auto (GStrv) groups = g_key_file_get_groups (keys, NULL);

  for (int i = 0; groups[i] != NULL; i++)
    {
      g_autofree char *moves = g_key_file_get_string (keys, groups[i], "moves", NULL);

      if (g_key_file_has_key (keys, groups[i], "best", NULL) &&
          g_key_file_get_integer (keys, groups[i], "best", NULL) <= 0)
        return FALSE;
      if (g_key_file_has_key (keys, groups[i], "moves", NULL) &&
          (moves == NULL || !g_regex_match_simple ("^[a-hA-H]*$", moves, 0, 0)))
        return FALSE;
    }

  return TRUE;
}

/* Returns the name that the file now has, or NULL if it could not be moved. */
static char *
set_aside (const char *path)
{
  g_autoptr (GFile) file = g_file_new_for_path (path);

  for (int number = 1;; number++)
    {
      g_autofree char *new_path = g_strdup_printf ("%s.damaged-%d", path, number);
      g_autoptr (GFile) new_file = g_file_new_for_path (new_path);
      g_autoptr (GError) error = NULL;

      if (g_file_move (file, new_file, G_FILE_COPY_NONE, NULL, NULL, NULL, &error))
        return g_filename_display_name (new_path);
      if (!g_error_matches (error, G_IO_ERROR, G_IO_ERROR_EXISTS))
        return NULL;
    }
}

static GKeyFile *
new_key_file (const char *known)
{
  GKeyFile *keys = g_key_file_new ();

  if (known != NULL)
    g_key_file_load_from_data (keys, known, -1, G_KEY_FILE_NONE, NULL);
  g_key_file_set_integer (keys, KS_PROGRESS_GROUP, "version", FORMAT_VERSION);

  return keys;
}

/* Fails if something is there that must not be overwritten. */
static GKeyFile *
load (const char *path, const char *known, char **notice, GError **error)
{
  g_autoptr (GKeyFile) keys = g_key_file_new ();
  g_autoptr (GError) failure = NULL;
  g_autofree char *text = NULL;
  g_autofree char *new_name = NULL;
  gsize length;
  int version = 0;

  if (!g_file_get_contents (path, &text, &length, &failure))
    {
      if (g_error_matches (failure, G_FILE_ERROR, G_FILE_ERROR_NOENT))
        return new_key_file (known);

      g_set_error (error, failure->domain, failure->code, _ ("Your progress will not be saved: %s"),
                   failure->message);
      return NULL;
    }

  if (g_utf8_validate_len (text, length, NULL) &&
      g_key_file_load_from_data (keys, text, length, G_KEY_FILE_NONE, NULL))
    version = g_key_file_get_integer (keys, KS_PROGRESS_GROUP, "version", NULL);

  if (version == FORMAT_VERSION && has_valid_values (keys))
    return g_steal_pointer (&keys);

  if (version > FORMAT_VERSION)
    {
      g_set_error_literal (error, G_IO_ERROR, G_IO_ERROR_NOT_SUPPORTED,
                           _ ("Your progress is from a newer version, and is left as it is."));
      return NULL;
    }

  new_name = set_aside (path);
  if (new_name == NULL)
    {
      g_set_error_literal (error, G_IO_ERROR, G_IO_ERROR_INVALID_DATA,
                           _ ("Your progress file is damaged, and is left as it is."));
      return NULL;
    }

  *notice =
      g_strdup_printf (_ ("Your progress file was damaged. It was set aside as %s."), new_name);

  return new_key_file (known);
}

static GKeyFile *
merge (const char *path, const GPtrArray *changes, const char *known, char **notice, GError **error)
{
  g_autoptr (GKeyFile) keys = load (path, known, notice, error);
  g_autoptr (GFile) file = g_file_new_for_path (path);
  g_autoptr (GBytes) contents = NULL;
  gsize length;
  char *text;

  if (keys == NULL)
    return NULL;

  ks_progress_keys_upgrade (keys);
  for (guint i = 0; i < changes->len; i++)
    ks_progress_keys_apply (keys, changes->pdata[i]);
  if (changes->len == 0 && (*notice == NULL || known == NULL))
    return g_steal_pointer (&keys);

  text = g_key_file_to_data (keys, &length, NULL);
  contents = g_bytes_new_take (text, length);

  return ks_replace_file (file, contents, NULL, NULL, NULL, error) ? g_steal_pointer (&keys) : NULL;
}

/* Fails only if another process keeps the lock: a file system without locks is no reason to stop
 * saving. */
static gboolean
lock (int fd, GError **error)
{
  gint64 deadline = g_get_monotonic_time () + LOCK_TIMEOUT;

  while (flock (fd, LOCK_EX | LOCK_NB) != 0 && errno == EWOULDBLOCK)
    {
      if (g_get_monotonic_time () > deadline)
        {
          g_set_error_literal (
              error, G_IO_ERROR, G_IO_ERROR_BUSY,
              _ ("Your progress is not saved yet: another program has locked it."));
          return FALSE;
        }
      g_usleep (LOCK_INTERVAL);
    }

  return TRUE;
}

/* The lock is on the folder, because the file itself is replaced and a lock file could be left. */
GKeyFile *
ks_progress_file_merge (const char *path, const GPtrArray *changes, const char *known,
                        char **notice, GError **error)
{
  g_autofree char *folder = g_path_get_dirname (path);
  GKeyFile *keys = NULL;
  int fd;

  /* If this fails, so does the write, which says why. */
  if (changes->len > 0)
    g_mkdir_with_parents (folder, 0700);

  fd = g_open (folder, O_RDONLY | O_DIRECTORY | O_CLOEXEC, 0);
  if (fd < 0 || lock (fd, error))
    keys = merge (path, changes, known, notice, error);
  if (fd >= 0)
    close (fd);

  return keys;
}
