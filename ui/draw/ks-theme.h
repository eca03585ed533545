/* The colours of a picture. */

#pragma once

#include "solver/rules/ks-look-names.h"

#include <glib.h>

typedef struct KsTheme KsTheme;

typedef struct
{
  double red;
  double green;
  double blue;
  double alpha;
} KsColor;

typedef enum
{
  KS_INK_PAPER, /* behind the board, around lines and under numbers */
  KS_INK_TEXT,
  KS_INK_FRAME,
  KS_INK_SHOT,
  KS_INK_GOAL,
  KS_INK_PLAN, /* what a player draws */
  KS_N_INKS,
} KsInk;

/* Constant tables, so two themes are the same if their addresses are. */
const KsTheme *ks_theme_get (gboolean dark, gboolean high_contrast);

gboolean ks_theme_is_dark (const KsTheme *self);
gboolean ks_theme_is_high_contrast (const KsTheme *self);

KsColor ks_theme_get_color (const KsTheme *self, KsInk ink);

/* The colour of the route while the piece has the form with this index. */
KsColor ks_theme_get_form_color (const KsTheme *self, int form);

/* A colour that a definition can name. @hue is not 0. */
KsColor ks_theme_get_hue (const KsTheme *self, KsHue hue);

/* The opaque colour 0xRRGGBB. */
KsColor ks_color_from_rgb (guint32 rgb);

/* @color, moved by @amount, from 0 to 1, towards the colour written @rgb. */
KsColor ks_color_mix (KsColor color, guint32 rgb, double amount);

static inline KsColor
ks_color_fade (KsColor color, double opacity)
{
  color.alpha *= opacity;
  return color;
}
