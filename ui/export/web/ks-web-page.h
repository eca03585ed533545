/* A pack as one HTML file that plays it, made from the files in data/web/. */

#pragma once

#include "solver/board/ks-pack.h"

#include <gio/gio.h>

/* Fails as ks_web_data_check() does. Adds strings to @warnings, which may be NULL. */
GBytes *ks_web_page_write (const KsPack *pack, GPtrArray *warnings, GCancellable *cancellable,
                           GError **error);
