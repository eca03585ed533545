/* Random numbers for annealing (SplitMix64). Unlike GRand, they cost next to nothing and no
 * environment variable changes them. */

#pragma once

#include <glib.h>

typedef struct
{
  guint64 state;
} KsRandom;

static inline guint64
ks_random_next (KsRandom *self)
{
  guint64 bits = self->state += 0x9e3779b97f4a7c15U;

  bits = (bits ^ (bits >> 30)) * 0xbf58476d1ce4e5b9U;
  bits = (bits ^ (bits >> 27)) * 0x94d049bb133111ebU;
  return bits ^ (bits >> 31);
}

/* A sequence of its own for each @branch. */
static inline KsRandom
ks_random_fork (KsRandom self, guint64 branch)
{
  KsRandom fork = { ks_random_next (&self) + branch };

  return (KsRandom){ ks_random_next (&fork) };
}

/* From 0 to @limit - 1. Draw once a statement, as C leaves the order within one open. */
static inline int
ks_random_below (KsRandom *self, int limit)
{
  return (int) (((ks_random_next (self) >> 32) * (guint64) limit) >> 32);
}
