/* What a user's program made of one input, and the verdict on that. */

#pragma once

#include "solver/board/ks-pack.h"
#include "solver/judge/ks-run.h"

typedef enum
{
  KS_VERDICT_ACCEPTED,
  KS_VERDICT_WRONG_ANSWER,
  KS_VERDICT_TIME_LIMIT,
  KS_VERDICT_CRASH,
} KsVerdict;

/* In place of an answer that is missing, or is no number. */
#define KS_NO_ANSWER G_MININT

typedef struct
{
  KsPack *boards;
  GBytes *input;
  KsRun *run;
  KsVerdict verdict;

  /* For each board. */
  int *expected;
  int *answers;
  gsize n_words; /* in the output */
} KsTrial;

/* Runs @command on @boards, which one judge must allow. Fails only if it cannot be started. */
KsTrial *ks_trial_new (const char *const *command, const KsPack *boards, GTimeSpan limit,
                       GError **error);
void ks_trial_free (KsTrial *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (KsTrial, ks_trial_free)

/* The index of the first board whose answer is not the expected one, or the count if none is. */
guint ks_trial_find_wrong (const KsTrial *self);

/* As in JSON. */
const char *ks_verdict_get_id (KsVerdict verdict);
