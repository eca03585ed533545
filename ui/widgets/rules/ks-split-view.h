/* Two children, content and a panel, that are both always in view: side by side where there is
 * room, and otherwise with the panel below. The panel is closed by hiding it.
 *
 * Property, read-only: stacked, whether the panel is below. It changes outside of any layout. */

#pragma once

#include <gtk/gtk.h>

#define KS_TYPE_SPLIT_VIEW (ks_split_view_get_type ())
G_DECLARE_FINAL_TYPE (KsSplitView, ks_split_view, KS, SPLIT_VIEW, GtkBox)
