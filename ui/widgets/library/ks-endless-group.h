/* The library's rows for Endless: the puzzle and the difficulty that are chosen, which the settings
 * keep, and how many of those are solved. */

#pragma once

#include "ui/model/library/ks-playlist.h"

#include <adwaita.h>

#define KS_TYPE_ENDLESS_GROUP (ks_endless_group_get_type ())
G_DECLARE_FINAL_TYPE (KsEndlessGroup, ks_endless_group, KS, ENDLESS_GROUP, AdwPreferencesGroup)

/* Call it once, before the group is shown. @playlist outlives it. */
void ks_endless_group_set_playlist (KsEndlessGroup *self, KsPlaylist *playlist);

KsOrigin ks_endless_group_get_choice (KsEndlessGroup *self);
