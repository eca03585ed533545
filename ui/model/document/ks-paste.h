/* Reading text that is pasted over a board. */

#pragma once

#include "solver/text/file/ks-files.h"

/* As ks_load_bytes(), with the @rules of that board for boards that name none. Under a user's
 * rules, text that has definitions of its own or a game, or does not fit them, is read as a file
 * would be. */
KsLoaded *ks_load_pasted (GBytes *text, const KsRules *rules, GCancellable *cancellable,
                          GError **error);
