/* The boards of a document, to pick from. Emits "picked" when one is clicked.
 * Property: shown, set once. */

#pragma once

#include "ui/model/ks-shown.h"

#include <gtk/gtk.h>

#define KS_TYPE_PACK_SIDEBAR (ks_pack_sidebar_get_type ())
G_DECLARE_FINAL_TYPE (KsPackSidebar, ks_pack_sidebar, KS, PACK_SIDEBAR, GtkBox)
