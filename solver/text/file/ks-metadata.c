#include "solver/text/file/ks-metadata.h"

#include <errno.h>
#include <linux/limits.h>
#include <sys/xattr.h>
#include <unistd.h>

/* Access lists are among them. GIO cannot serve: some builds of it see none, and report nothing. */
static gboolean
copy_extended_attributes (const char *path, int fd)
{
  g_autofree char *names = g_malloc (XATTR_LIST_MAX);
  g_autofree char *value = g_malloc (XATTR_SIZE_MAX);
  gssize length = listxattr (path, names, XATTR_LIST_MAX);

  if (length < 0)
    return errno == ENOTSUP;

  /* A new file may have an access list from its folder. */
  fremovexattr (fd, "system.posix_acl_access");

  for (const char *name = names; name < names + length; name += strlen (name) + 1)
    {
      gssize size = getxattr (path, name, value, XATTR_SIZE_MAX);

      if (size < 0 || fsetxattr (fd, name, value, size, 0) != 0)
        return FALSE;
    }

  return TRUE;
}

gboolean
ks_copy_metadata (const char *path, const GStatBuf *old, const KsTemporary *fresh)
{
  struct stat status;

  /* EINVAL is for an owner or group from outside this user namespace. All those have one number,
   * so comparing proves nothing. Other failures do no harm if there was nothing to change. */
  if (fchown (fresh->fd, old->st_uid, old->st_gid) != 0 && errno == EINVAL)
    return FALSE;
  if (fstat (fresh->fd, &status) != 0 || status.st_uid != old->st_uid ||
      status.st_gid != old->st_gid || !copy_extended_attributes (path, fresh->fd))
    return FALSE;

  fchmod (fresh->fd, old->st_mode & 07777);

  return fstat (fresh->fd, &status) == 0 && status.st_mode == old->st_mode;
}
