/* The page where a puzzle is chosen: the packs that come with the program, the user's own, and the
 * daily and endless puzzles. */

#pragma once

#include "ui/model/ks-shown.h"
#include "ui/model/library/ks-playlist.h"

#include <adwaita.h>

#define KS_TYPE_LIBRARY (ks_library_get_type ())
G_DECLARE_FINAL_TYPE (KsLibrary, ks_library, KS, LIBRARY, AdwBin)

/* Adds its commands to the window's @actions. */
void ks_library_set_up (KsLibrary *self, KsShown *shown, KsProgress *progress, GActionMap *actions);

KsPlaylist *ks_library_get_playlist (KsLibrary *self);

/* Brings the page up to date as it comes into sight, and focuses the likeliest choice. */
void ks_library_enter (KsLibrary *self);
