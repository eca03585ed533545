/* A pack in the library, with the names that progress is kept under. Immutable once made.
 * Making one blocks. */

#pragma once

#include "ui/model/play/ks-progress.h"

typedef struct
{
  KsPack *pack;
  char *title;
  GStrv names; /* one for each board */
} KsShelf;

typedef enum
{
  KS_SHELF_BUILT_IN, /* Its titles and tips are translated. */
  KS_SHELF_OWN,
} KsShelfOrigin;

KsShelf *ks_shelf_load (GFile *file, KsShelfOrigin origin, GCancellable *cancellable,
                        GError **error);
void ks_shelf_free (KsShelf *self);

guint ks_shelf_count_solved (const KsShelf *self, KsProgress *progress);

/* The position of the first puzzle that was never solved, or 0 if all were. */
guint ks_shelf_find_unsolved (const KsShelf *self, KsProgress *progress);
