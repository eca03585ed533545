/* The tiles that the editor offers, and what it calls them. */

#pragma once

#include "solver/rules/ks-rules.h"

/* Fills @tiles with those that Scatter offers, in the listed order, and returns their number.
 * It leaves out the start, the goal, what erasing paints, and portals, which come in pairs. */
int ks_list_scatter_tiles (const KsRules *rules, KsTile tiles[KS_MAX_TILES]);

/* What the brush starts with: the first of those, or else what erasing paints. */
KsTile ks_choose_first_brush (const KsRules *rules);
