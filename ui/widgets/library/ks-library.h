/* The page where a puzzle is chosen: the packs that come with the program, the user's own, and the
 * daily and endless puzzles.
 *
 * Property: shown, set once when the page is in its window, to which it then adds its actions. */

#pragma once

#include "ui/model/ks-shown.h"

#include <adwaita.h>

#define KS_TYPE_LIBRARY (ks_library_get_type ())
G_DECLARE_FINAL_TYPE (KsLibrary, ks_library, KS, LIBRARY, AdwBin)

/* Brings the page up to date as it comes into sight, and focuses the likeliest choice. */
void ks_library_enter (KsLibrary *self);
