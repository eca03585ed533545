/* What the files of this folder draw for each other, on the pen's grid. */

#pragma once

#include "ui/draw/art/ks-tint.h"

/* ks-piece-art.c */
void ks_figure_draw_piece (cairo_t *cr, const KsTint *tint, const KsFormInfo *form);

/* ks-item-art.c. Each item has a shape and a colour, which all its signs show. */
void ks_figure_draw_item_sign (cairo_t *cr, const KsTheme *theme, KsSign sign);

/* ks-sign-art.c */
KsColor ks_figure_get_sign_color (const KsTheme *theme, KsSign sign);

/* The tile's signs and its letter. A star that @is_collected is only an outline. */
void ks_figure_draw_variant (cairo_t *cr, const KsTheme *theme, const KsRules *rules, KsTile tile,
                             gboolean is_collected);
