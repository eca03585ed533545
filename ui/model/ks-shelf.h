/* A pack in the library, with the names that progress is kept under. Immutable once made, and
 * reference-counted. Making one blocks. */

#pragma once

#include "ui/model/ks-progress.h"

typedef struct
{
  KsPack *pack;
  char *title;
  GStrv names; /* one for each board */
} KsShelf;

/* @file may be a resource. */
KsShelf *ks_shelf_load (GFile *file, GCancellable *cancellable, GError **error);
KsShelf *ks_shelf_ref (const KsShelf *self);
void ks_shelf_unref (KsShelf *self);

guint ks_shelf_count_solved (const KsShelf *self, KsProgress *progress);
