/* A pack's row in the library: its first board, its idea and how much of it is solved. */

#pragma once

#include "ui/model/library/ks-library-pack.h"

#include <adwaita.h>

#define KS_TYPE_LIBRARY_ROW (ks_library_row_get_type ())
G_DECLARE_FINAL_TYPE (KsLibraryRow, ks_library_row, KS, LIBRARY_ROW, AdwActionRow)

/* Borrows @library_pack. A user's own pack names its file, and can be taken off the list. */
GtkWidget *ks_library_row_new (const KsLibraryPack *library_pack, KsLibraryPackOrigin origin);

void ks_library_row_update (KsLibraryRow *self, KsProgress *progress);
