/* A bar whose children stand side by side where there is room, and one above the other where not.
 * Its width alone decides which, so a label that changes never makes the board jump. */

#pragma once

#include <gtk/gtk.h>

#define KS_TYPE_WRAP_BOX (ks_wrap_box_get_type ())
G_DECLARE_FINAL_TYPE (KsWrapBox, ks_wrap_box, KS, WRAP_BOX, GtkWidget)
