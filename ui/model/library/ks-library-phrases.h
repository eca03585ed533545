/* The words for rule sets and for the daily and endless puzzles, which the library shares with the
 * dialogs and the window's title. All return new strings. */

#pragma once

#include "ui/model/play/ks-progress.h"

/* What sets shipped @rules apart, in one short sentence. NULL for a user's rules. */
char *ks_phrase_idea (const KsRules *rules);

/* "Friday, December 25" and "Dec 25", each with the year unless it is that of @today. */
char *ks_phrase_day (KsDay day, KsDay today);
char *ks_phrase_day_briefly (KsDay day, KsDay today);

/* "3-day streak", or NULL if there is none. */
char *ks_phrase_streak (KsProgress *progress, KsDay today);

/* "Dec 25 ✓ · 3-day streak" or "Ice · Hard · 3 solved". NULL for a puzzle of neither kind. */
char *ks_phrase_origin (KsOrigin origin, KsProgress *progress, KsDay today);
