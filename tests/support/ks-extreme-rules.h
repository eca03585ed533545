/* Rule sets at the ends of what the notation allows, for the tests of the editor. */

#pragma once

#include "solver/rules/ks-rules.h"

/* A name that would go wrong as markup, as a mnemonic or as a format. */
#define KS_AWKWARD_NAME "<b>&_%s"

/* Only "S", "G" and ".", which costs 2. */
const KsRules *ks_rules_fewest (void);

/* 24 tiles and 8 forms. Everything that can have a name has one that begins with the above. */
const KsRules *ks_rules_most (void);

/* A board of those, with an optimum of 5 moves in 3 steps. */
#define KS_MOST_ROWS "Sk9G/####/a@@."
