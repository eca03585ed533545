/* Asks what kind of board is wanted, searches for several, and shows them to choose from. */

#pragma once

#include "ui/model/ks-shown.h"

#include <adwaita.h>

#define KS_TYPE_GENERATE_DIALOG (ks_generate_dialog_get_type ())
G_DECLARE_FINAL_TYPE (KsGenerateDialog, ks_generate_dialog, KS, GENERATE_DIALOG, AdwWindow)

/* The board joins the document, or takes the place of one that nobody has touched. */
void ks_generate_dialog_present (GtkWindow *parent, KsShown *shown);
