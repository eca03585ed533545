/* A third puzzle that only the tests know: a king that walks around walls. */

#pragma once

#include "solver/rules/ks-rules.h"

const KsRules *ks_rules_king (void);

/* The rules that @notation defines, a line for each piece, item and tile. It must be right. */
const KsRules *ks_test_rules (const char *name, const char *notation);
