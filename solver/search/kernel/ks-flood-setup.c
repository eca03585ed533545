/* A flood's memory, and the board packed into its planes. */

#include "solver/search/kernel/ks-flood.h"
#include "solver/search/ks-memory.h"

#define ALIGNMENT 64

static void
allocate (KsFlood *self)
{
  const KsRules *rules = self->board->rules;
  guint16 **planes[KS_KERNEL_FORMS * (4 + KS_MOVE_BITS) + 2];
  gsize n_planes = 0;
  gsize plane_size = self->n_blocks * KS_BLOCK_SQUARES / 8;
  gsize n_positions = (gsize) self->board->rows * self->board->columns * self->n_forms;
  gsize list_length =
      MAX (self->n_blocks + 1, MIN (n_positions, (gsize) KS_MAX_QUEUED * KS_KERNEL_MOVES));
  gsize margin = (gsize) (self->strip_blocks + 1) * KS_BLOCK_SQUARES / 8;
  gsize zeroed_size;
  gsize size;
  guint8 *memory = self->nearby;

  if (self->n_forms > 1)
    planes[n_planes++] = &self->transforms;
  if (rules->can_fire)
    planes[n_planes++] = &self->needs_shot;

  for (int form = 0; form < self->n_forms; form++)
    {
      planes[n_planes++] = &self->open[form];
      planes[n_planes++] = &self->front[0][form];
      planes[n_planes++] = &self->front[1][form];
      if (rules->can_fire)
        planes[n_planes++] = &self->waiting[form];
      for (int bit = 0;
           self->kind == KS_FLOOD_TO_GOAL_WITH_MOVES && 1 << bit < rules->forms[form].n_moves;
           bit++)
        planes[n_planes++] = &self->moves[form][bit];
    }

  /* A block of the border reads its neighbours too, so the planes have a margin at either end. */
  zeroed_size = n_planes * plane_size + 2 * margin + self->n_blocks * sizeof (int);
  size = zeroed_size + 2 * list_length * sizeof (guint32);
  if (size > sizeof self->nearby)
    {
      self->memory =
          size < KS_HUGE_PAGE ? g_malloc (size + ALIGNMENT) : ks_allocate_large (size + ALIGNMENT);
      memory = self->memory + -(guintptr) self->memory % ALIGNMENT;
    }
  if (size < KS_HUGE_PAGE)
    memset (memory, 0, zeroed_size);

  for (gsize i = 0; i < n_planes; i++)
    *planes[i] = (guint16 *) (memory + margin + i * plane_size);
  self->listed_at = (int *) (memory + n_planes * plane_size + 2 * margin);
  self->lists[0] = (guint32 *) (memory + zeroed_size);
  self->lists[1] = self->lists[0] + list_length;
}

/* Packs the @n_rows of 16 @tiles, which are @stride apart, into the planes from @word on. */
KS_ALWAYS_INLINE void
pack_block (KsFlood *self, gsize word, const KsTile *tiles, gsize stride, int n_rows,
            guint16 columns)
{
  const KsRules *rules = self->board->rules;
  guint16 *open = self->open[0] + word;

  for (int row = 0; row < n_rows; row++)
    open[row] = columns;

  for (int tile = 0; tile < rules->n_tiles; tile++)
    {
      KsPassage passage = rules->tiles[tile].passage;
      guint16 *restrict plane;

      if (passage == KS_PASSAGE_OPEN)
        continue;

      /* No square has two tiles, so flipping bits clears them in the one plane and sets them in
       * the others. */
      plane = word + (passage == KS_PASSAGE_BLOCKED      ? self->open[0]
                      : passage == KS_PASSAGE_TRANSFORMS ? self->transforms
                                                         : self->needs_shot);
      KS_UNROLLED
      for (int row = 0; row < n_rows; row++)
        plane[row] ^= ks_bits_match (tiles + row * stride, (KsTile) tile);
    }

  if (self->n_forms > 1)
    memcpy (self->open[1] + word, self->open[0] + word, KS_BLOCK_SIDE * sizeof (guint16));
}

static void
pack (KsFlood *self)
{
  const KsBoard *board = self->board;

  G_STATIC_ASSERT (KS_BAND_ROWS % KS_BLOCK_SIDE == 0);

  for (int top = 0; top < board->rows; top += KS_BLOCK_SIDE)
    for (int left = 0; left < board->columns; left += KS_BLOCK_SIDE)
      {
        const KsTile *tiles = ks_board_row (board, top) + left;
        gsize word = ks_flood_get_place (self, (KsSquare){ top, left }) / KS_BLOCK_SIDE;
        int n_rows = MIN (KS_BLOCK_SIDE, board->rows - top);
        int n_columns = MIN (KS_BLOCK_SIDE, board->columns - left);

        if (n_columns == KS_BLOCK_SIDE && n_rows == KS_BLOCK_SIDE)
          {
            pack_block (self, word, tiles, board->columns, KS_BLOCK_SIDE, G_MAXUINT16);
          }
        else
          {
            KsTile padded[KS_BLOCK_SIDE][KS_BLOCK_SIDE];

            /* The rest must match no tile, as even the first may be a wall. */
            memset (padded, KS_MAX_TILES, sizeof padded);
            for (int row = 0; row < n_rows; row++)
              memcpy (padded[row], tiles + (gsize) row * board->columns, n_columns);
            pack_block (self, word, padded[0], KS_BLOCK_SIDE, n_rows, (1 << n_columns) - 1);
          }
      }
}

static int
count_blocks (int squares)
{
  return (squares + KS_BLOCK_SIDE - 1) / KS_BLOCK_SIDE + 2;
}

static void
learn_moves (KsFlood *self, int form)
{
  const KsFormInfo *info = &self->board->rules->forms[form];
  int to_next_strip = self->strip_blocks * KS_BLOCK_SQUARES - KS_BLOCK_SIDE;

  for (int column = 0; column < KS_BLOCK_SIDE; column++)
    for (int i = 0; i < info->n_moves; i++)
      {
        KsOffset move = info->moves[i];
        int strips = (column + move.columns >= KS_BLOCK_SIDE) - (column + move.columns < 0);

        self->strides[form][column][i] =
            move.rows * KS_BLOCK_SIDE + move.columns + strips * to_next_strip;
      }
}

void
ks_flood_init (KsFlood *self, const KsBoard *board, KsFloodKind kind)
{
  memset (self, 0, offsetof (KsFlood, nearby));
  self->board = board;
  self->kind = kind;
  self->n_forms = board->rules->n_forms;
  self->strip_blocks = count_blocks (board->rows);
  self->n_blocks = (gsize) self->strip_blocks * count_blocks (board->columns);
  self->goal = ks_flood_get_place (self, board->goal);
  for (int form = 0; form < self->n_forms; form++)
    learn_moves (self, form);

  allocate (self);
  pack (self);

  /* The other kinds stop once the goal is reached. This one must not pass through it. */
  for (int form = 0; kind == KS_FLOOD_EVERYWHERE && form < self->n_forms; form++)
    ks_plane_remove (self->open[form], self->goal);
}

void
ks_flood_clear (KsFlood *self)
{
  g_clear_pointer (&self->memory, g_free);
}
