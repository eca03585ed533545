#include "ui/model/rules/ks-tile-map.h"

#include "solver/board/ks-locks.h"

/* How well tile @b of @to stands for tile @a of @from. 0 is not at all. */
typedef int (*RateFunc) (const KsRules *from, const KsTileInfo *a, const KsTileInfo *b);

static int
rate_letters (const KsRules *from, const KsTileInfo *a, const KsTileInfo *b)
{
  KsTile known;

  if (a->letter == b->letter)
    return 3;
  if (a->words != b->words || ks_rules_find_tile (from, b->letter, &known))
    return 0;

  return g_str_equal (ks_rules_translate (from, a->name), b->name) ? 2 : 1;
}

static int
rate_words (const KsRules *from, const KsTileInfo *a, const KsTileInfo *b)
{
  if (a->words == b->words)
    return a->letter == b->letter ? 3 : 2;

  return (a->passage == KS_PASSAGE_BLOCKED && b->passage == KS_PASSAGE_BLOCKED) ||
         (a->words & b->words & ~KS_ORDINARY_WORDS) != 0;
}

static KsTileMap
make_map (const KsRules *from, const KsRules *to, RateFunc rate)
{
  KsTileMap map = { to, { KS_TILE_PLAIN, KS_TILE_START, KS_TILE_GOAL }, 0 };

  for (int a = 0; a < from->n_tiles; a++)
    {
      int best = 0;

      for (int b = 0; b < to->n_tiles && !ks_tile_is_marker (a); b++)
        {
          int rating = ks_tile_is_marker (b) ? 0 : rate (from, &from->tiles[a], &to->tiles[b]);

          if (rating > best)
            {
              best = rating;
              map.tiles[a] = (KsTile) b;
            }
        }
      map.lost |= (guint32) (best == 0 && a >= KS_N_COMMON_TILES) << a;
    }

  return map;
}

KsTileMap
ks_tile_map_by_letters (const KsRules *from, const KsRules *to)
{
  return make_map (from, to, rate_letters);
}

KsTileMap
ks_tile_map_by_words (const KsRules *from, const KsRules *to)
{
  KsTileMap map = make_map (from, to, rate_words);

  map.tiles[KS_TILE_PLAIN] = KS_TILE_PLAIN;

  return map;
}

static gboolean
keeps_numbers (const KsTileMap *self, const KsBoard *board)
{
  for (int tile = 0; tile < board->rules->n_tiles; tile++)
    if (self->tiles[tile] != tile)
      return FALSE;

  return TRUE;
}

static KsBoard *
convert_board (const KsTileMap *self, const KsBoard *board, guint *n_erased)
{
  KsBoardBuilder *builder;

  /* Most edits leave the tiles alone, and then the two boards share their squares. */
  if (keeps_numbers (self, board))
    return ks_board_with_rules (board, self->rules);

  builder = ks_board_builder_new (self->rules, board->rows, board->columns);
  for (int row = 0; row < board->rows; row++)
    {
      const KsTile *before = ks_board_row (board, row);
      KsTile *after = ks_board_builder_edit_row (builder, row);

      for (int column = 0; column < board->columns; column++)
        {
          after[column] = self->tiles[before[column]];
          *n_erased += self->lost >> before[column] & 1;
        }
    }

  return ks_board_builder_end (builder);
}

KsEntry *
ks_tile_map_convert (const KsTileMap *self, const KsEntry *entry, guint *n_erased)
{
  g_autoptr (KsBoard) board = convert_board (self, entry->board, n_erased);
  g_autoptr (KsBoard) locks = NULL;
  KsEntry fields = *entry;

  /* The rules of the locks follow from those of the board. */
  if (entry->locks != NULL)
    {
      g_autoptr (KsBoard) unlocked = ks_locks_ref_or_new (NULL, board);

      fields.locks = locks = ks_board_with_rules (entry->locks, unlocked->rules);
    }

  return ks_entry_with_board (&fields, board);
}

KsBoard *
ks_board_convert_exactly (const KsBoard *board, const KsRules *rules)
{
  KsTileMap map = ks_tile_map_by_letters (board->rules, rules);
  guint n_erased = 0;

  for (guint64 tiles = ks_board_list_tiles (board); tiles != 0;)
    {
      int tile = ks_take_bit (&tiles);

      if (tile >= KS_N_COMMON_TILES &&
          board->rules->tiles[tile].words != rules->tiles[map.tiles[tile]].words)
        return NULL;
    }

  return convert_board (&map, board, &n_erased);
}
