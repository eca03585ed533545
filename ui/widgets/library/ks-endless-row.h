/* The library's row for Endless: the puzzle and the difficulty that are chosen, which the settings
 * keep, and how many of those are solved. */

#pragma once

#include "ui/model/library/ks-playlist.h"

#include <adwaita.h>

#define KS_TYPE_ENDLESS_ROW (ks_endless_row_get_type ())
G_DECLARE_FINAL_TYPE (KsEndlessRow, ks_endless_row, KS, ENDLESS_ROW, AdwActionRow)

/* Call it once, before the row is shown. @playlist outlives it. */
void ks_endless_row_set_playlist (KsEndlessRow *self, KsPlaylist *playlist);

KsOrigin ks_endless_row_get_choice (KsEndlessRow *self);
