/* A step of a route, as a line of words or as JSON. Both are the same in every locale. */

#pragma once

#include "solver/board/ks-route.h"

/* The line begins with the moves so far, so the last one has the route's total. */
void ks_step_text_append_line (GString *text, const KsBoard *board, const KsStep *step);

/* With a comma before it, unless it is the first. */
void ks_step_text_append_json (GString *json, const KsBoard *board, const KsStep *step);
