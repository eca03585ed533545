/* A board and its moves as bits: what the searches share. */

#pragma once

#include "solver/board/ks-board.h"
#include "solver/search/kernel/ks-kernel-moves.h"

#ifdef __SSE2__
#include <emmintrin.h>
#endif

#define KS_BLOCK_SIDE 16

/* A move down and to the right stands for its mirror images too, which are all moves. */
KS_ALWAYS_INLINE gboolean
ks_move_is_leap (KsOffset move)
{
  return move.rows >= 0 && move.columns >= 0;
}

/* Whether some move is more than a step along a row or a column. */
KS_ALWAYS_INLINE gboolean
ks_motion_goes_far (KsMotion motion)
{
  gboolean far = FALSE;

  KS_UNROLLED
  for (int form = 0; form < KS_KERNEL_FORMS; form++)
    {
      KS_UNROLLED
      for (int i = 0; i < motion.n_moves[form]; i++)
        far |= motion.moves[form][i].rows + motion.moves[form][i].columns > 1;
    }

  return far;
}

/* Bit n says whether the nth of the 16 @tiles is @tile. */
static inline guint16
ks_bits_match (const KsTile *tiles, KsTile tile)
{
#ifdef __SSE2__
  return (guint16) _mm_movemask_epi8 (
      _mm_cmpeq_epi8 (_mm_loadu_si128 ((const __m128i *) tiles), _mm_set1_epi8 ((char) tile)));
#else
  const guint64 ones = 0x0101010101010101;
  guint64 halves[2];

  /* Tiles are below 128, so adding 127 sets a byte's top bit unless it is 0, and never carries.
   * The product gathers the eight top bits. */
  memcpy (halves, tiles, sizeof halves);
  for (int i = 0; i < 2; i++)
    halves[i] = (~((GUINT64_FROM_LE (halves[i]) ^ ones * tile) + ones * 127) >> 7 & ones) *
                    0x0102040810204080 >>
                56;

  return (guint16) (halves[0] | halves[1] << 8);
#endif
}
