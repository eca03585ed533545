/* The puzzles of one pack, as cards. Emits "picked" (guint) with the position of one. */

#pragma once

#include "ui/model/library/ks-library-pack.h"

#include <gtk/gtk.h>

#define KS_TYPE_PACK_PAGE (ks_pack_page_get_type ())
G_DECLARE_FINAL_TYPE (KsPackPage, ks_pack_page, KS, PACK_PAGE, GtkBox)

/* Borrows both until the next call. @library_pack may be NULL. */
void ks_pack_page_show (KsPackPage *self, const KsLibraryPack *library_pack, KsProgress *progress);

void ks_pack_page_focus (KsPackPage *self, guint position);
