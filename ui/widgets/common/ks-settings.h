#pragma once

#include <gio/gio.h>

/* The application's settings, which stay for as long as it runs. */
GSettings *ks_get_settings (void);

/* Moves or adds @value to the front of the list under @key, which keeps at most @max_length. */
void ks_settings_put_first (const char *key, const char *value, guint max_length);
