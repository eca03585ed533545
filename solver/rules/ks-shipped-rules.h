/* The rule sets that come with the program: the knight, the tank, and then those of data/rules/, in
 * the order in which a newcomer meets them. Those of data/rules/ are like a user's rules, except
 * that they are known by name and that ks_rules_translate() translates their name, their summary,
 * and the names of their pieces, items and tiles. ks_rules_intern() gives the same pointer for an
 * equal definition. They are compiled on first use. Any thread may call these. */

#pragma once

#include "solver/rules/ks-rules.h"

int ks_shipped_rules_count (void);
const KsRules *ks_shipped_rules_get (int index);

/* Those called @name, in any case, or NULL. */
const KsRules *ks_shipped_rules_find (const char *name);

/* The index of @rules, or -1 if they are a user's own, even under a shipped name. */
int ks_shipped_rules_get_index (const KsRules *rules);

/* "knight, tank, Keys, …", for a message that says what may be written. */
char *ks_shipped_rules_list_ids (void);
