/* A group of moves as the squares of a grid, and its way back into Betza's notation. */

#pragma once

#include "solver/rules/ks-betza.h"

#define KS_LEAP_SET_SIDE (2 * KS_MAX_REACH + 1)
#define KS_MAX_RANGE 9 /* short of KS_NO_LIMIT */

/* For each leap the most in a line, as in KsLeap, or 0 if there is no such leap. */
typedef struct
{
  int ranges[KS_LEAP_SET_SIDE][KS_LEAP_SET_SIDE];
} KsLeapSet;

/* The leap to a square of the grid, whose squares are counted row by row. */
KsOffset ks_leap_set_get_offset (int square);

/* @moves must be valid. */
KsLeapSet ks_leap_set_parse (const char *moves);

/* With letters as far as they go. "" for a set without leaps. */
char *ks_leap_set_write (const KsLeapSet *self);

int ks_leap_set_get (const KsLeapSet *self, KsOffset leap);

/* The range that all the leaps have, or 0 if they differ. */
int ks_leap_set_get_common_range (const KsLeapSet *self);
void ks_leap_set_set_range (KsLeapSet *self, int range);

/* Removes @leap, or adds it with the common range. With @all_ways, its rotations and mirror images
 * follow it. */
void ks_leap_set_toggle (KsLeapSet *self, KsOffset leap, gboolean all_ways);

/* Whether a ride goes on to @square after its first leap. */
gboolean ks_leap_set_rides_to (const KsLeapSet *self, KsOffset square);

/* The most rows or columns that one of the leaps crosses. */
int ks_leap_set_get_reach (const KsLeapSet *self);
