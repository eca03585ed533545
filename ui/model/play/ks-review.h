/* The mistakes of a game: the steps that are known to have lost moves, or the way. */

#pragma once

#include "ui/model/play/ks-game.h"

/* Where the review of a game is. */
typedef struct
{
  gboolean is_on;
  gboolean follows_optimum; /* rather than the player's route */
  int step;
} KsReview;

/* @number may be any number. */
gboolean ks_game_is_mistake (KsGame *game, int number);

/* The nearest mistake after step @number, or before it if @direction is -1; 0 if there is none. */
int ks_game_find_mistake (KsGame *game, int number, int direction);

/* How many there are up to and including step @number. */
int ks_game_count_mistakes (KsGame *game, int number);

/* The two ways on from just before a mistake. They end where they meet, if that is soon. */
typedef struct
{
  int last_move; /* of the player's */
  const KsStep *better;
  int n_better;
} KsComparison;

KsComparison ks_game_compare (KsGame *game, int mistake);

/* Whether @review is at a mistake, and so shows a comparison. */
static inline gboolean
ks_review_compares (KsReview review, KsGame *game)
{
  return review.is_on && !review.follows_optimum && ks_game_is_mistake (game, review.step);
}
