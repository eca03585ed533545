/* The parts of JSON that commands share. It is the same in every locale. */

#pragma once

#include "solver/board/ks-pack.h"

/* Appends @value, which is UTF-8, in quotes. */
void ks_json_append_string (GString *json, const char *value);

/* Opens a board's object with its rules, title, size and @moves. The caller adds to it and closes
 * it. */
void ks_json_begin_board (GString *json, const KsEntry *entry, int moves);
