/* The tile lines of a definition, and which of their words go together. */

#pragma once

#include "solver/rules/ks-notation-line.h"

/* How @kind is written, without its value: "needs no". */
const char *ks_word_kind_get_text (KsWordKind kind);

/* The index of the first tile that has a word of @kind, or -1. */
int ks_notation_find_tile (const KsDefinition *definition, KsWordKind kind);

/* Adds the tile in @line, which has been read as far as its @keyword. */
gboolean ks_notation_read_tile (KsNotationLine *line, KsToken keyword);
