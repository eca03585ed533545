/* Puzzles whose moves cannot be taken back, which only the general search can solve. They have the
 * tiles of the knight's puzzle and of the tank's. */

#pragma once

#include "solver/rules/ks-rules.h"

const KsRules *ks_get_one_way_knight_rules (void);
const KsRules *ks_get_one_way_tank_rules (void);
