/* The buttons for Edit, Play and the library.
 *
 * Property: narrow, which has it show icons instead of words. */

#pragma once

#include <gtk/gtk.h>

#define KS_TYPE_MODE_SWITCHER (ks_mode_switcher_get_type ())
G_DECLARE_FINAL_TYPE (KsModeSwitcher, ks_mode_switcher, KS, MODE_SWITCHER, GtkBox)
