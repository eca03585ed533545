/* What the progress file holds, and how a change is made to it.
 *
 * Each board has a group, named by its content:
 *   best, best-assisted    the best win
 *   moves, assisted        the unfinished game
 *   board, endless         while that game is among the recent ones: its text, and its difficulty
 *                          as an endless puzzle, or "no"
 * The group "progress" lists those in "recent", the latest first. It repeats the first as "last"
 * and "last-board", which is all that the first release reads and keeps up to date. */

#pragma once

#include "solver/analysis/ks-difficulty.h"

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

/* How a game on one board stands now, and its best win. */
typedef struct
{
  char *name;
  char *moves; /* NULL unless the game is unfinished */
  gboolean is_assisted;
  GRefString *board;    /* as the text of a pack; NULL if it is too large to keep */
  KsDifficulty endless; /* none, unless it is an endless puzzle */
  KsBest win;
} KsProgressChange;

KsProgressChange *ks_progress_change_copy (const KsProgressChange *self);
void ks_progress_change_free (KsProgressChange *self);

void ks_progress_keys_apply (GKeyFile *keys, const KsProgressChange *change);

/* Makes the list of recent games agree with what the first release may have written. */
void ks_progress_keys_upgrade (GKeyFile *keys);

KsBest ks_progress_keys_get_best (GKeyFile *keys, const char *name);

/* As ks_progress_get_unfinished_difficulty(). */
gboolean ks_progress_keys_get_last_difficulty (GKeyFile *keys, KsDifficulty *difficulty);
