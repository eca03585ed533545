/* A puzzle's rules in a few small pictures. */

#pragma once

#include "ui/shared/ks-legend-entries.h"

#include <gtk/gtk.h>

#define KS_TYPE_RULES_CARD (ks_rules_card_get_type ())
G_DECLARE_FINAL_TYPE (KsRulesCard, ks_rules_card, KS, RULES_CARD, GtkBox)

/* Of users' rules it explains only @parts. */
void ks_rules_card_show (KsRulesCard *self, const KsRules *rules, KsRuleParts parts);
