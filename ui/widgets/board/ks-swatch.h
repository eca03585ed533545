/* A small picture of a tile, of an item, or of the piece in a form or its moves. */

#pragma once

#include "solver/rules/ks-rules.h"

#include <gtk/gtk.h>

#define KS_TYPE_SWATCH (ks_swatch_get_type ())
G_DECLARE_FINAL_TYPE (KsSwatch, ks_swatch, KS, SWATCH, GtkWidget)

/* It draws at whatever size it is given: set a size request. */
KsSwatch *ks_swatch_new (int size);
void ks_swatch_show_tile (KsSwatch *self, const KsRules *rules, KsTile tile);
void ks_swatch_show_form (KsSwatch *self, const KsRules *rules, int form);
void ks_swatch_show_moves (KsSwatch *self, const KsRules *rules, int form);

/* KS_NO_ITEM is a star. */
void ks_swatch_show_item (KsSwatch *self, const KsRules *rules, int item);
