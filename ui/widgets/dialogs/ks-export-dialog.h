/* Chooses a format, shows what would be written, and writes it. */

#pragma once

#include "ui/export/ks-export.h"
#include "ui/model/ks-shown.h"

#include <adwaita.h>

#define KS_TYPE_EXPORT_DIALOG (ks_export_dialog_get_type ())
G_DECLARE_FINAL_TYPE (KsExportDialog, ks_export_dialog, KS, EXPORT_DIALOG, AdwWindow)

/* Offers what is shown now, which must have a pack. */
void ks_export_dialog_present (GtkWindow *parent, KsShown *shown, KsExportFormat format);

/* The same for a booklet that goes to a printer. */
void ks_export_dialog_present_to_print (GtkWindow *parent, KsShown *shown);
