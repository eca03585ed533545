/* Save, for a puzzle of the library: writes it to a file of its own, and leaves the document and
 * the game alone. */

#pragma once

#include "ui/model/ks-shown.h"

#include <gtk/gtk.h>

/* @shown must have an entry. */
void ks_save_puzzle (GtkWidget *window, KsShown *shown);
