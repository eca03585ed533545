#include "solver/text/file/ks-temporary.h"

#include <fcntl.h>
#include <glib/gstdio.h>
#include <sys/file.h>

#define RANDOM_PART "XXXXXX"

KsTemporary *
ks_temporary_new (const char *folder, const char *prefix, int mode)
{
  for (;;)
    {
      g_autofree char *path = g_strconcat (folder, "/", prefix, RANDOM_PART, NULL);
      int fd = g_mkstemp_full (path, O_WRONLY | O_CLOEXEC, mode);
      struct stat status;

      if (fd < 0)
        return NULL;

      /* Until it is locked, another writer may delete it as abandoned. */
      if (flock (fd, LOCK_EX) != 0 || fstat (fd, &status) != 0 || status.st_nlink > 0)
        return g_memdup2 (&(KsTemporary){ g_steal_pointer (&path), fd }, sizeof (KsTemporary));
      g_close (fd, NULL);
    }
}

void
ks_temporary_free (KsTemporary *self)
{
  if (self->path != NULL)
    g_unlink (self->path);
  g_close (self->fd, NULL);
  g_free (self->path);
  g_free (self);
}

gboolean
ks_temporary_has_name (const char *name, const char *prefix)
{
  const char *rest = g_str_has_prefix (name, prefix) ? name + strlen (prefix) : "";

  return strlen (rest) == strlen (RANDOM_PART) &&
         strspn (rest, G_CSET_A_2_Z G_CSET_DIGITS) == strlen (rest);
}

static void
delete_unless_locked (const char *folder, const char *name)
{
  g_autofree char *path = g_build_filename (folder, name, NULL);
  int fd = g_open (path, O_RDONLY | O_CLOEXEC | O_NOFOLLOW | O_NONBLOCK, 0);

  if (fd < 0)
    return;

  if (flock (fd, LOCK_SH | LOCK_NB) == 0)
    g_unlink (path);
  g_close (fd, NULL);
}

void
ks_temporary_delete_abandoned (const char *folder, const char *prefix)
{
  g_autoptr (GDir) files = g_dir_open (folder, 0, NULL);

  for (const char *name; files != NULL && (name = g_dir_read_name (files)) != NULL;)
    if (ks_temporary_has_name (name, prefix))
      delete_unless_locked (folder, name);
}
