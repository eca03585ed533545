/* The application's GSettings, and its lists of recently used values. */

#pragma once

#include <gio/gio.h>

/* The application's settings, which stay for as long as it runs. */
GSettings *ks_get_settings (void);

/* Moves or adds @value to the front of the list under @key, which keeps at most @max_length. */
void ks_settings_put_first (const char *key, const char *value, guint max_length);

/* The list as the above would leave it, without storing it. @value may be NULL. */
GStrv ks_settings_dup_with_first (const char *key, const char *value, guint max_length);
