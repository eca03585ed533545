/* A third puzzle that only the tests know: a king that walks around walls. It shows that a rule set
 * is all that a new puzzle needs. */

#pragma once

#include "solver/rules/ks-rules.h"

extern const KsRules ks_king_rules;
