/* The parts of JSON that commands share. */

#pragma once

#include "solver/board/ks-pack.h"
#include "ui/shared/ks-json.h"

/* Opens a board's object with its rules, title, size and @moves. The caller adds to it and closes
 * it. */
void ks_json_begin_board (GString *json, const KsEntry *entry, int moves);
