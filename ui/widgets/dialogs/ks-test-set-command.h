/* Export → Test Set: asks what to write and where, writes it on a worker, and reports. */

#pragma once

#include "ui/model/ks-shown.h"

#include <gtk/gtk.h>

#define KS_TYPE_TEST_SET_COMMAND (ks_test_set_command_get_type ())
G_DECLARE_FINAL_TYPE (KsTestSetCommand, ks_test_set_command, KS, TEST_SET_COMMAND, GObject)

/* Adds its command to @window, which owns it and disposes of it. */
KsTestSetCommand *ks_test_set_command_new (GtkApplicationWindow *window, KsShown *shown);
