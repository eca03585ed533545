/* A rule set's definition in plain, translated sentences. All return new strings. They hold users'
 * names, so they are not markup. The tank's shots are no part of its definition. */

#pragma once

#include "solver/rules/ks-rules.h"

/* "Closed unless you have the key. Costs 3 moves to enter." */
char *ks_phrase_tile_rule (const KsRules *rules, KsTile tile);

/* "Steps one square along a row or a column." */
char *ks_phrase_piece_rule (const KsRules *rules, int form);

/* "You start with 2, and can carry 3." Of a switch, the tile that toggles it tells. */
char *ks_phrase_item_rule (const KsRules *rules, int item);

/* Whether any move of @forms, a bit for each, passes @test. */
gboolean ks_rules_any_move (const KsRules *rules, guint32 forms,
                            gboolean (*test) (const KsFormInfo *form, int move));
gboolean ks_move_rides (const KsFormInfo *form, int move);
gboolean ks_move_jumps (const KsFormInfo *form, int move);
