/* Between a definition and its piece, item and tile lines. docs/rules.md teaches them. */

#pragma once

#include "solver/rules/ks-definition.h"

typedef struct
{
  int line;   /* an index into the lines, or -1 for the definition as a whole */
  int offset; /* bytes into it */
  int length;
} KsNotationPlace;

/* Whether @line, without its '#', is a piece, item or tile line. It may still be a wrong one. */
gboolean ks_notation_is_line (const char *line);

/* @lines are NULL-terminated, without their '#'. The result is valid in every way. Fails with
 * KS_ERROR_INVALID_RULES and sets @place, which may be NULL. The message has no place in it. */
KsDefinition *ks_notation_parse (const char *name, const char *const *lines, KsNotationPlace *place,
                                 GError **error);

/* The canonical lines, each ending in a newline, with no '#' or indentation: pieces, items, tiles.
 */
char *ks_notation_write (const KsDefinition *definition);
