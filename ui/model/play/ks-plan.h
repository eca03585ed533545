/* The arrows and rings that a player draws on the board to think with. */

#pragma once

#include "solver/board/ks-square.h"

/* A ring if both ends are the same square. */
typedef struct
{
  KsSquare from;
  KsSquare to;
  gboolean is_warning; /* in a second colour */
} KsPlanMark;

/* @plan is an array of KsPlanMark. Adds @mark, in place of one with the same ends. If that one is
 * of the same colour too, it only takes it away. */
void ks_plan_toggle (GArray *plan, KsPlanMark mark);

/* Takes away the mark with these ends, if there is one. */
void ks_plan_remove (GArray *plan, KsSquare from, KsSquare to);
