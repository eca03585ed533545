/* Moves in Betza's notation, such as "fWfF", "R4" or "(-2,1)0". docs/rules.md lists the part of it
 * that is understood. */

#pragma once

#include "solver/rules/ks-definition.h"

#define KS_NO_LIMIT KS_MAX_SIDE

typedef struct
{
  KsOffset offset;
  int range; /* the most leaps in a line: 1, up to 9, or KS_NO_LIMIT */
} KsLeap;

/* Fills @leaps, clockwise from straight up, and the longer first of two in one direction. A leap
 * written twice counts once, with the greater range. Returns their number, or 0 with @error, and
 * in @fault, which may be NULL, the byte offset. */
int ks_betza_parse (const char *text, KsLeap leaps[KS_MAX_MOVES], int *fault, GError **error);
