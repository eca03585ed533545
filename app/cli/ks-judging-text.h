/* The outcome of judging a program, as words or as JSON. Both are the same in every locale. */

#pragma once

#include "app/cli/ks-output.h"
#include "solver/judge/ks-judging.h"

void ks_judging_text_append_lines (KsOutput *output, const KsJudging *judging, GTimeSpan limit);
void ks_judging_text_append_json (GString *json, const KsJudging *judging);
