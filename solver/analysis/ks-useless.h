/* The special squares that could be erased, each by itself, and leave the same optimal routes. The
 * two ends of a portal go together. A star is never one, as the routes count the stars. */

#pragma once

#include "solver/board/ks-board.h"

#include <gio/gio.h>

/* Whether a square with @tile can be one at all. */
gboolean ks_useless_applies_to (const KsRules *rules, KsTile tile);

/* Sets their @marks, which go row after row, to 1. @board must be complete. */
void ks_useless_mark (const KsBoard *board, guint8 *marks, GCancellable *cancellable);
