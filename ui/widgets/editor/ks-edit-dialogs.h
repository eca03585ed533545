/* The commands that ask before they change a document: Add Board, Resize, Scatter and Details. */

#pragma once

#include "ui/model/document/ks-toolbox.h"

#include <gtk/gtk.h>

/* The dialogs appear over @parent, and @toolbox must last as long as it does. */
void ks_edit_dialogs_add (GActionMap *actions, GtkWidget *parent, KsToolbox *toolbox);
void ks_edit_dialogs_update (GActionMap *actions, KsToolbox *toolbox, gboolean is_editing);
