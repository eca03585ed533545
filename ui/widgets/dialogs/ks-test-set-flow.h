/* Export → Test Set: asks what to write and where, writes it on a worker, and reports. */

#pragma once

#include "ui/model/ks-shown.h"

#include <gtk/gtk.h>

#define KS_TYPE_TEST_SET_FLOW (ks_test_set_flow_get_type ())
G_DECLARE_FINAL_TYPE (KsTestSetFlow, ks_test_set_flow, KS, TEST_SET_FLOW, GObject)

/* Adds its command to @window, which owns it and disposes of it. */
KsTestSetFlow *ks_test_set_flow_new (GtkApplicationWindow *window, KsShown *shown);
