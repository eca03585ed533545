/* A rule set's definition in plain, translated sentences. All return new strings. They hold users'
 * names, so they are not markup. The tank's shots are no part of its definition. */

#pragma once

#include "solver/rules/ks-rules.h"

/* How to win, and what holds for every piece. */
char *ks_phrase_rules (const KsRules *rules);

/* What a legend calls it: its name, or else that of its picture with any letter on that. */
char *ks_phrase_tile_title (const KsRules *rules, KsTile tile);

/* "Closed unless you have the key. Costs 3 moves to enter." */
char *ks_phrase_tile_rule (const KsRules *rules, KsTile tile);

/* "Steps one square along a row or a column." */
char *ks_phrase_piece_rule (const KsRules *rules, int form);

/* "You start with 2, and can hold 3." */
char *ks_phrase_item_rule (const KsRules *rules, int item);
