/* The puzzles of one pack, as cards. Emits "picked" (guint) with the position of one. */

#pragma once

#include "ui/model/library/ks-shelf.h"

#include <gtk/gtk.h>

#define KS_TYPE_SHELF_PAGE (ks_shelf_page_get_type ())
G_DECLARE_FINAL_TYPE (KsShelfPage, ks_shelf_page, KS, SHELF_PAGE, GtkBox)

/* Borrows both until the next call. @shelf may be NULL. */
void ks_shelf_page_show (KsShelfPage *self, const KsShelf *shelf, KsProgress *progress);

void ks_shelf_page_focus (KsShelfPage *self, guint position);
