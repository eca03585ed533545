/* Floods a wide front 256 squares at a time. The kernel is written once, with the compiler's
 * vector types, and is compiled for each instruction set. */

#include "solver/search/kernel/ks-flood.h"

/* A block: a row to a lane. Moving by rows is reading from a shifted address. */
typedef guint16 Block __attribute__ ((vector_size (32), aligned (2)));
typedef guint64 Words __attribute__ ((vector_size (32)));

#define AT(words) (*(Block *) (words))

#define SLOW_LEVELS_A_LIST 3
#define EACH_ROW G_GUINT64_CONSTANT (0x0001000100010001)

/* The squares of the block at @front that some leap reaches from the front. */
KS_ALWAYS_INLINE void
spread (const guint16 *front, gssize strip, const KsOffset *moves, int n_moves, Block *reached)
{
  Block sum = { 0 };

  KS_UNROLLED
  for (int i = 0; i < n_moves; i++)
    {
      const guint16 *above = front - moves[i].rows;
      const guint16 *below = front + moves[i].rows;
      int columns = moves[i].columns;
      Block here;

      if (!ks_move_is_leap (moves[i]))
        continue;

      here = AT (above) | AT (below);
      if (columns == 0)
        sum |= here;
      else
        sum |= here << columns | here >> columns |
               (AT (above - strip) | AT (below - strip)) >> (KS_BLOCK_SIDE - columns) |
               (AT (above + strip) | AT (below + strip)) << (KS_BLOCK_SIDE - columns);
    }

  *reached = sum;
}

/* Notes, for the squares that a form has just @entered, the first of its moves that leads there. */
KS_ALWAYS_INLINE void
record_moves (KsFlood *self, int form, const guint16 *front, gsize word, const Block *entered,
              KsMotion motion)
{
  gssize strip = (gssize) self->strip_blocks * KS_BLOCK_SIDE;
  Block bits[KS_MOVE_BITS] = { 0 };
  Block left = *entered;

  KS_UNROLLED
  for (int move = 0; move < motion.n_moves[form]; move++)
    {
      const guint16 *from = front - motion.moves[form][move].rows;
      int columns = motion.moves[form][move].columns;
      Block made;

      if (move == motion.n_moves[form] - 1)
        made = left;
      else if (columns == 0)
        made = AT (from);
      else if (columns > 0)
        made = AT (from) << columns | AT (from - strip) >> (KS_BLOCK_SIDE - columns);
      else
        made = AT (from) >> -columns | AT (from + strip) << (KS_BLOCK_SIDE + columns);

      made &= left;
      left ^= made;
      KS_UNROLLED
      for (int bit = 0; bit < KS_MOVE_BITS; bit++)
        if (move >> bit & 1)
          bits[bit] |= made;
    }

  KS_UNROLLED
  for (int bit = 0; bit < KS_MOVE_BITS; bit++)
    if (1 << bit < motion.n_moves[form])
      AT (self->moves[form][bit] + word) |= bits[bit];
}

KS_ALWAYS_INLINE void
record_levels (KsLevels levels, gsize first, const Block *fresh, guint32 value)
{
  Words words = (Words) *fresh;

  KS_UNROLLED
  for (gsize i = 0; i < 4; i++)
    for (guint64 bits = words[i]; bits != 0; bits &= bits - 1)
      ks_levels_set (levels, first + i * 64 + __builtin_ctzll (bits), value);
}

KS_ALWAYS_INLINE gboolean
is_empty (const Block *block)
{
  Words words = (Words) *block;

  return (words[0] | words[1] | words[2] | words[3]) == 0;
}

/* Takes one block a level on. @alive gets its new front and what waits, in any form. */
KS_ALWAYS_INLINE void
advance_block (KsFlood *self, gsize word, int parity, KsFloodKind kind, KsMotion motion,
               Block *alive)
{
  gssize strip = (gssize) self->strip_blocks * KS_BLOCK_SIDE;
  const int n_forms = ks_motion_count_forms (motion);
  Block fresh[KS_KERNEL_FORMS] = { 0 };
  Block changing = { 0 };

  *alive = (Block){ 0 };
  KS_UNROLLED
  for (int form = 0; form < n_forms; form++)
    spread (self->front[parity][form] + word, strip, motion.moves[form], motion.n_moves[form],
            &fresh[form]);
  if (n_forms > 1)
    changing = (fresh[0] ^ fresh[1]) & AT (self->transforms + word);

  KS_UNROLLED
  for (int form = 0; form < n_forms; form++)
    {
      Block front = fresh[form] = (fresh[form] ^ changing) & AT (self->open[form] + word);

      AT (self->open[form] + word) ^= front;
      *alive |= front;
      if (motion.has_shots)
        {
          Block waiting = front & AT (self->needs_shot + word);

          front = (front ^ waiting) | AT (self->waiting[form] + word);
          AT (self->waiting[form] + word) = waiting;
        }
      AT (self->front[!parity][form] + word) = front;
      *alive |= front;

      if (kind == KS_FLOOD_EVERYWHERE)
        record_levels (self->levels[form], word * KS_BLOCK_SIDE, &fresh[form], self->level + 1);
    }

  if (kind != KS_FLOOD_TO_GOAL_WITH_MOVES || is_empty (alive))
    return;

  if (n_forms > 1)
    changing = (fresh[0] ^ fresh[1]) & AT (self->transforms + word);
  KS_UNROLLED
  for (int form = 0; form < n_forms; form++)
    {
      Block entered = fresh[form] ^ changing;

      record_moves (self, form, self->front[parity][form] + word, word, &entered, motion);
    }
}

