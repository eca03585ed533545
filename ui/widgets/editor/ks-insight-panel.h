/* The side panel's page that explains a board, chooses a layer and offers Improve. It draws the
 * layer on the canvas too, and emits "changed" when what it has to show there or below has. */

#pragma once

#include "ui/model/analysis/ks-insight.h"
#include "ui/model/document/ks-toolbox.h"
#include "ui/widgets/board/ks-canvas.h"

#include <adwaita.h>

#define KS_TYPE_INSIGHT_PANEL (ks_insight_panel_get_type ())
G_DECLARE_FINAL_TYPE (KsInsightPanel, ks_insight_panel, KS, INSIGHT_PANEL, AdwBin)

/* Adds its commands to the window's @actions. */
void ks_insight_panel_set_up (KsInsightPanel *self, KsToolbox *toolbox, KsCanvas *canvas,
                              GActionMap *actions);

/* While the editor is not the mode in use, nothing is worked out or changed. */
void ks_insight_panel_set_active (KsInsightPanel *self, gboolean is_active);

KsInsight *ks_insight_panel_get_insight (KsInsightPanel *self);

/* The legend of the layer that is showing, as markup, or NULL if none is. */
char *ks_insight_panel_dup_legend (KsInsightPanel *self);
