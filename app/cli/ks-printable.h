/* Users' text on its way to a terminal, which would obey its control characters. */

#pragma once

#include <glib.h>

/* Appends @value with a space for each control character, and as valid UTF-8. */
void ks_printable_append (GString *text, const char *value);
