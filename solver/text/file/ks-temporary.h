/* Temporary files. Each is locked while its writer lives, so what a crash left can be told from
 * what is in use. These block. */

#pragma once

#include <glib.h>

typedef struct
{
  char *path; /* Clear it to keep the file. */
  int fd;
} KsTemporary;

/* A new file in @folder, named @prefix and six random characters. NULL sets errno. */
KsTemporary *ks_temporary_new (const char *folder, const char *prefix, int mode);

/* Deletes the file. */
void ks_temporary_free (KsTemporary *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (KsTemporary, ks_temporary_free)

/* Deletes those with @prefix in @folder whose writers are gone. */
void ks_temporary_delete_abandoned (const char *folder, const char *prefix);

/* Whether @name is @prefix and what g_mkstemp() adds. */
gboolean ks_temporary_has_name (const char *name, const char *prefix);
