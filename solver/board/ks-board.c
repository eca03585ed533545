#include "solver/board/ks-board.h"

struct KsBoardBuilder
{
  KsBoard *board; /* A band is NULL while it is all plain and unwritten. */
  guint8 owns_band[KS_MAX_SIDE / KS_BAND_ROWS];
};

static int
count_bands (int rows)
{
  return (rows + KS_BAND_ROWS - 1) / KS_BAND_ROWS;
}

static gsize
band_size (const KsBoard *self, int band)
{
  return (gsize) MIN (KS_BAND_ROWS, self->rows - band * KS_BAND_ROWS) * self->columns;
}

KsBoard *
ks_board_new (const KsRules *rules, int rows, int columns)
{
  return ks_board_builder_end (ks_board_builder_new (rules, rows, columns));
}

KsBoard *
ks_board_ref (const KsBoard *self)
{
  return g_atomic_rc_box_acquire ((KsBoard *) self);
}

static void
clear_board (KsBoard *self)
{
  for (int band = 0; band < count_bands (self->rows); band++)
    g_clear_pointer (&self->bands[band], g_atomic_rc_box_release);
  g_free (self->index);
}

void
ks_board_unref (KsBoard *self)
{
  g_atomic_rc_box_release_full (self, (GDestroyNotify) clear_board);
}

void
ks_board_set (KsBoard **slot, const KsBoard *board)
{
  KsBoard *previous = *slot;

  *slot = board != NULL ? ks_board_ref (board) : NULL;
  g_clear_pointer (&previous, ks_board_unref);
}

gboolean
ks_board_same_shape (const KsBoard *a, const KsBoard *b)
{
  return a->rules == b->rules && a->rows == b->rows && a->columns == b->columns;
}

gboolean
ks_board_equal (const KsBoard *a, const KsBoard *b)
{
  if (!ks_board_same_shape (a, b))
    return FALSE;

  for (int band = 0; band < count_bands (a->rows); band++)
    if (a->bands[band] != b->bands[band] &&
        memcmp (a->bands[band], b->bands[band], band_size (a, band)) != 0)
      return FALSE;

  return TRUE;
}

static KsSquare
find_in_band (const KsBoard *self, int band, KsTile tile)
{
  const KsTile *found = memchr (self->bands[band], tile, band_size (self, band));
  int index;

  if (found == NULL)
    return KS_NO_SQUARE;

  index = (int) (found - self->bands[band]);
  return (KsSquare){ band * KS_BAND_ROWS + index / self->columns, index % self->columns };
}

gboolean
ks_board_contains (const KsBoard *self, KsTile tile)
{
  for (int band = 0; band < count_bands (self->rows); band++)
    if (ks_square_exists (find_in_band (self, band, tile)))
      return TRUE;

  return FALSE;
}

guint32
ks_board_list_tiles (const KsBoard *self)
{
  guint32 tiles = 0;

  for (int tile = 0; tile < self->rules->n_tiles; tile++)
    tiles |= (guint32) ks_board_contains (self, (KsTile) tile) << tile;

  return tiles;
}

int
ks_board_find_star (const KsBoard *self, KsSquare square)
{
  int star = 0;

  while (!ks_square_equal (self->index->stars[star], square))
    star++;

  return star;
}

KsSquare
ks_board_find_twin (const KsBoard *self, KsSquare square)
{
  const KsSquare *pair = self->index->portals[ks_board_get (self, square)];

  return pair[ks_square_equal (pair[0], square)];
}

KsPosition
ks_board_get_start_position (const KsBoard *self)
{
  KsPosition position = { .square = self->start };

  for (int item = 0; item < self->rules->n_items; item++)
    position.items[item] = (guint8) self->rules->items[item].at_start;

  return position;
}

KsBoard *
ks_board_with_rules (const KsBoard *self, const KsRules *rules)
{
  KsBoardBuilder *builder = ks_board_builder_new_from (self);

  builder->board->rules = rules;
  return ks_board_builder_end (builder);
}

