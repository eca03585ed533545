/* The page where a puzzle is chosen: the packs that come with the program, the user's own, and the
 * daily and endless puzzles. Emits "chosen" (const KsEntry *) with the one to play. */

#pragma once

#include "ui/model/ks-progress.h"

#include <adwaita.h>

#define KS_TYPE_LIBRARY (ks_library_get_type ())
G_DECLARE_FINAL_TYPE (KsLibrary, ks_library, KS, LIBRARY, AdwBin)

/* Adds its commands to the window's @actions. */
void ks_library_set_up (KsLibrary *self, KsProgress *progress, GActionMap *actions);

/* The puzzle after the one that was chosen last: in its pack, in the next, or a new endless one. */
gboolean ks_library_has_next (KsLibrary *self);
void ks_library_choose_next (KsLibrary *self);

/* "First Steps · 3 of 12" for the puzzle that was chosen last, or NULL if it is in no pack. */
char *ks_library_dup_place (KsLibrary *self);

/* Forgets what was chosen, and gives up any puzzle that is still being made. */
void ks_library_leave (KsLibrary *self);
