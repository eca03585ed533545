#include "ui/draw/ks-overview.h"

struct KsOverview
{
  const guint32 *palette;
  KsBoard *board;
  guint32 *levels[KS_N_LEVELS]; /* Level 0 is the board itself. */
};

KsOverview *
ks_overview_new (const guint32 *palette)
{
  KsOverview *self = g_new0 (KsOverview, 1);

  self->palette = palette;

  return self;
}

void
ks_overview_free (KsOverview *self)
{
  for (int level = 1; level < KS_N_LEVELS; level++)
    g_free (self->levels[level]);
  ks_board_set (&self->board, NULL);
  g_free (self);
}

/* Averages all four channels at once, rounding down. */
static inline guint32
mix (guint32 a, guint32 b)
{
  return (a & b) + (((a ^ b) & 0xfefefefe) >> 1);
}

static guint32 *
get_row (const KsOverview *self, int level, int row)
{
  return self->levels[level] + (gsize) row * ks_level_length (level, self->board->columns);
}

static void
reduce_tiles (KsOverview *self, int row)
{
  const KsTile *upper = ks_board_row (self->board, 2 * row);
  const KsTile *lower = ks_board_row (self->board, MIN (2 * row + 1, self->board->rows - 1));
  const guint32 *palette = self->palette;
  int last = self->board->columns - 1;
  guint32 *reduced = get_row (self, 1, row);

  for (int left = 0; left <= last; left += 2)
    {
      int right = MIN (left + 1, last);

      *reduced++ = mix (mix (palette[upper[left]], palette[upper[right]]),
                        mix (palette[lower[left]], palette[lower[right]]));
    }
}

static void
reduce_pixels (KsOverview *self, int level, int row)
{
  int last_row = (self->board->rows - 1) >> (level - 1);
  int last = (self->board->columns - 1) >> (level - 1);
  const guint32 *upper = get_row (self, level - 1, 2 * row);
  const guint32 *lower = get_row (self, level - 1, MIN (2 * row + 1, last_row));
  guint32 *reduced = get_row (self, level, row);

  for (int left = 0; left <= last; left += 2)
    {
      int right = MIN (left + 1, last);

      *reduced++ = mix (mix (upper[left], upper[right]), mix (lower[left], lower[right]));
    }
}

static void
reduce_band (KsOverview *self, int top)
{
  int bottom = MIN (top + KS_BAND_ROWS, self->board->rows) - 1;

  for (int row = top / 2; row <= bottom / 2; row++)
    reduce_tiles (self, row);

  for (int level = 2; level < KS_N_LEVELS; level++)
    for (int row = top >> level; row <= bottom >> level; row++)
      reduce_pixels (self, level, row);
}

static void
allocate_levels (KsOverview *self)
{
  for (int level = 1; level < KS_N_LEVELS; level++)
    {
      g_free (self->levels[level]);
      self->levels[level] = g_new0 (guint32, (gsize) ks_level_length (level, self->board->rows) *
                                                 ks_level_length (level, self->board->columns));
    }
}

static void
update (KsOverview *self, const KsBoard *board)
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
ks_overview_fill (KsOverview *self, KsRaster *raster, const KsBoard *board, int level)
{
  const int *columns = raster->x.squares;
  int width = raster->x.length;

  update (self, board);

  for (int y = 0; y < raster->y.length; y++)
    {
      const guint32 *row = get_row (self, level, raster->y.squares[y] >> level);
      guint32 *line = ks_raster_line (raster, y);

      if (!ks_raster_repeat_line (raster, y, level))
        for (int x = 0; x < width; x++)
          line[x] = row[columns[x] >> level];
    }
}
