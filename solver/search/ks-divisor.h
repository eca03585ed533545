/* Division by a number that is known beforehand, as a multiplication, which is several times
 * faster. */

#pragma once

#include <glib.h>

#define KS_DIVIDEND_BITS 27 /* enough for any state */

typedef struct
{
  guint64 factor;
  int shift;
} KsDivisor;

static inline KsDivisor
ks_divisor_new (int number)
{
  int shift = KS_DIVIDEND_BITS + (int) g_bit_storage (number);

  return (KsDivisor){ (G_GUINT64_CONSTANT (1) << shift) / number + 1, shift };
}

static inline int
ks_divide (int dividend, KsDivisor divisor)
{
  return (int) ((guint) dividend * divisor.factor >> divisor.shift);
}
