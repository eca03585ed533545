/* Boards as text. */

#pragma once

#include "solver/ks-pack.h"

/* The pack as it is saved: every board, drafts too, with its details in comments. */
GBytes *ks_write_pack (const KsPack *pack);

/* Exactly what a judge would feed a program. Fails with KS_ERROR_INCOMPLETE for a draft. Adds to
 * @warnings, which may be NULL, a string for each way in which the judge would refuse it. */
GBytes *ks_write_judge (const KsPack *pack, GPtrArray *warnings, GError **error);
