/* A rule set's compiled table, and its legend, as the JSON that data/web/types.js describes. Both
 * add what they show to @pictures, an array of KsWebPicture. */

#pragma once

#include "ui/shared/ks-legend-entries.h"

/* Adds an element to an array. Only @shown_tiles, a bit for each, get pictures. */
void ks_web_rules_write (GString *json, const KsRules *rules, guint32 shown_tiles,
                         GArray *pictures);

/* Adds the member "legend". */
void ks_web_legend_write (GString *json, const KsRules *rules, KsRuleParts parts, GArray *pictures);
