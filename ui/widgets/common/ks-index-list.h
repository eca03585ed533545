/* A list model of nothing but positions, for views whose rows look their data up by position. It
 * holds nothing, so it can have millions. */

#pragma once

#include <gio/gio.h>

#define KS_TYPE_INDEX_LIST (ks_index_list_get_type ())
G_DECLARE_FINAL_TYPE (KsIndexList, ks_index_list, KS, INDEX_LIST, GObject)

void ks_index_list_splice (KsIndexList *self, guint position, guint n_removed, guint n_added);

/* Replaces every item. */
void ks_index_list_reset (KsIndexList *self, guint count);
