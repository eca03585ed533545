/* All that a web page knows of a pack, as the PageData of data/web/types.js. */

#pragma once

#include "solver/board/ks-pack.h"

#include <gio/gio.h>

/* A board's squares are elements of the page, and a hint searches its positions in the browser. */
#define KS_WEB_MAX_SQUARES 10000
#define KS_WEB_MAX_POSITIONS (1 << 20)

/* Fails with KS_ERROR_TOO_LARGE if a board is past a limit, and with KS_ERROR_INCOMPLETE if all are
 * drafts. Adds strings to @warnings, which may be NULL. */
gboolean ks_web_data_check (const KsPack *pack, GPtrArray *warnings, GError **error);

/* That of the pack, or of its only board. */
char *ks_web_data_dup_title (const KsPack *pack);

/* @pack must have passed the check. Drafts are only in the file that the page offers. */
GString *ks_web_data_write (const KsPack *pack, const char *script, GPtrArray *warnings,
                            GCancellable *cancellable, GError **error);
