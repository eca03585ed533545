/* What people put around a board when they post it: quote and comment prefixes, tags, a label, the
 * brackets of a list and the bars of a table. The other stages know no decoration but in a line to
 * which this one gave a margin, so a line that does not pass through here keeps every character. */

#pragma once

#include "solver/text/ks-scan.h"

/* @line narrowed to its content and with a margin, or as it is if it has no decoration. @label,
 * which may be NULL, gets the words among the decoration. Its @at is NULL if there are none. */
KsCursor ks_decoration_strip (const KsCursor *line, KsCursor *label);

/* Scans @line without its decoration. */
KsTextItem ks_decoration_scan (const KsCursor *line, KsCursor *label);

/* What @line is if it stands between boards. @item is what it is with its decoration. */
KsTextItem ks_decoration_rescan (const KsCursor *line, const KsTextItem *item);

/* How many comments enclose @bare, the content of @line. @n_open counts the block comments that are
 * open, from line to line. */
int ks_decoration_count_comments (const KsCursor *line, const KsCursor *bare, int *n_open);

/* If @line has an HTML entity or replaced bytes, they are the true cause of a fault in it: this
 * replaces an @error that is in that line. */
void ks_decoration_blame_escapes (KsCursor line, GError **error);

/* Sets @error, unless it is set, if nothing but these keeps @line from being a size or a row. */
void ks_decoration_check_escapes (const KsCursor *line, GError **error);
