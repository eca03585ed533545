/* Floods a thin front, as in a corridor, a position at a time. */

#include "solver/search/kernel/ks-flood.h"

/* Takes every move from one position. @form, @kind and @motion are constants. */
KS_ALWAYS_INLINE guint32 *
expand (KsFlood *self, guint32 from, int level, guint32 *restrict next, guint32 form,
        KsFloodKind kind, KsMotion motion)
{
  const int *strides = self->strides[form][from % KS_BLOCK_SIDE];

  KS_UNROLLED
  for (int move = 0; move < motion.n_moves[form]; move++)
    {
      guint32 place = from + (motion.moves[form][move].columns == 0
                                  ? motion.moves[form][move].rows * KS_BLOCK_SIDE
                                  : strides[move]);
      guint32 new_form =
          ks_motion_count_forms (motion) > 1 ? form ^ ks_plane_has (self->transforms, place) : form;

      if (!ks_plane_has (self->open[new_form], place))
        continue;

      ks_plane_remove (self->open[new_form], place);
      *next = place | new_form << KS_QUEUED_FORM_SHIFT;
      if (motion.has_shots && G_UNLIKELY (ks_plane_has (self->needs_shot, place)))
        *next |= KS_QUEUED_WAITS;
      next++;

      if (kind == KS_FLOOD_EVERYWHERE)
        ks_levels_set (self->levels[new_form], place, level + 1);

      KS_UNROLLED
      for (int bit = 0; bit < KS_MOVE_BITS; bit++)
        if (kind == KS_FLOOD_TO_GOAL_WITH_MOVES && move >> bit & 1)
          ks_plane_add (self->moves[form][bit], place);
    }

  return next;
}

/* Four rows of a strip, from any row on. */
typedef guint64 Rows __attribute__ ((aligned (2), may_alias));

/* The same for a piece that only steps, away from the sides of a strip. All its targets then lie in
 * one word, which spares a branch for each. */
KS_ALWAYS_INLINE guint32 *
expand_within_word (KsFlood *self, guint32 from, int level, guint32 *restrict next,
                    KsFloodKind kind, KsMotion motion)
{
  gsize word = from / KS_BLOCK_SIDE - 1;
  int shift = (int) (from % KS_BLOCK_SIDE) - 1;
  guint64 with_bit[KS_MOVE_BITS] = { 0 };
  guint64 targets = 0;
  guint64 fresh;

  KS_UNROLLED
  for (int move = 0; move < motion.n_moves[0]; move++)
    {
      guint64 target = G_GUINT64_CONSTANT (1) << ((motion.moves[0][move].rows + 1) * KS_BLOCK_SIDE +
                                                  motion.moves[0][move].columns + 1);

      targets |= target;
      KS_UNROLLED
      for (int bit = 0; bit < KS_MOVE_BITS; bit++)
        with_bit[bit] |= move >> bit & 1 ? target : 0;
    }

  fresh = *(Rows *) (self->open[0] + word) & targets << shift;
  *(Rows *) (self->open[0] + word) ^= fresh;

  KS_UNROLLED
  for (int bit = 0; bit < KS_MOVE_BITS; bit++)
    if (kind == KS_FLOOD_TO_GOAL_WITH_MOVES && with_bit[bit] != 0)
      *(Rows *) (self->moves[0][bit] + word) |= fresh & with_bit[bit] << shift;

  for (; fresh != 0; fresh &= fresh - 1)
    {
      int index = __builtin_ctzll (fresh);
      guint32 place = word * KS_BLOCK_SIDE + index;

      *next++ =
          place | (motion.has_shots
                       ? (guint32) (*(Rows *) (self->needs_shot + word) >> index) * KS_QUEUED_WAITS
                       : 0);
      if (kind == KS_FLOOD_EVERYWHERE)
        ks_levels_set (self->levels[0], place, level + 1);
    }

  return next;
}

KS_ALWAYS_INLINE void
flood (KsFlood *self, int n_levels, KsFloodKind kind, KsMotion motion)
{
  const guint16 *goal_words[] = { self->open[0] + self->goal / KS_BLOCK_SIDE,
                                  self->open[self->n_forms - 1] + self->goal / KS_BLOCK_SIDE };
  guint32 goal_bit = 1U << self->goal % KS_BLOCK_SIDE;
  const gboolean only_steps = ks_motion_count_forms (motion) == 1 && !ks_motion_goes_far (motion);
  int level = self->level;
  int last_level = level + n_levels;
  guint32 *queue = self->lists[level & 1];
  guint32 *spare = self->lists[~level & 1];
  const guint32 *end = queue + self->counts[level & 1];

  do
    {
      guint32 *first = spare;
      guint32 *next = first;

      level++;
      for (const guint32 *item = queue; item < end; item++)
        if (motion.has_shots && *item & KS_QUEUED_WAITS)
          *next++ = *item & ~KS_QUEUED_WAITS;
        else if (ks_motion_count_forms (motion) > 1 && *item >> KS_QUEUED_FORM_SHIFT)
          next = expand (self, *item & KS_QUEUED_PLACE, level, next, 1, kind, motion);
        else if (only_steps && (*item + 1) % KS_BLOCK_SIDE > 1)
          next = expand_within_word (self, *item, level, next, kind, motion);
        else
          next = expand (self, *item, level, next, 0, kind, motion);

      spare = queue;
      queue = first;
      end = next;
    }
  while (level < last_level && end > queue && end - queue <= KS_MAX_QUEUED &&
         (kind == KS_FLOOD_EVERYWHERE ||
          *goal_words[0] & *goal_words[ks_motion_count_forms (motion) - 1] & goal_bit));

  self->level = level;
  self->counts[level & 1] = (guint32) (end - queue);
}

void
ks_flood_queue (KsFlood *self, int n_levels)
{
  KS_WITH_KIND_AND_MOTION (self, flood, n_levels);
}
