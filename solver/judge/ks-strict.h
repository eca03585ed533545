/* Whether a text is, byte for byte, an input that a judge's statement allows. It takes the same
 * small amount of memory for any text, and stops soon after the first error. */

#pragma once

#include "solver/rules/ks-rules.h"

#include <gio/gio.h>

/* Fails with KS_ERROR_OUTSIDE_JUDGE for a user's rules. */
gboolean ks_strict_check_has_judge (const KsRules *rules, GError **error);

/* Returns the rules whose judge allows the text. With NULL for @rules, the letters tell which judge
 * is meant. An error is in KS_TEXT_ERROR, placed at the wrong byte, at the start of a wrong
 * number, or at the size line of a board that lacks its start or goal. But a user's rules, as
 * @rules or defined near the top of the text, fail as above. */
const KsRules *ks_strict_check_stream (GInputStream *stream, const KsRules *rules,
                                       GCancellable *cancellable, GError **error);
const KsRules *ks_strict_check_bytes (GBytes *bytes, const KsRules *rules, GError **error);