KsBoard *
ks_board_paint (const KsBoard *self, KsSquare square, KsTile tile)
{
  KsBoardBuilder *builder = ks_board_builder_new_from (self);
  KsSquare origin = tile == KS_TILE_START  ? self->start
                    : tile == KS_TILE_GOAL ? self->goal
                                           : KS_NO_SQUARE;

  if (ks_square_exists (origin))
    {
      KsTile covered = ks_board_get (self, square);

      ks_board_builder_edit_row (builder, origin.row)[origin.column] =
          ks_tile_is_marker (covered) ? covered : KS_TILE_PLAIN;
    }
  ks_board_builder_edit_row (builder, square.row)[square.column] = tile;

  return ks_board_builder_end (builder);
}

KsBoardBuilder *
ks_board_builder_new (const KsRules *rules, int rows, int columns)
{
  KsBoardBuilder *self = g_new0 (KsBoardBuilder, 1);

  g_assert (rows >= 1 && rows <= KS_MAX_SIDE && columns >= 1 && columns <= KS_MAX_SIDE);

  self->board = g_atomic_rc_box_alloc0 (sizeof (KsBoard) + count_bands (rows) * sizeof (KsTile *));
  *self->board = (KsBoard){ rules, rows, columns, KS_NO_SQUARE, KS_NO_SQUARE, NULL };

  return self;
}

KsBoardBuilder *
ks_board_builder_new_from (const KsBoard *board)
{
  KsBoardBuilder *self = ks_board_builder_new (board->rules, board->rows, board->columns);

  *self->board = *board;
  self->board->index = NULL;
  for (int band = 0; band < count_bands (board->rows); band++)
    self->board->bands[band] = g_atomic_rc_box_acquire (board->bands[band]);

  return self;
}

KsTile *
ks_board_builder_edit_row (KsBoardBuilder *self, int row)
{
  KsBoard *board = self->board;
  int band = row / KS_BAND_ROWS;

  if (!self->owns_band[band])
    {
      KsTile *shared = board->bands[band];
      gsize size = band_size (board, band);

      board->bands[band] =
          shared != NULL ? g_atomic_rc_box_dup (size, shared) : g_atomic_rc_box_alloc0 (size);
      g_clear_pointer (&shared, g_atomic_rc_box_release);
      self->owns_band[band] = TRUE;
    }

  return (KsTile *) ks_board_row (board, row);
}

const KsBoard *
ks_board_builder_peek (const KsBoardBuilder *self)
{
  return self->board;
}

/* Finds the start or the goal, which was at @before, looking only where it can have changed. */
static KsSquare
locate (const KsBoardBuilder *self, KsTile tile, KsSquare before)
{
  if (ks_square_exists (before) && ks_board_get (self->board, before) == tile)
    return before;

  for (int band = 0; band < count_bands (self->board->rows); band++)
    {
      KsSquare found =
          self->owns_band[band] ? find_in_band (self->board, band, tile) : KS_NO_SQUARE;

      if (ks_square_exists (found))
        return found;
    }

  return KS_NO_SQUARE;
}

static KsBoardIndex *
make_index (const KsBoard *board)
{
  KsBoardIndex *index = g_new0 (KsBoardIndex, 1);

  for (int row = 0; row < board->rows; row++)
    for (int column = 0; column < board->columns; column++)
      {
        KsSquare square = { row, column };
        KsTile tile = ks_board_get (board, square);
        const KsTileInfo *info = &board->rules->tiles[tile];

        if (ks_tile_has (info, KS_WORD_STAR) && index->n_stars++ < KS_MAX_STARS)
          index->stars[index->n_stars - 1] = square;
        if (ks_tile_has (info, KS_WORD_PORTAL) && index->n_portals[tile]++ < 2)
          index->portals[tile][index->n_portals[tile] - 1] = square;
      }

  return index;
}

KsBoard *
ks_board_builder_end (KsBoardBuilder *self)
{
  KsBoard *board = self->board;

  for (int band = 0; band < count_bands (board->rows); band++)
    if (board->bands[band] == NULL)
      board->bands[band] = g_atomic_rc_box_alloc0 (band_size (board, band));

  board->start = locate (self, KS_TILE_START, board->start);
  board->goal = locate (self, KS_TILE_GOAL, board->goal);
  if (ks_rules_have (board->rules, KS_WORD_STAR) || ks_rules_have (board->rules, KS_WORD_PORTAL))
    board->index = make_index (board);
  g_free (self);

  return board;
}

void
ks_board_builder_free (KsBoardBuilder *self)
{
  ks_board_unref (self->board);
  g_free (self);
}
