/* Chooses a format, shows what would be written, and writes it. */

#pragma once

#include "ui/export/ks-export.h"
#include "ui/model/ks-storage.h"

#include <adwaita.h>

#define KS_TYPE_EXPORT_DIALOG (ks_export_dialog_get_type ())
G_DECLARE_FINAL_TYPE (KsExportDialog, ks_export_dialog, KS, EXPORT_DIALOG, AdwWindow)

/* Offers the document of @storage as it is now. */
void ks_export_dialog_present (GtkWindow *parent, KsStorage *storage, KsExportFormat format);

/* The same for a booklet that goes to a printer. A @guest, if not NULL, is its only board. */
void ks_export_dialog_present_to_print (GtkWindow *parent, KsStorage *storage,
                                        const KsEntry *guest);
