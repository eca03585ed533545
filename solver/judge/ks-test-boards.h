/* The boards that a new test set is made of. All are within the judge's limits, and follow from the
 * state of the generator of random numbers alone. The caller owns them. */

#pragma once

#include "solver/board/ks-board.h"

#include <gio/gio.h>

typedef struct
{
  const KsRules *rules;
  GRand *rand;
  GCancellable *cancellable; /* It ends a search early, with the best board so far. */
} KsTestGenerateTask;

/* A kind of board that is as long as the judge allows. */
typedef struct
{
  const char *name;
  KsBoard *(*make) (
      const KsTestGenerateTask *generate_task); /* NULL if the puzzle has no such board */
} KsLargeTest;

#define KS_N_LARGE_TESTS 9

extern const KsLargeTest ks_large_tests[KS_N_LARGE_TESTS];

KsBoard *ks_test_generate_task_make_small (const KsTestGenerateTask *self);

/* The smallest board that it finds on which @mistake always fails, or NULL. */
KsBoard *ks_test_generate_task_defeat (const KsTestGenerateTask *self, const KsMistake *mistake);
