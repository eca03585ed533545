/* The application's GSettings, and its lists of recently used values. */

#pragma once

#include <gio/gio.h>

/* The application's settings, which stay for as long as it runs. */
GSettings *ks_get_settings (void);

/* Moves or adds @value to the front of the list under @key, which keeps at most @max_length. */
void ks_settings_put_first (const char *key, const char *value, guint max_length);

/* The list as the above would leave it, without storing it. @value may be NULL. */
GStrv ks_settings_dup_with_first (const char *key, const char *value, guint max_length);

/* Takes @value out of the list under @key, if it is there, and gives the position that it had. */
gboolean ks_settings_remove (const char *key, const char *value, guint *position);

/* Puts @value at @position in that list, or at its end, unless it is there already. */
void ks_settings_insert (const char *key, const char *value, guint position);
