#include "solver/generate/ks-annealer.h"

/* How much worse a step may be and still be taken: about @temperature * -log2 of a random share. */
static gint64
draw_tolerance (KsRandom *rng, gint64 temperature)
{
  guint64 bits;

  if (temperature == KS_TEMPERATURE_GREEDY)
    return 0;

  bits = ks_random_next (rng);
  return temperature * (__builtin_clzll (bits | 1) * 256L + (gint64) (bits & 255)) / 256;
}

gint64
ks_annealer_get_limit (const KsAnnealer *self, gint64 temperature)
{
  KsRandom rng = *self->rng;

  return self->cost + draw_tolerance (&rng, temperature);
}

gint64
ks_anneal (KsAnnealer *self, const KsAnnealerClass *klass)
{
  for (gint64 step = 0;; step++)
    {
      gint64 temperature = klass->get_temperature (self, step);
      gint64 cost;

      if (temperature == KS_TEMPERATURE_STOP)
        return step;
      if (!klass->change (self, &cost))
        continue;

      if (cost <= self->cost + draw_tolerance (self->rng, temperature))
        {
          self->cost = cost;
          klass->keep (self);
        }
      else
        klass->undo (self);
    }
}
