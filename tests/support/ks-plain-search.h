/* The textbook search over squares and forms, for any rule set: what the tuned ones are held to. */

#pragma once

#include "solver/search/ks-solve.h"

/* The distance to the goal from each position, by ks_position_index(), or KS_NO_ROUTE. */
int *ks_plain_search (const KsBoard *board);

static inline gsize
ks_position_index (const KsBoard *board, KsPosition position)
{
  return ((gsize) position.square.row * board->columns + position.square.column) *
             board->rules->n_forms +
         position.form;
}

/* The tests' own statement of what entering a tile does. The form changes alike in both directions.
 */
static inline int
ks_plain_cost (KsPassage passage)
{
  return passage == KS_PASSAGE_NEEDS_SHOT ? 2 : 1;
}

static inline int
ks_plain_form (KsPassage passage, int form)
{
  return passage == KS_PASSAGE_TRANSFORMS ? 1 - form : form;
}
