/* Judges a user's program: on a test set, then on random inputs, and at the first failure on ever
 * smaller ones. See ks-run.h for what it asks of the process. */

#pragma once

#include "solver/judge/ks-trial.h"

typedef struct
{
  const KsRules *rules;
  guint64 seed;
  const char *const *command;
  GTimeSpan time_limit;

  void (*passed_board) (void);
  void (*found_failure) (void);
} KsJudgingRequest;

typedef struct
{
  int n_tests; /* that were passed */
  int n_random;
  GTimeSpan slowest;

  /* All of these are NULL if the program was accepted. */
  char *test_name;
  KsTrial *first;           /* the failure as it was found */
  KsTrial *shrunk;          /* NULL if nothing smaller failed */
  const KsMistake *mistake; /* NULL if none is likely */
  gboolean is_cut_short;    /* Time ran out while there was more to try. */
} KsJudging;

/* Blocks. Fails if the rules have no judge, or if the program cannot be started. */
KsJudging *ks_judging_new (const KsJudgingRequest *request, GError **error);
void ks_judging_free (KsJudging *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (KsJudging, ks_judging_free)

/* The smallest one, or NULL. */
static inline const KsTrial *
ks_judging_get_failure (const KsJudging *self)
{
  return self->shrunk ?: self->first;
}
