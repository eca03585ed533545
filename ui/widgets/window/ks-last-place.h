/* Where the user was when a window last closed, for a plain start to return to. */

#pragma once

#include "ui/widgets/window/ks-window.h"

void ks_last_place_store (KsShown *shown);

/* Takes a new @window there. Returns FALSE if that is the sample board, which it is on already. */
gboolean ks_last_place_restore (KsWindow *window);
