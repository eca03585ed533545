/* Runs a flood, by blocks while its front is wide and by positions while it is thin. The choice
 * depends on the board alone, so a route is the same on every machine. */

#include "solver/search/kernel/ks-flood.h"

/* In positions of the front for each block that it lies in. The gap keeps it from dithering. */
#define WIDE_FROM 4
#define THIN_BELOW 2

#define BLOCK_LEVELS_BETWEEN_CHECKS 24
#define FIRST_QUEUE_LEVELS 2
#define MAX_QUEUE_LEVELS 128

#define BLOCK_WORDS (KS_BLOCK_SQUARES / 64)

void
ks_flood_add_source (KsFlood *self, KsPosition position)
{
  guint32 place = ks_flood_get_place (self, position.square);

  ks_plane_remove (self->open[position.form], place);
  if (self->kind == KS_FLOOD_EVERYWHERE)
    ks_levels_set (self->levels[position.form], place, 1);
  self->lists[0][self->counts[0]++] = place | (guint32) position.form << KS_QUEUED_FORM_SHIFT;
}

/* Adds @block to the spare list, unless it is marked with @mark already. */
static void
list_once (KsFlood *self, guint32 block, int mark)
{
  int spare = ~self->level & 1;

  if (self->listed_at[block] != mark)
    self->lists[spare][self->counts[spare]++] = block;
  self->listed_at[block] = mark;
}

static void
take_spare_list (KsFlood *self)
{
  int present = self->level & 1;
  guint32 *list = self->lists[present];

  self->lists[present] = self->lists[!present];
  self->counts[present] = self->counts[!present];
  self->lists[!present] = list;
  self->counts[!present] = 0;
  self->is_wide = !self->is_wide;
}

static void
widen_if_worthwhile (KsFlood *self)
{
  int present = self->level & 1;
  const guint32 *queue = self->lists[present];
  guint32 count = self->counts[present];

  if (count < WIDE_FROM)
    return;

  /* Negative marks are never taken for a level. */
  self->counts[!present] = 0;
  for (guint32 i = 0; i < count; i++)
    list_once (self, (queue[i] & KS_QUEUED_PLACE) / KS_BLOCK_SQUARES, -self->level);
  if (count <= KS_MAX_QUEUED && count < WIDE_FROM * self->counts[!present])
    return;

  self->counts[!present] = 0;
  for (guint32 i = 0; i < count; i++)
    {
      guint32 place = queue[i] & KS_QUEUED_PLACE;
      guint32 form = queue[i] >> KS_QUEUED_FORM_SHIFT & 1;

      ks_plane_add (queue[i] & KS_QUEUED_WAITS ? self->waiting[form] : self->front[present][form],
                    place);
      for (int strip = -1; strip <= 1; strip++)
        for (int row = -1; row <= 1; row++)
          list_once (self, place / KS_BLOCK_SQUARES + strip * self->strip_blocks + row,
                     self->level);
    }

  take_spare_list (self);
}

static guint32
count_in_block (const guint16 *plane, guint32 block)
{
  guint64 words[BLOCK_WORDS];
  guint32 count = 0;

  if (plane == NULL)
    return 0;

  memcpy (words, plane + (gsize) block * KS_BLOCK_SIDE, sizeof words);
  for (int i = 0; i < BLOCK_WORDS; i++)
    count += __builtin_popcountll (words[i]);

  return count;
}

/* Moves the bits of a block to the end of @queue, as items with @flags. */
static guint32 *
drain_block (guint16 *plane, guint32 block, guint32 flags, guint32 *queue)
{
  for (guint32 word = block * KS_BLOCK_SIDE; plane != NULL && word < (block + 1) * KS_BLOCK_SIDE;
       word++)
    for (; plane[word] != 0; plane[word] &= plane[word] - 1)
      *queue++ = (word * KS_BLOCK_SIDE + __builtin_ctz (plane[word])) | flags;

  return queue;
}

/* The whole front lies in the blocks of the level before, which the spare list still has. */
static void
narrow_if_worthwhile (KsFlood *self)
{
  int present = self->level & 1;
  const guint32 *blocks = self->lists[!present];
  guint32 n_blocks = self->counts[!present];
  guint32 limit = MIN (THIN_BELOW * n_blocks, KS_MAX_QUEUED / 2);
  guint32 *queue = self->lists[present];
  guint32 count = 0;

  for (guint32 i = 0; i < n_blocks && count < limit; i++)
    for (int form = 0; form < self->n_forms; form++)
      count += count_in_block (self->front[present][form], blocks[i]) +
               count_in_block (self->waiting[form], blocks[i]);
  if (count >= limit)
    return;

  for (guint32 i = 0; i < n_blocks; i++)
    for (guint32 form = 0; form < (guint32) self->n_forms; form++)
      {
        queue = drain_block (self->front[present][form], blocks[i], form << KS_QUEUED_FORM_SHIFT,
                             queue);
        queue = drain_block (self->waiting[form], blocks[i],
                             form << KS_QUEUED_FORM_SHIFT | KS_QUEUED_WAITS, queue);
      }

  self->counts[present] = count;
  self->is_wide = FALSE;
}

int
ks_flood_run (KsFlood *self, GCancellable *cancellable)
{
  int queue_levels = FIRST_QUEUE_LEVELS;

  while (!ks_flood_is_over (self) && !g_cancellable_is_cancelled (cancellable))
    {
      if (self->is_wide)
        ks_flood_blocks (self, BLOCK_LEVELS_BETWEEN_CHECKS);
      else
        ks_flood_queue (self, queue_levels);

      /* The longer a front stays thin, the less often it is worth asking. */
      queue_levels = self->is_wide ? FIRST_QUEUE_LEVELS : MIN (2 * queue_levels, MAX_QUEUE_LEVELS);
      if (ks_flood_is_over (self))
        break;

      if (self->is_wide)
        narrow_if_worthwhile (self);
      else
        widen_if_worthwhile (self);
    }

  return ks_flood_is_at_goal (self) ? self->level : -1;
}
