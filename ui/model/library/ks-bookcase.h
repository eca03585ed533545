/* The shelves of the library: the packs that come with the program, in the user's language, and
 * then the user's own. It reads them on a worker.
 *
 * Signals:
 *   loaded (const GError *)    the shelves are new; the error of the first own pack, or NULL */

#pragma once

#include "ui/model/library/ks-shelf.h"

#define KS_TYPE_BOOKCASE (ks_bookcase_get_type ())
G_DECLARE_FINAL_TYPE (KsBookcase, ks_bookcase, KS, BOOKCASE, GObject)

/* The packs in the folder @built_in_uri come in the order of their names. One of @own_uris that
 * cannot be read is left out. */
void ks_bookcase_load (KsBookcase *self, const char *built_in_uri, GStrv own_uris);

guint ks_bookcase_count (KsBookcase *self);
guint ks_bookcase_count_built_in (KsBookcase *self);
const KsShelf *ks_bookcase_get (KsBookcase *self, guint index);

typedef struct
{
  guint shelf;
  guint position;
} KsPlace;

/* Finds the board that progress is kept for under @name: at @place if it is there, or else at its
 * first place. */
gboolean ks_bookcase_find (KsBookcase *self, const char *name, KsPlace *place);

/* Moves @place on to the next puzzle, in its pack or the one after, if there is one. */
gboolean ks_bookcase_advance (KsBookcase *self, KsPlace *place);
