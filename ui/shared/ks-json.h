/* Writing JSON, which is the same in every locale. */

#pragma once

#include <glib.h>

/* Appends @value, which is UTF-8, in quotes. */
void ks_json_append_string (GString *json, const char *value);

/* These add a member to the object that is open, or with a @key of NULL, an element to the array.
 * A string that is NULL gives null. */
void ks_json_add_int (GString *json, const char *key, int value);
void ks_json_add_boolean (GString *json, const char *key, gboolean value);
void ks_json_add_string (GString *json, const char *key, const char *value);
void ks_json_take_string (GString *json, const char *key, char *value);
void ks_json_begin_object (GString *json, const char *key);
void ks_json_begin_array (GString *json, const char *key);

void ks_json_end_object (GString *json);
void ks_json_end_array (GString *json);
