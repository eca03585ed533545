/* A game in words. */

#pragma once

#include "ui/model/play/ks-progress.h"
#include "ui/model/play/ks-review.h"

typedef enum
{
  KS_TONE_PLAIN,
  KS_TONE_GOOD,
  KS_TONE_BAD,
} KsTone;

typedef struct
{
  char *headline;
  char *detail;
  KsTone tone;
} KsComment;

void ks_comment_clear (KsComment *self);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (KsComment, ks_comment_clear)

/* How the game stands: the result, a dead end, a hint, the coach's verdict or how to move. */
KsComment ks_comment_on_game (KsGame *game, gboolean uses_keyboard, KsBest best);

/* What step @number lost and which was better; both NULL if it lost nothing or is not evaluated
 * yet. */
KsComment ks_comment_on_move (KsGame *game, int number);

KsComment ks_comment_on_review (KsGame *game, KsReview review);

/* For a screen reader: what is on @square, and what pointing at it would do, if anything. */
KsComment ks_comment_on_square (KsGame *game, KsSquare square);

/* The @refusal of a move along @way, and if that is one square, how to jump over it instead. */
char *ks_phrase_refusal (KsGame *game, KsOffset way, const char *refusal, gboolean uses_keyboard);

/* "Mistake 2 of 3" on a mistake, and elsewhere "3 mistakes". */
char *ks_phrase_mistakes (KsGame *game, int number);

/* "Solved in 7 moves" or "Unfinished after 2 moves" */
char *ks_phrase_outcome (KsGame *game);

/* "2 moves · Par 6" */
char *ks_phrase_score (KsGame *game);

/* "Your best: 7" */
char *ks_phrase_best (KsBest best);

/* How to move the piece in @form, with the pointer or with keys. */
const char *ks_phrase_controls (const KsRules *rules, int form, gboolean uses_keyboard);
