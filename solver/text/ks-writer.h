/* Boards as text. */

#pragma once

#include "solver/board/ks-pack.h"

/* The pack as it is saved: every board, drafts too, with its details in comments. */
GBytes *ks_write_pack (const KsPack *pack);

/* The same, but fails with G_IO_ERROR_MESSAGE_TOO_LARGE if the text or one of its lines would be
 * past the reader's limits, or a board larger than its rules allow. For all text that leaves the
 * program. */
GBytes *ks_write_pack_checked (const KsPack *pack, GError **error);

/* Exactly what a judge would feed a program. Fails with KS_ERROR_INCOMPLETE for a draft, and as
 * above past the limits. Adds to @warnings, which may be NULL, a string for each way in which the
 * judge would refuse it. A user's rules have no judge, so a pack with any gives its saved form. */
GBytes *ks_write_judge (const KsPack *pack, GPtrArray *warnings, GError **error);

/* Whether a line of @text is past the reader's limit for a comment. */
gboolean ks_text_has_too_long_line (const char *text, gsize size);
