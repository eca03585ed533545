/* The library's rows for the daily puzzle: today's, with the streak, and seven days at a time to
 * choose an earlier one from. */

#pragma once

#include "ui/model/library/ks-playlist.h"

#include <adwaita.h>

#define KS_TYPE_DAILY_GROUP (ks_daily_group_get_type ())
G_DECLARE_FINAL_TYPE (KsDailyGroup, ks_daily_group, KS, DAILY_GROUP, AdwPreferencesGroup)

/* Call it once, before the group is shown. @playlist outlives it. */
void ks_daily_group_set_playlist (KsDailyGroup *self, KsPlaylist *playlist);
