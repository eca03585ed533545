/* A pack in the library, with the names that progress is kept under. Immutable once made.
 * Making one blocks. */

#pragma once

#include "ui/model/play/ks-progress.h"

typedef struct
{
  KsPack *pack;
  char *uri;
  char *title;
  char *idea;             /* of a built-in pack, in a sentence; otherwise NULL */
  GStrv names;            /* one for each board */
  gboolean has_own_rules; /* It is a user's pack, with a board that is no knight's or tank's. */
} KsLibraryPack;

typedef enum
{
  KS_LIBRARY_PACK_BUILT_IN, /* Its titles and tips are translated. */
  KS_LIBRARY_PACK_OWN,
} KsLibraryPackOrigin;

KsLibraryPack *ks_library_pack_load (GFile *file, KsLibraryPackOrigin origin,
                                     GCancellable *cancellable, GError **error);
void ks_library_pack_free (KsLibraryPack *self);

guint ks_library_pack_count_solved (const KsLibraryPack *self, KsProgress *progress);

/* The position of the first puzzle that was never solved, or 0 if all were. */
guint ks_library_pack_find_unsolved (const KsLibraryPack *self, KsProgress *progress);
