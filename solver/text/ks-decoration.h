/* What people put around a board when they post it: quote and comment prefixes, tags, a label, the
 * brackets of a list and the bars of a table. The other stages know no decoration but in a line to
 * which this one gave a margin, so a line that does not pass through here keeps every character. */

#pragma once

#include "solver/text/ks-lines.h"

/* @line narrowed to its content and with a margin, or as it is if it has no decoration. @label,
 * which may be NULL, gets the words among the decoration. Its @at is NULL if there are none. */
KsCursor ks_decoration_strip (const KsCursor *line, KsCursor *label);

/* Finds an HTML entity or replaced bytes in @line. If there are any, it sets @error to name the
 * first, and returns the start of the line with spaces in their place. */
char *ks_decoration_blank_escapes (const KsCursor *line, GError **error);
