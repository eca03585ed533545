/* Floods a thin front, as in a corridor, a position at a time. */

#include "solver/search/ks-flood.h"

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
        self->levels[new_form][place] = level + 1;

      KS_UNROLLED
      for (int bit = 0; bit < KS_MOVE_BITS; bit++)
        if (kind == KS_FLOOD_TO_GOAL_WITH_MOVES && move >> bit & 1)
          ks_plane_add (self->moves[form][bit], place);
    }

  return next;
}

KS_ALWAYS_INLINE void
flood (KsFlood *self, int n_levels, KsFloodKind kind, KsMotion motion)
{
  const guint16 *goal_words[] = { self->open[0] + self->goal / KS_BLOCK_SIDE,
                                  self->open[self->n_forms - 1] + self->goal / KS_BLOCK_SIDE };
  guint32 goal_bit = 1U << self->goal % KS_BLOCK_SIDE;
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
