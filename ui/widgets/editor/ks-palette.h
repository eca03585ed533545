/* A button for each tile of a puzzle, showing the tile as it looks and its digit key. Many tiles
 * get smaller buttons, in as few rows as fit, and are one stop for Tab. */

#pragma once

#include "solver/rules/ks-rules.h"

#include <gtk/gtk.h>

#define KS_TYPE_PALETTE (ks_palette_get_type ())
G_DECLARE_FINAL_TYPE (KsPalette, ks_palette, KS, PALETTE, GtkWidget)

void ks_palette_set_rules (KsPalette *self, const KsRules *rules);