typedef struct
{
  int *listed_at;
  guint32 *end;
  int level;
} List;

KS_ALWAYS_INLINE void
list_if (List *list, guint32 block, guint64 wanted)
{
  if (wanted != 0 && list->listed_at[block] != list->level)
    {
      list->listed_at[block] = list->level;
      *list->end++ = block;
    }
}

/* Lists @block, and those around it that lie within @reach squares of what is @alive in it. */
KS_ALWAYS_INLINE void
list_around (const KsFlood *self, List *list, guint32 block, const Block *alive, int reach)
{
  guint32 strip = self->strip_blocks;
  Words words = (Words) *alive;
  guint64 left = EACH_ROW * ((1 << reach) - 1);
  guint64 right = left << (KS_BLOCK_SIDE - reach);
  guint64 any = words[0] | words[1] | words[2] | words[3];
  guint64 top = words[0] << (64 - reach * KS_BLOCK_SIDE);
  guint64 bottom = words[3] >> (64 - reach * KS_BLOCK_SIDE);

  if (any == 0)
    return;

  list_if (list, block, any);
  list_if (list, block - 1, top);
  list_if (list, block + 1, bottom);
  list_if (list, block - strip, any & left);
  list_if (list, block + strip, any & right);
  list_if (list, block - strip - 1, top & left);
  list_if (list, block + strip - 1, top & right);
  list_if (list, block - strip + 1, bottom & left);
  list_if (list, block + strip + 1, bottom & right);
}

KS_ALWAYS_INLINE void
flood (KsFlood *self, int n_levels, KsFloodKind kind, KsMotion motion)
{
  /* Listing blocks costs more than advancing them, so a slow piece keeps its list for a few levels.
   * Their number is odd, since the lists go by the level's parity. */
  const int levels_a_list = ks_motion_goes_far (motion) ? 1 : SLOW_LEVELS_A_LIST;
  const int reach = ks_motion_goes_far (motion) ? KS_KERNEL_REACH : SLOW_LEVELS_A_LIST;
  const int last_level = self->level + n_levels;

  while (self->level < last_level && !ks_flood_is_over (self))
    {
      int parity = self->level & 1;
      const guint32 *blocks = self->lists[parity];
      guint32 n_blocks = self->counts[parity];
      List next = { self->listed_at, self->lists[!parity], self->level + levels_a_list };
      Block alive;

      while (++self->level < next.level)
        {
          for (guint32 i = 0; i < n_blocks; i++)
            advance_block (self, (gsize) blocks[i] * KS_BLOCK_SIDE, ~self->level & 1, kind, motion,
                           &alive);
          if (ks_flood_is_at_goal (self))
            return;
        }

      for (guint32 i = 0; i < n_blocks; i++)
        {
          advance_block (self, (gsize) blocks[i] * KS_BLOCK_SIDE, parity, kind, motion, &alive);
          list_around (self, &next, blocks[i], &alive, reach);
        }
      self->counts[!parity] = (guint32) (next.end - self->lists[!parity]);
    }
}

static gboolean is_avx2_allowed = TRUE;

void
ks_flood_allow_avx2 (gboolean allowed)
{
  is_avx2_allowed = allowed;
}

#ifdef __x86_64__
__attribute__ ((target ("avx2,bmi,bmi2"))) static void
flood_with_avx2 (KsFlood *self, int n_levels)
{
  KS_WITH_KIND_AND_MOTION (self, flood, n_levels);
}
#endif

void
ks_flood_blocks (KsFlood *self, int n_levels)
{
#ifdef __x86_64__
  if (is_avx2_allowed && __builtin_cpu_supports ("avx2") && __builtin_cpu_supports ("bmi2"))
    {
      flood_with_avx2 (self, n_levels);
      return;
    }
#endif

  KS_WITH_KIND_AND_MOTION (self, flood, n_levels);
}
