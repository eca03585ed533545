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
} KsTestGenerator;

KsTestGenerator ks_test_generator_begin (const KsRules *rules, guint64 seed,
                                         GCancellable *cancellable);
void ks_test_generator_clear (KsTestGenerator *self);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (KsTestGenerator, ks_test_generator_clear)

/* A kind of board with a side of the judge's maximum. */
typedef struct
{
  const char *name;
  KsBoard *(*make) (const KsTestGenerator *generator); /* NULL if the puzzle has no such board */
} KsLargeTest;

#define KS_N_LARGE_TESTS 9

extern const KsLargeTest ks_large_tests[KS_N_LARGE_TESTS];

/* The judge's slow strip at its greatest length, or NULL if it has none. */
KsBoard *ks_test_generator_make_slow_strip (const KsTestGenerator *self);

/* One of the largest size, whose start lies well inside, and its goal far off in @direction. */
KsBoard *ks_test_generator_make_inside (const KsTestGenerator *self, KsOffset direction);

/* A random mix of tiles, with the start and the goal anywhere. It must have two squares. */
KsBoard *ks_test_generator_make_random (const KsTestGenerator *self, int rows, int columns);
KsBoard *ks_test_generator_make_small (const KsTestGenerator *self);

/* The smallest board that it finds on which @mistake always fails, or NULL. */
KsBoard *ks_test_generator_defeat (const KsTestGenerator *self, const KsMistake *mistake);
