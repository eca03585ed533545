/* The side panel's page that explains a board, chooses a layer and offers Improve.
 *
 * Properties: "insight" and "improver". Set each once, when the panel is in its window, to which
 * it then adds its actions. */

#pragma once

#include <adwaita.h>

#define KS_TYPE_INSIGHT_PANEL (ks_insight_panel_get_type ())
G_DECLARE_FINAL_TYPE (KsInsightPanel, ks_insight_panel, KS, INSIGHT_PANEL, AdwBin)
