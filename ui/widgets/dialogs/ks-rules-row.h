/* A row for choosing a rule set: the shipped ones, each with its picture and its summary. */

#pragma once

#include "solver/rules/ks-rules.h"

#include <adwaita.h>

#define KS_TYPE_RULES_ROW (ks_rules_row_get_type ())
G_DECLARE_FINAL_TYPE (KsRulesRow, ks_rules_row, KS, RULES_ROW, AdwComboRow)

/* A user's @rules, which are those of the board on screen, are offered above the shipped ones. Only
 * one such set can be. */
void ks_rules_row_choose (KsRulesRow *self, const KsRules *rules);
const KsRules *ks_rules_row_get_rules (KsRulesRow *self);
