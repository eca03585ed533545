/* What a player has achieved, and their unfinished games, by the content of each board. It reads
 * and writes its file on a worker. A write adds only what changed here to what the file has by
 * then, and one that fails is tried again.
 *
 * Signals:
 *   loaded                    the file was read, or tried, for the first time
 *   results-changed           it has loaded, a result is new, or another instance has written
 *   game-loaded               a followed game was looked up: it is resumed, and its best is known
 *   warning (const char *)    something that the user should know about the file */

#pragma once

#include "solver/board/ks-pack.h"
#include "ui/model/play/ks-game.h"
#include "ui/model/play/ks-progress-keys.h"

#define KS_TYPE_PROGRESS (ks_progress_get_type ())
G_DECLARE_FINAL_TYPE (KsProgress, ks_progress, KS, PROGRESS, GObject)

KsProgress *ks_progress_new (const char *path);

/* Starts any write that is due at once. ks_job_wait_for_all() then ends, even if it fails. */
void ks_progress_flush (KsProgress *self);

/* @name is from ks_progress_name_board(). */
KsBest ks_progress_get_best (KsProgress *self, const char *name);
gboolean ks_progress_is_unfinished (KsProgress *self, const char *name);

/* Resumes in @game, which has just begun on the board of @entry, any game that was left there, and
 * from then on records how it goes. */
void ks_progress_follow (KsProgress *self, KsGame *game, const KsEntry *entry);

/* Says that @board, which is about to be followed, is a daily or an endless puzzle. */
void ks_progress_mark_origin (KsProgress *self, const KsBoard *board, KsOrigin origin);

KsDayState ks_progress_get_day_state (KsProgress *self, KsDay day);

/* How many days in a row have their puzzle solved, up to @today, or up to the day before while
 * today's is still to do. */
guint ks_progress_count_streak (KsProgress *self, KsDay today);

/* How many endless puzzles with the rules and the difficulty of @origin are solved. */
guint ks_progress_count_endless (KsProgress *self, KsOrigin origin);

/* The board of the latest unfinished game of that kind, as the text of a pack, or NULL. */
char *ks_progress_dup_endless_board (KsProgress *self, KsOrigin origin);

/* The best result on the board of a game that is followed. */
KsBest ks_progress_get_best_for_game (KsProgress *self, KsGame *game);

/* The board of the game that was last left unfinished, as the text of a pack, or NULL. */
char *ks_progress_dup_unfinished (KsProgress *self);

/* Gives the difficulty of that game as an endless one, or none if it is not. Returns FALSE if the
 * file does not say, as for a game that the first release stored. */
gboolean ks_progress_get_unfinished_difficulty (KsProgress *self, KsDifficulty *difficulty);

/* The day whose daily puzzle that game is on, or KS_NO_DAY. */
KsDay ks_progress_get_unfinished_day (KsProgress *self);
