/* The searches behind ks_generate(), each for one board on one thread. */

#pragma once

#include "solver/generate/ks-candidate.h"
#include "solver/generate/ks-generate.h"

/* On a tiny board, polishing leads to the same few boards again and again. */
#define KS_POLISHED_ROUNDS 8

/* What a board is like. */
typedef struct
{
  int moves; /* or KS_NO_ROUTE */
  int score; /* of difficulty; but see ks_traits_measure() */
  gboolean is_unique;
  gboolean specials_matter; /* Every optimal route has one, and the optimum depends on them. */
} KsTraits;

/* A board, owned, or else NULL and the traits of the one that came nearest. */
typedef struct
{
  KsBoard *board;
  KsTraits traits;
} KsFind;

/* The traits with the goal on @goal, a plain cell. Both of the candidate's searches must have run.
 * With @scores_surprise, the score is that of ks-surprise.h. */
KsTraits ks_traits_measure (KsCandidate *candidate, int goal, gboolean scores_surprise);

/* 0 if @traits are as requested, and else more the farther off they are. */
gint64 ks_traits_get_shortfall (KsTraits traits, const KsGenerateRequest *request);

/* What one attempt aims at: a score well within @grade, or one of surprise if that is none, and
 * about the @usual number of moves, as far as the request allows. */
int ks_choose_aim_score (KsDifficulty grade, KsRandom *rng);
int ks_choose_aim_moves (const KsGenerateRequest *request, int usual, KsRandom *rng);

/* How many times fewer tiles than usual the attempt with this @number scatters. Decoys add up over
 * a board, so a large one that is crowded is expert unless its route is very short. */
int ks_choose_thinning (const KsGenerateRequest *request, int number);

/* Searches until it has a board as requested, or is cancelled. The candidate's random numbers
 * decide which. With @takes_first it does not go on to polish the board. */
KsFind ks_find_requested (KsCandidate *candidate, const KsGenerateRequest *request,
                          gboolean takes_first);

/* Anneals the candidate for the longest route until the monotonic time @deadline. Replaces @best
 * with every board that is longer and as requested. */
void ks_find_longest (KsCandidate *candidate, const KsGenerateRequest *request, gint64 deadline,
                      KsFind *best);

/* The same for at most @n_steps, leaving the candidate as it is once the request's least number of
 * moves is reached. */
void ks_find_long_enough (KsCandidate *candidate, const KsGenerateRequest *request, gint64 n_steps);
