/* The colours of a picture. */

#pragma once

#include <cairo.h>
#include <glib.h>

typedef struct KsTheme KsTheme;

typedef struct
{
  double red;
  double green;
  double blue;
  double alpha;
} KsColor;

/* Constant tables, so two themes are the same if their addresses are. */
const KsTheme *ks_theme_get (gboolean dark, gboolean high_contrast);

/* The colour of the route while the piece has the form with this index. */
KsColor ks_theme_get_form_color (const KsTheme *self, int form);

void ks_cairo_set_color (cairo_t *cr, KsColor color);
