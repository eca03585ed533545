#include "ui/draw/board/ks-mipmap.h"

/* Level 1 is large, and quick to make from the tiles, so its rows are made as they are needed. */
#define FIRST_KEPT_LEVEL 2

struct KsMipmap
{
  guint16 n_tiles;
  guint32 *blocks; /* the average of every 2 × 2 block of tiles, as four digits in base n_tiles */
  guint32 scratch[2][(KS_MAX_SIDE + 1) / 2]; /* rows of level 1 */
  KsBoard *board;
  guint32 *levels[KS_N_LEVELS];
};

/* Averages all four channels at once, rounding down. */
static inline guint32
mix (guint32 a, guint32 b)
{
  return (a & b) + (((a ^ b) & 0xfefefefe) >> 1);
}

KsMipmap *
ks_mipmap_new (const guint32 *palette, int n_tiles)
{
  KsMipmap *self = g_new0 (KsMipmap, 1);
  int n_pairs = n_tiles * n_tiles;
  guint32 pairs[KS_MAX_TILES * KS_MAX_TILES];

  for (int pair = 0; pair < n_pairs; pair++)
    pairs[pair] = mix (palette[pair / n_tiles], palette[pair % n_tiles]);

  self->n_tiles = (guint16) n_tiles;
  self->blocks = g_new (guint32, (gsize) n_pairs * n_pairs);
  for (int upper = 0; upper < n_pairs; upper++)
    for (int lower = 0; lower < n_pairs; lower++)
      self->blocks[upper * n_pairs + lower] = mix (pairs[upper], pairs[lower]);

  return self;
}

void
ks_mipmap_free (KsMipmap *self)
{
  for (int level = FIRST_KEPT_LEVEL; level < KS_N_LEVELS; level++)
    g_free (self->levels[level]);
  ks_board_set (&self->board, NULL);
  g_free (self->blocks);
  g_free (self);
}

/* The pairs are kept to 16 bits, which vectorises best. */
static inline guint32
index_block (guint16 n_tiles, const KsTile *upper, const KsTile *lower, gsize left, gsize right)
{
  guint16 n_pairs = n_tiles * n_tiles;
  guint16 upper_pair = upper[left] * n_tiles + upper[right];
  guint16 lower_pair = lower[left] * n_tiles + lower[right];

  return (guint32) upper_pair * n_pairs + lower_pair;
}

/* A row of level 1, which lasts until the one after the next is made. */
static const guint32 *
reduce_tiles (KsMipmap *self, const KsBoard *board, int row)
{
  const KsTile *upper = ks_board_row (board, 2 * row);
  const KsTile *lower = ks_board_row (board, MIN (2 * row + 1, board->rows - 1));
  gsize last = (gsize) (board->columns - 1) / 2;
  guint32 *reduced = self->scratch[row % 2];
  guint32 indices[G_N_ELEMENTS (self->scratch[0])];

  /* Two loops, so that the compiler can vectorise the first. */
  for (gsize i = 0; i < last; i++)
    indices[i] = index_block (self->n_tiles, upper, lower, 2 * i, 2 * i + 1);
  for (gsize i = 0; i < last; i++)
    reduced[i] = self->blocks[indices[i]];
  reduced[last] =
      self->blocks[index_block (self->n_tiles, upper, lower, 2 * last, board->columns - 1)];

  return reduced;
}

static guint32 *
get_kept_row (const KsMipmap *self, const KsBoard *board, int level, int row)
{
  return self->levels[level] + (gsize) row * ks_level_length (level, board->columns);
}

static const guint32 *
get_row (KsMipmap *self, const KsBoard *board, int level, int row)
{
  return level < FIRST_KEPT_LEVEL ? reduce_tiles (self, board, row)
                                  : get_kept_row (self, board, level, row);
}

static void
reduce_pixels (KsMipmap *self, int level, int row)
{
  const KsBoard *board = self->board;
  int last_row = (board->rows - 1) >> (level - 1);
  gsize edge = (gsize) (board->columns - 1) >> (level - 1);
  gsize last = edge / 2;
  const guint32 *upper = get_row (self, board, level - 1, 2 * row);
  const guint32 *lower = get_row (self, board, level - 1, MIN (2 * row + 1, last_row));
  guint32 *reduced = get_kept_row (self, board, level, row);

  for (gsize i = 0; i < last; i++)
    reduced[i] = mix (mix (upper[2 * i], upper[2 * i + 1]), mix (lower[2 * i], lower[2 * i + 1]));
  reduced[last] = mix (mix (upper[2 * last], upper[edge]), mix (lower[2 * last], lower[edge]));
}

static void
reduce_band (KsMipmap *self, int top)
{
  int bottom = MIN (top + KS_BAND_ROWS, self->board->rows) - 1;

  for (int level = FIRST_KEPT_LEVEL; level < KS_N_LEVELS; level++)
    for (int row = top >> level; row <= bottom >> level; row++)
      reduce_pixels (self, level, row);
}

static void
allocate_levels (KsMipmap *self)
{
  for (int level = FIRST_KEPT_LEVEL; level < KS_N_LEVELS; level++)
    {
      g_free (self->levels[level]);
      self->levels[level] = g_new0 (guint32, (gsize) ks_level_length (level, self->board->rows) *
                                                 ks_level_length (level, self->board->columns));
    }
}

static void
update (KsMipmap *self, const KsBoard *board)
{
  g_autoptr (KsBoard) previous = self->board;
  gboolean is_new = previous == NULL || !ks_board_same_shape (previous, board);

  self->board = ks_board_ref (board);
  if (is_new)
    allocate_levels (self);

  for (int top = 0; top < board->rows; top += KS_BAND_ROWS)
    if (is_new || ks_board_row (previous, top) != ks_board_row (board, top))
      reduce_band (self, top);
}

void
ks_mipmap_fill (KsMipmap *self, KsRaster *raster, const KsBoard *board, int level)
{
  const int *columns = raster->x.squares;
  int width = raster->x.length;

  if (level >= FIRST_KEPT_LEVEL)
    update (self, board);

  for (int y = 0; y < raster->y.length; y++)
    {
      guint32 *line = ks_raster_line (raster, y);
      const guint32 *row;

      if (ks_raster_repeat_line (raster, y, level))
        continue;

      row = get_row (self, board, level, raster->y.squares[y] >> level);
      for (int x = 0; x < width; x++)
        line[x] = row[columns[x] >> level];
    }
}
