/* Puts translated parts together. */

#pragma once

#include <glib.h>

/* Adds a sentence, after a space unless @text is empty or its script has none. */
void ks_sentences_add (GString *text, const char *format, ...) G_GNUC_PRINTF (2, 3);

/* Adds a part of a line, after " · " unless @text is empty. */
void ks_sentences_add_part (GString *text, const char *format, ...) G_GNUC_PRINTF (2, 3);

/* "a, b or c", of at least one string. */
char *ks_sentences_list_choices (const GPtrArray *choices);
