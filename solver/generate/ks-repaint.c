#include "solver/generate/ks-repaint.h"

/* The cell, the twin of the portal that was there, the other end of the new one, and a star. */
#define MAX_STROKES_A_PAINT 4

guint32
ks_rules_list_tiles_with (const KsRules *rules, guint32 words)
{
  guint32 tiles = 0;

  for (int tile = 0; tile < rules->n_tiles; tile++)
    tiles |= (guint32) ((rules->tiles[tile].words & words) != 0) << tile;

  return tiles;
}

static int
rank_as_ground (const KsTileInfo *tile)
{
  if (tile->words & KS_COUNTED_WORDS)
    return 4 + ks_tile_has (tile, KS_WORD_PORTAL);
  if (tile->words & KS_BLOCKING_WORDS)
    return 3;

  return tile->words & KS_CONDITION_WORDS ? 2 : ks_tile_is_special (tile);
}

KsTile
ks_rules_find_ground (const KsRules *rules)
{
  int ground = KS_TILE_PLAIN;

  for (int tile = KS_N_COMMON_TILES; tile < rules->n_tiles; tile++)
    if (rank_as_ground (&rules->tiles[tile]) < rank_as_ground (&rules->tiles[ground]))
      ground = tile;

  return (KsTile) ground;
}

int
ks_rules_get_max_stars (const KsRules *rules, int rows, int columns)
{
  int n_stars = KS_MAX_STARS;

  while (n_stars >= 0 && !rules->is_built_in &&
         ks_count_positions (rules, rows, columns, n_stars) > KS_MAX_POSITIONS)
    n_stars--;

  return n_stars;
}

void
ks_repaint_init (KsRepaint *self, KsScratchBoard *board, KsRandom *rng)
{
  *self = (KsRepaint){
    .board = board,
    .rng = rng,
    .max_stars = ks_rules_get_max_stars (board->rules, board->rows, board->columns),
    .ground = ks_rules_find_ground (board->rules),
  };
}

gboolean
ks_repaint_allows (const KsRepaint *self, int cell)
{
  const KsScratchBoard *board = self->board;

  return board->tiles[cell] != KS_TILE_PADDING && cell != board->start && cell != board->goal &&
         (self->is_locked == NULL || !self->is_locked (cell, self->data));
}

int
ks_repaint_pick_cell (const KsRepaint *self)
{
  int row = ks_random_below (self->rng, self->board->rows);
  int column = ks_random_below (self->rng, self->board->columns);

  return ks_scratch_board_cell (self->board, (KsSquare){ row, column });
}

static int
count_cells (const KsScratchBoard *board, guint32 tiles)
{
  int count = 0;

  for (int cell = 0; cell < board->n_cells; cell++)
    count += (int) (tiles >> board->tiles[cell] & 1);

  return count;
}

/* Paints a random cell that has one of @tiles and is not @spared. */
static gboolean
replace_one (KsRepaint *self, guint32 tiles, int spared, KsTile tile)
{
  const KsScratchBoard *board = self->board;
  int chosen = KS_NO_CELL;

  for (int cell = 0, n_seen = 0; cell < board->n_cells; cell++)
    if (tiles >> board->tiles[cell] & 1 && cell != spared && ks_repaint_allows (self, cell) &&
        ks_random_below (self->rng, ++n_seen) == 0)
      chosen = cell;

  if (chosen != KS_NO_CELL)
    ks_repaint_set (self, chosen, tile);
  return chosen != KS_NO_CELL;
}

/* After @cell has been painted over @former. */
static gboolean
restore_counts (KsRepaint *self, int cell, KsTile former)
{
  const KsScratchBoard *board = self->board;
  const KsRules *rules = board->rules;
  KsTile tile = board->tiles[cell];
  guint32 stars = ks_rules_list_tiles_with (rules, KS_WORD_BIT (KS_WORD_STAR));
  guint32 portals = ks_rules_list_tiles_with (rules, KS_WORD_BIT (KS_WORD_PORTAL));
  guint32 ground = 1U << self->ground;
  gboolean can_erase = !(portals & ground);
  gboolean is_right = TRUE;

  if (portals >> former & 1)
    is_right = can_erase && replace_one (self, 1U << former, cell, self->ground);

  if (is_right && portals >> tile & 1)
    is_right = count_cells (board, 1U << tile) > 2
                   ? can_erase && replace_one (self, 1U << tile, cell, self->ground)
                   : replace_one (self, ground & ~portals, cell, tile) ||
                         replace_one (self, ~portals & ~(1U << KS_TILE_PADDING), cell, tile);

  if (is_right && stars & (ground | 1U << tile) && count_cells (board, stars) > self->max_stars)
    is_right = can_erase && replace_one (self, stars & ~portals, cell, self->ground) &&
               count_cells (board, stars) <= self->max_stars;

  return is_right;
}

static void
undo_since (KsRepaint *self, int n_strokes)
{
  while (self->n_strokes > n_strokes)
    {
      KsStroke stroke = self->strokes[--self->n_strokes];

      self->board->tiles[stroke.cell] = stroke.former;
    }
}

gboolean
ks_repaint_paint (KsRepaint *self, int cell, KsTile tile)
{
  const KsTileInfo *infos = self->board->rules->tiles;
  KsTile former = self->board->tiles[cell];
  int n_strokes = self->n_strokes;

  if (tile == former || !ks_repaint_allows (self, cell) ||
      n_strokes + MAX_STROKES_A_PAINT > KS_MAX_STROKES)
    return FALSE;

  ks_repaint_set (self, cell, tile);
  if (!((infos[tile].words | infos[former].words) & KS_COUNTED_WORDS) ||
      restore_counts (self, cell, former))
    return TRUE;

  undo_since (self, n_strokes);
  return FALSE;
}

gboolean
ks_repaint_swap (KsRepaint *self, int a, int b)
{
  KsTile tile = self->board->tiles[a];

  if (tile == self->board->tiles[b] || !ks_repaint_allows (self, a) ||
      !ks_repaint_allows (self, b) || self->n_strokes + 2 > KS_MAX_STROKES)
    return FALSE;

  ks_repaint_set (self, a, self->board->tiles[b]);
  ks_repaint_set (self, b, tile);
  return TRUE;
}

void
ks_repaint_undo (KsRepaint *self)
{
  undo_since (self, 0);
}
