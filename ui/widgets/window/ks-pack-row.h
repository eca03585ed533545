/* One board of a pack: its picture, title and par. */

#pragma once

#include "solver/board/ks-pack.h"

#include <gtk/gtk.h>

#define KS_TYPE_PACK_ROW (ks_pack_row_get_type ())
G_DECLARE_FINAL_TYPE (KsPackRow, ks_pack_row, KS, PACK_ROW, GtkBox)

void ks_pack_row_show (KsPackRow *self, const KsEntry *entry, guint position);
