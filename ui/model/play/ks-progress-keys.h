/* What the progress file holds, and how a change is made to it.
 *
 * Each board has a group, named by its content:
 *   best, best-assisted    the best win
 *   moves, assisted        the unfinished game
 *   aims                   in place of "moves" under users' rules, because the first release takes
 *                          the file for damaged if "moves" has anything but its own letters
 *   board, endless         while that game is among the recent ones: its text, and its difficulty
 *                          as an endless puzzle, or "no"
 * The group "progress" lists those in "recent", the latest first. It repeats the first knight or
 * tank game as "last" and "last-board", which is all that the first release reads and updates.
 *
 * Two more groups say which boards were generated for play. Whether one is solved is in its own:
 *   daily                  2026-12-25=NAME
 *   endless                NAME=tank hard */

#pragma once

#include "solver/analysis/ks-difficulty.h"
#include "ui/model/play/ks-day.h"

#define KS_PROGRESS_GROUP "progress"

/* The bounds of the recent games. The latest is kept whatever its size. */
#define KS_MAX_RECENT_GAMES 20
#define KS_MAX_RECENT_BYTES ((gsize) 1 << 20)

typedef struct
{
  int moves; /* 0 for a board that was never solved */
  gboolean is_assisted;
} KsBest;

/* Any win without hints beats any with. */
gboolean ks_best_beats (KsBest self, KsBest other);

/* What a puzzle was generated as. All zero for any other puzzle. */
typedef struct
{
  KsDay day;            /* of a daily puzzle */
  KsDifficulty endless; /* of an endless one */
  const KsRules *rules; /* likewise */
} KsOrigin;

static inline gboolean
ks_origin_is_generated (KsOrigin self)
{
  return self.day != KS_NO_DAY || self.endless != KS_DIFFICULTY_NONE;
}

typedef enum
{
  KS_DAY_UNPLAYED,
  KS_DAY_UNFINISHED,
  KS_DAY_SOLVED,
} KsDayState;

/* How a game on one board stands now, and its best win. */
typedef struct
{
  char *name;
  char *moves; /* NULL unless the game is unfinished */
  gboolean is_assisted;
  GRefString *board; /* as the text of a pack; NULL if it is too large to keep */
  KsOrigin origin;
  KsBest win;
} KsProgressChange;

KsProgressChange *ks_progress_change_copy (const KsProgressChange *self);
void ks_progress_change_free (KsProgressChange *self);

void ks_progress_keys_apply (GKeyFile *keys, const KsProgressChange *change);

/* Makes the list of recent games agree with what the first release may have written. */
void ks_progress_keys_upgrade (GKeyFile *keys);

KsBest ks_progress_keys_get_best (GKeyFile *keys, const char *name);

/* The unfinished game, or NULL. */
char *ks_progress_keys_dup_moves (GKeyFile *keys, const char *name);

/* As the functions of KsProgress with like names. */
gboolean ks_progress_keys_is_unfinished (GKeyFile *keys, const char *name);
char *ks_progress_keys_dup_last_board (GKeyFile *keys);
gboolean ks_progress_keys_get_last_difficulty (GKeyFile *keys, KsDifficulty *difficulty);
KsDay ks_progress_keys_get_last_day (GKeyFile *keys);
KsDayState ks_progress_keys_get_day_state (GKeyFile *keys, KsDay day);
char *ks_progress_keys_dup_endless_board (GKeyFile *keys, KsOrigin origin);
guint ks_progress_keys_count_endless (GKeyFile *keys, KsOrigin origin);
