/* The commands that choose tools and change a document without a dialog. */

#pragma once

#include "ui/model/document/ks-toolbox.h"

#include <gtk/gtk.h>

/* They go to the window of @parent. @toolbox must last as long as they can be used. */
void ks_edit_actions_add (GtkWidget *parent, KsToolbox *toolbox);

/* Brings their states up to date. Unless @is_editing, those that would change anything are off. */
void ks_edit_actions_update (GActionMap *actions, KsToolbox *toolbox, gboolean is_editing);
