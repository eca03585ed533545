/* A window's conversation about files: New, Open, Save and Save As, and the questions that keep
 * unsaved work from being lost. */

#pragma once

#include "ui/model/ks-shown.h"

#include <gtk/gtk.h>

#define KS_TYPE_FILE_FLOW (ks_file_flow_get_type ())
G_DECLARE_FINAL_TYPE (KsFileFlow, ks_file_flow, KS, FILE_FLOW, GObject)

/* Adds its commands to @window, which owns it and disposes of it. */
KsFileFlow *ks_file_flow_new (GtkApplicationWindow *window, KsShown *shown);

/* Each of these first asks about unsaved work. */
void ks_file_flow_open (KsFileFlow *self, GFile *file);
void ks_file_flow_start (KsFileFlow *self, KsPack *pack); /* takes @pack */

/* Whether the window may close now. If not, it is closed once it may, unless the user cancels. */
gboolean ks_file_flow_request_close (KsFileFlow *self);
