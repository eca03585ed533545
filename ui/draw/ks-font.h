/* Text that is drawn at any scale. */

#pragma once

#include <pango/pangocairo.h>

#define KS_FONT_SANS "Adwaita Sans,Cantarell,Sans"

/* An empty layout whose glyphs are fitted to no size, so that it measures the same on every
 * surface. It belongs to the calling thread. */
PangoLayout *ks_font_new_layout (const char *families, PangoWeight weight, double size);
