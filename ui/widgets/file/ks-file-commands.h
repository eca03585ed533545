/* A window's commands for files: New, Open, Save and Save As, and the questions that keep
 * unsaved work from being lost. */

#pragma once

#include "ui/model/ks-shown.h"
#include "ui/widgets/rules/ks-rules-panel.h"

#include <gtk/gtk.h>

#define KS_TYPE_FILE_COMMANDS (ks_file_commands_get_type ())
G_DECLARE_FINAL_TYPE (KsFileCommands, ks_file_commands, KS, FILE_COMMANDS, GObject)

/* Adds its commands to @window, which owns it and disposes of it. What is typed in @rules_panel
 * counts as unsaved work. */
KsFileCommands *ks_file_commands_new (GtkApplicationWindow *window, KsShown *shown,
                                      KsRulesPanel *rules_panel);

/* Each of these first asks about unsaved work. */
void ks_file_commands_open (KsFileCommands *self, GFile *file);
void ks_file_commands_start (KsFileCommands *self, KsPack *pack); /* takes @pack */

/* Whether the window may close now. If not, it is closed once it may, unless the user cancels. */
gboolean ks_file_commands_request_close (KsFileCommands *self);
