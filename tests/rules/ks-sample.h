/* One puzzle, both as the solver has it and as the naive search has it. */

#pragma once

#include "solver/board/ks-route.h"
#include "tests/support/ks-naive-graph.h"
#include "tests/support/ks-random-rules.h"

typedef struct
{
  guint32 seed;
  KsRandomPuzzle *puzzle;
  const KsBoard *board;

  KsNaiveRules *naive_rules;
  KsNaiveBoard *naive;
  KsNaiveGraph *graph;
} KsSample;

KsSample *ks_sample_new (const char *definition, const char *rows);
KsSample *ks_sample_new_seeded (guint32 seed, int max_positions);
void ks_sample_free (KsSample *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (KsSample, ks_sample_free)

typedef struct
{
  const char *path;
  void (*check) (const KsSample *sample);
  guint32 count; /* of seeds; "-m thorough" takes twenty times as many */
  int max_positions;
} KsSampleTest;

void ks_sample_add_tests (const KsSampleTest *tests, gsize count);

KsSquare ks_sample_get_square (const KsSample *self, int square);
KsPosition ks_sample_get_position (const KsSample *self, int position);
int ks_sample_number_square (const KsSample *self, KsSquare square);
int ks_sample_number_position (const KsSample *self, KsPosition position);

/* Whether a piece could be put there: not on a wall or a hole, nor on a star that is still there.
 */
gboolean ks_sample_can_stand (const KsSample *self, int position);

/* Finds the naive move from @position that aims at @aim, which need not be on the board. */
gboolean ks_sample_find_move (const KsSample *self, int position, KsSquare aim, KsNaiveMove *move);

/* Asserts that @route is NULL if there is no way from @position, and otherwise that each of its
 * steps is legal, is what it says, and is optimal. */
void ks_sample_assert_route (const KsSample *self, int position, const KsRoute *route);

/* Fails with the puzzle's text, and with @position, which may be a square or KS_NAIVE_NONE. */
#define ks_assert_agrees(sample, position, actual, expected)                                       \
  ks_sample_compare (sample, position, (gint64) (actual), (gint64) (expected),                     \
                     G_STRLOC ": " #actual)

void ks_sample_compare (const KsSample *self, int position, gint64 actual, gint64 expected,
                        const char *what);
