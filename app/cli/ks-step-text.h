/* The steps of a route, as lines of words or as JSON. Both are the same in every locale. A route
 * that is NULL has none. */

#pragma once

#include "app/cli/ks-output.h"
#include "solver/board/ks-route.h"

/* Each line begins with the moves so far. A terminal also gets the board with their numbers. */
void ks_step_text_write_lines (KsOutput *output, const KsBoard *board, const KsRoute *route);

/* The elements of an array. */
void ks_step_text_write_json (KsOutput *output, const KsBoard *board, const KsRoute *route);
