/* A player's way through the library: where the puzzle in hand is from, and which follows it.
 *
 * Signals:
 *   chosen (const KsEntry *)       the puzzle to play
 *   completed (const KsShelf *)    a win has left nothing in its pack unsolved
 *   failed (const char *)          why no puzzle could be made
 *   busy (gboolean)                whether one is being made */

#pragma once

#include "solver/analysis/ks-difficulty.h"
#include "ui/model/library/ks-bookcase.h"

#define KS_TYPE_COURSE (ks_course_get_type ())
G_DECLARE_FINAL_TYPE (KsCourse, ks_course, KS, COURSE, GObject)

KsCourse *ks_course_new (KsBookcase *bookcase, KsProgress *progress);

/* Each of these leads to "chosen", at once or from a worker. */
void ks_course_go_to (KsCourse *self, KsPlace place);
void ks_course_make_daily (KsCourse *self);
void ks_course_make_endless (KsCourse *self, const KsRules *rules, KsDifficulty difficulty);

/* Goes back to the game that was last left unfinished, if there is one. */
void ks_course_resume (KsCourse *self);

/* The next is in the same pack or the one after, or is a new endless puzzle. */
gboolean ks_course_has_next (KsCourse *self);
void ks_course_go_on (KsCourse *self);

/* Forgets the puzzle in hand, and gives up any that is on its way. */
void ks_course_leave (KsCourse *self);

/* NULL unless the puzzle in hand is from a pack. */
const KsPlace *ks_course_get_place (KsCourse *self);
const KsShelf *ks_course_get_shelf (KsCourse *self);
