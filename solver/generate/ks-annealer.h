/* The loop behind Generate and Improve: make a random change, and keep it unless it is worse by
 * more than chance and the temperature allow. Each of them embeds a KsAnnealer as its first member,
 * and supplies its goal as a KsAnnealerClass. */

#pragma once

#include "solver/generate/ks-random.h"

#define KS_TEMPERATURE_GREEDY (-1) /* Keep nothing that is worse, and draw no random number. */
#define KS_TEMPERATURE_STOP (-2)
#define KS_COST_UNACCEPTABLE G_MAXINT64

typedef struct
{
  KsRandom *rng;
  gint64 cost; /* of the board as it was last kept; less is better */
} KsAnnealer;

typedef struct
{
  /* For the step with this number, on the scale of the costs. */
  gint64 (*get_temperature) (KsAnnealer *self, gint64 step);

  /* Changes the board and gives its new cost. FALSE if that leaves nothing to keep or undo. */
  gboolean (*change) (KsAnnealer *self, gint64 *cost);
  void (*keep) (KsAnnealer *self);
  void (*undo) (KsAnnealer *self);
} KsAnnealerClass;

/* The greatest cost that a change is kept with, if it draws no more random numbers. So a change can
 * stop measuring a board once it is known to cost more. */
gint64 ks_annealer_get_limit (const KsAnnealer *self, gint64 temperature);

/* Returns the number of steps that it took. */
gint64 ks_anneal (KsAnnealer *self, const KsAnnealerClass *klass);
