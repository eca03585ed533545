/* Seeded definitions that mix all of the notation: piece, item and tile lines with no '#'. */

#pragma once

#include <glib.h>

/* About one in five is plain enough for the kernel. Names and letters are awkward on purpose. */
char *ks_random_definition (GRand *rand);

static inline int
ks_below (GRand *rand, int end)
{
  return g_rand_int_range (rand, 0, end);
}

static inline gboolean
ks_chance (GRand *rand, int percent)
{
  return ks_below (rand, 100) < percent;
}
