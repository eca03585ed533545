/* Why a move is not allowed, in words. */

#pragma once

#include "solver/rules/ks-rules.h"

/* @change, of one of the rule set's tiles or groups of moves, refuses @position. The sentence is
 * translated, and is never freed. */
const char *ks_explain_refusal (const KsRules *rules, const KsChange *change, KsPosition position);
