/* Content with a side panel, which slides over it where there is no room for both. This is the
 * one user of AdwFlap, which newer versions of libadwaita deprecate.
 *
 * Properties: content, panel, side (a GtkPackType), and open. Emits "refolded", outside of any
 * layout, after ks_drawer_is_folded() has changed. */

#pragma once

#include <adwaita.h>

#define KS_TYPE_DRAWER (ks_drawer_get_type ())
G_DECLARE_FINAL_TYPE (KsDrawer, ks_drawer, KS, DRAWER, AdwBin)

void ks_drawer_set_open (KsDrawer *self, gboolean open);

gboolean ks_drawer_is_open (KsDrawer *self);

/* Whether the panel, when open, lies over the content. */
gboolean ks_drawer_is_folded (KsDrawer *self);
