/* The tests' own statement of a move under any rules, and the fewest moves that follow from it. It
 * shares no code with the solver. A square is a number: row * columns + column. */

#pragma once

#include "tests/support/ks-naive-notation.h"

typedef struct
{
  int square;
  int form;
  int items[KS_NAIVE_MAX_ITEMS];
  int collected; /* a bit for each star, row after row */
} KsNaivePosition;

typedef struct
{
  int aim;
  int landing; /* the last square entered */
  int next;    /* the number of the position after */
  int cost;
  gboolean enters_special;
} KsNaiveMove;

typedef struct
{
  const KsNaiveRules *rules;
  int rows;
  int columns;
  int n_squares;
  char *letters; /* by square */
  int start;     /* or KS_NAIVE_NONE, like the goal */
  int goal;
  int n_stars;
  int n_positions;
} KsNaiveBoard;

/* @rows is as in "S.R/..G". Borrows @rules. */
KsNaiveBoard *ks_naive_board_new (const KsNaiveRules *rules, const char *rows);
void ks_naive_board_free (KsNaiveBoard *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (KsNaiveBoard, ks_naive_board_free)

/* A copy with one square painted. A start or a goal moves, and swaps with the other. */
KsNaiveBoard *ks_naive_board_paint (const KsNaiveBoard *self, int square, char letter);

/* A copy in which the tiles with @letters have lost their special words. It borrows @room. */
KsNaiveBoard *ks_naive_board_without_words (const KsNaiveBoard *self, const char *letters,
                                            KsNaiveRules *room);

/* Whether it has a start, a goal, its portals in pairs and at most 12 stars. */
gboolean ks_naive_board_is_complete (const KsNaiveBoard *self);

/* Positions are numbered from 0 to n_positions - 1. */
int ks_naive_board_number (const KsNaiveBoard *self, KsNaivePosition position);
KsNaivePosition ks_naive_board_position (const KsNaiveBoard *self, int number);
int ks_naive_board_first_position (const KsNaiveBoard *self);
gboolean ks_naive_board_is_won (const KsNaiveBoard *self, int position);

/* Appends a KsNaiveMove for each square that can be aimed at, even if the game is won. */
void ks_naive_board_list_moves (const KsNaiveBoard *self, int position, GArray *moves);

/* The fewest moves from @position to each other, or KS_NAIVE_NONE. No way leads through a win. */
int *ks_naive_board_measure (const KsNaiveBoard *self, int position);

/* The fewest moves from the start to a win, or KS_NAIVE_NONE. */
int ks_naive_board_solve (const KsNaiveBoard *self);

static inline const KsNaiveTile *
ks_naive_board_get_tile (const KsNaiveBoard *self, int square)
{
  return ks_naive_rules_get_tile (self->rules, self->letters[square]);
}

/* The lesser of two distances, of which KS_NAIVE_NONE is the greatest. */
static inline int
ks_naive_least (int a, int b)
{
  return (int) MIN ((guint) a, (guint) b);
}
