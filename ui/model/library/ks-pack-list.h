/* The packs of the library: the packs that come with the program, in the user's language, and
 * then the user's own. It reads them on a worker.
 *
 * Signals:
 *   loaded (const GError *)    the packs are new; the error of the first own pack, or NULL */

#pragma once

#include "ui/model/library/ks-library-pack.h"

#define KS_TYPE_PACK_LIST (ks_pack_list_get_type ())
G_DECLARE_FINAL_TYPE (KsPackList, ks_pack_list, KS, PACK_LIST, GObject)

/* The packs in the folder @built_in_uri come in the order of their names, with 9 before 10. One of
 * @own_uris that cannot be read is left out. */
void ks_pack_list_load (KsPackList *self, const char *built_in_uri, GStrv own_uris);

guint ks_pack_list_count (KsPackList *self);
guint ks_pack_list_count_built_in (KsPackList *self);
const KsLibraryPack *ks_pack_list_get (KsPackList *self, guint index);

/* Where a puzzle is in the list. */
typedef struct
{
  guint pack_index;
  guint position;
} KsPlace;

/* Finds the board that progress is kept for under @name: at @place if it is there, or else at its
 * first place. */
gboolean ks_pack_list_find (KsPackList *self, const char *name, KsPlace *place);

/* Moves @place on to the next puzzle, in its pack or the one after, if there is one. */
gboolean ks_pack_list_advance (KsPackList *self, KsPlace *place);
