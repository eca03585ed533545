/* What the files of this folder draw for each other, on the pen's grid. */

#pragma once

#include "ui/draw/art/ks-art.h"
#include "ui/draw/art/ks-tint.h"

static inline gboolean
ks_sign_is_barrier (KsSign sign)
{
  return sign.art >= KS_SIGN_TOLL && sign.art <= KS_SIGN_BRIDGE;
}

/* ks-piece-art.c */
void ks_figure_draw_piece (cairo_t *cr, const KsTint *tint, const KsRules *rules, int form,
                           KsOffset heading);

/* ks-item-art.c */
gboolean ks_figure_is_shut (KsSign sign, KsTileState state);
gboolean ks_figure_is_taken (const KsRules *rules, KsSign sign, KsTileState state);
void ks_figure_draw_item_sign (cairo_t *cr, const KsTheme *theme, const KsRules *rules, KsSign sign,
                               KsTileState state, gboolean is_small);

/* ks-sign-art.c */
KsColor ks_figure_get_sign_color (const KsTheme *theme, KsSign sign);

/* What has been taken is only a faint trace. */
KsTint ks_figure_get_sign_tint (const KsTheme *theme, const KsRules *rules, KsSign sign,
                                KsTileState state);

/* The tile's signs and its letter. */
void ks_figure_draw_variant (cairo_t *cr, const KsTheme *theme, const KsRules *rules, KsTile tile,
                             KsTileState state);
