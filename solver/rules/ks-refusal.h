/* Why a move is not allowed, in words. The sentences are translated, and are never freed. */

#pragma once

#include "solver/rules/ks-rules.h"

/* @change, of one of the rule set's tiles or groups of moves, refuses @position. */
const char *ks_explain_refusal (const KsRules *rules, const KsChange *change, KsPosition position);

/* None of the moves of @form goes that way. */
const char *ks_explain_no_such_move (const KsRules *rules, int form);
