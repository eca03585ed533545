/* The facts about a complete board, in words or as JSON. Both are the same in every locale. */

#pragma once

#include "solver/board/ks-pack.h"

void ks_analysis_text_append_lines (GString *text, const KsEntry *entry);
void ks_analysis_text_append_json (GString *json, const KsEntry *entry);
