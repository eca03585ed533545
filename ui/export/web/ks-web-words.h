/* The translations that a web page needs. */

#pragma once

#include <glib.h>

/* Adds the members "words" and "plurals", for every text that @script asks to have translated. */
void ks_web_words_write (GString *json, const char *script);
