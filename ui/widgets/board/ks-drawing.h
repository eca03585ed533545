/* What a widget needs to draw a board: the desktop's colours, and a texture to draw on. */

#pragma once

#include "ui/draw/ks-cairo.h"

#include <adwaita.h>

/* The colours that suit the desktop's style. */
const KsTheme *ks_get_theme (void);

/* Calls @callback with @widget whenever those colours change. */
void ks_watch_theme (GtkWidget *widget, GCallback callback);

/* Begins a picture of the viewport's size, and ends it as a texture. Safe on any thread. */
cairo_t *ks_cairo_new_for_viewport (const KsViewport *viewport);
GdkTexture *ks_cairo_end_texture (cairo_t *cr);
