/* What the loops of the general search share. */

#pragma once

#include "solver/search/ks-search.h"

/* Forgets the last run. Returns FALSE if the board cannot be searched. */
gboolean ks_search_reset (KsSearch *self);

/* The same, and then queues the start. */
gboolean ks_search_begin (KsSearch *self);

/* Goes on from the states in the queue, with no regard for flags. */
void ks_search_go_forward (KsSearch *self, gboolean stops_at_goal);

/* Deals with a state whose label is final. Returns FALSE to end the search. */
typedef gboolean (*KsExpandFunc) (KsSearch *self, int state, const void *data);

/* Queues the waiting states that are @moves away. */
void ks_search_queue_waiting (KsSearch *self, int moves);

/* Always inlined, so that @expand is too. */
static inline __attribute__ ((always_inline)) void
ks_search_expand_all (KsSearch *self, KsExpandFunc expand, const void *data)
{
  for (int head = 0, moves = 1; head < self->length || self->waiting < self->queue_end; moves++)
    {
      for (int end = self->length; head < end; head++)
        if (ks_scratch_board_should_stop (self->board, head) ||
            !expand (self, self->queue[head], data))
          return;

      if (self->waiting < self->queue_end)
        ks_search_queue_waiting (self, moves);
    }
}

/* Takes note of @move from a state labelled @from. A state that it brings nearer is waiting. */
static inline void
ks_search_offer (KsSearch *self, KsLabel from, KsStateMove move)
{
  KsLabel label =
      (from + move.cost * KS_LABEL_MOVE) & ~(KsLabel) (move.is_special * KS_LABEL_NO_SPECIALS);
  KsLabel known = self->labels[move.state];

  if (known == 0)
    *(move.cost == 1 ? &self->queue[self->length++] : --self->waiting) = move.state;

  if ((known ^ label) < KS_LABEL_MOVE)
    self->labels[move.state] = known | label | KS_LABEL_MANY_WAYS;
  else if (known == 0 || label < known)
    self->labels[move.state] = label;
}
