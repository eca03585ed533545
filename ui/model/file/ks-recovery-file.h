/* The file that holds one window's unsaved work: a pack, below a comment that says where it
 * belongs. Its owner holds a lock beside it, which a crash lets go of. These block. */

#pragma once

#include "solver/board/ks-pack.h"

#include <gio/gio.h>

typedef struct
{
  KsPack *pack;
  guint position;
  GFile *file; /* the user's own, or NULL */
  char *etag;  /* of that file as the work knew it, or NULL */
} KsWork;

void ks_work_clear (KsWork *self);

typedef struct KsRecoveryFile KsRecoveryFile;

/* A name in @folder that nobody has. This one touches no file yet. */
KsRecoveryFile *ks_recovery_file_new (const char *folder);

/* Lets go of it, and leaves it on disk. */
void ks_recovery_file_free (KsRecoveryFile *self);

/* Claims the files in @folder that have no living owner, as an array of KsRecoveryFile. Deletes
 * the temporary and lock files of owners that are gone. */
GPtrArray *ks_recovery_file_claim_orphans (const char *folder);

/* Fails with G_IO_ERROR_INVALID_DATA if the file is damaged, and only then. */
gboolean ks_recovery_file_read (KsRecoveryFile *self, KsWork *work, GError **error);
gboolean ks_recovery_file_write (KsRecoveryFile *self, const KsWork *work, GError **error);
void ks_recovery_file_delete (KsRecoveryFile *self);

/* Lets go of a file that ks_recovery_file_read() failed on with @error, and returns what to tell
 * the user. A damaged file is renamed, so that it is not tried again. Any other stays as it is. */
char *ks_recovery_file_give_up (KsRecoveryFile *self, const GError *error);
