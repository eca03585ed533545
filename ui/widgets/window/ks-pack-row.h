/* One board of a pack: its picture, title, par and grade, and whether it was won at par. */

#pragma once

#include "ui/model/play/ks-progress.h"

#include <gtk/gtk.h>

#define KS_TYPE_PACK_ROW (ks_pack_row_get_type ())
G_DECLARE_FINAL_TYPE (KsPackRow, ks_pack_row, KS, PACK_ROW, GtkBox)

GtkWidget *ks_pack_row_new (KsProgress *progress);
void ks_pack_row_show (KsPackRow *self, const KsEntry *entry, guint position);
