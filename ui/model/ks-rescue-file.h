/* The file that holds one window's unsaved work: a pack, below a comment that says where it
 * belongs. Its owner holds a lock beside it, which a crash lets go of. These block. */

#pragma once

#include "solver/ks-pack.h"

#include <gio/gio.h>

typedef struct
{
  KsPack *pack;
  guint position;
  GFile *file; /* the user's own, or NULL */
  char *etag;  /* of that file as the work knew it, or NULL */
} KsWork;

void ks_work_clear (KsWork *self);

typedef struct KsRescueFile KsRescueFile;

/* A name in @folder that nobody has. This one touches no file yet. */
KsRescueFile *ks_rescue_file_new (const char *folder);

/* Lets go of it, and leaves it on disk. */
void ks_rescue_file_free (KsRescueFile *self);

/* Claims the files in @folder that have no living owner, as an array of KsRescueFile. */
GPtrArray *ks_rescue_file_claim_orphans (const char *folder);

gboolean ks_rescue_file_read (KsRescueFile *self, KsWork *work, GError **error);
gboolean ks_rescue_file_write (KsRescueFile *self, const KsWork *work, GError **error);
void ks_rescue_file_delete (KsRescueFile *self);

/* Renames a file that cannot be read, so that it is kept but not tried again. Returns its path. */
char *ks_rescue_file_set_aside (KsRescueFile *self);
