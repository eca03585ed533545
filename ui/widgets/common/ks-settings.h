#pragma once

#include <gio/gio.h>

/* The application's settings, which stay for as long as it runs. */
GSettings *ks_get_settings (void);
