#include "solver/search/ks-bare-board.h"

#include "solver/rules/ks-betza.h"
#include "solver/rules/ks-compile.h"
#include "solver/search/ks-distance-map.h"

#define MAX_PORTAL_PAIRS (KS_MAX_TILES - KS_N_COMMON_TILES)

/* Past either of these, the maps of earlier targets are dropped. */
#define MAX_KEPT_MAPS 1024
#define MAX_KEPT_STATES (1 << 21)

/* What the distances depend on, besides their target. */
typedef struct
{
  gboolean has_ice;
  int n_pairs;
  int pairs[MAX_PORTAL_PAIRS][2]; /* the cells of portals */
} Features;

struct KsBareBoard
{
  const KsMoveTable *table;
  Features features;
  KsRules rules;
  KsMoveDetails details[KS_MAX_FORMS][KS_MAX_MOVES];
  int n_layers;     /* of each map */
  GHashTable *maps; /* a KsDistanceMap by the cell that it leads to */

  gboolean offers_forms;
  gboolean offers_items;
  const KsDistanceMap *to_goal;
  const KsDistanceMap *to_star[KS_MAX_STARS];
  int star_to_goal[KS_MAX_STARS];
};

KsBareBoard *
ks_bare_board_new (const KsMoveTable *table)
{
  KsBareBoard *self = g_new0 (KsBareBoard, 1);

  self->table = table;
  self->maps = g_hash_table_new_full (NULL, NULL, NULL, (GDestroyNotify) ks_distance_map_free);

  return self;
}

void
ks_bare_board_free (KsBareBoard *self)
{
  g_hash_table_unref (self->maps);
  g_free (self);
}

/* Those of all the squares. */
static guint32
list_words (const KsMoveTable *table)
{
  guint32 words = 0;

  for (int cell = 0; cell < table->board->n_cells; cell++)
    words |= table->tiles[0][table->board->tiles[cell]].words;

  return words;
}

static Features
find_features (const KsMoveTable *table, guint32 words)
{
  const KsScratchBoard *board = table->board;
  Features features = { .has_ice = (words & KS_WORD_BIT (KS_WORD_ICE)) != 0 };

  for (int cell = 0; words & KS_WORD_BIT (KS_WORD_PORTAL) && cell < board->n_cells; cell++)
    if (ks_move_table_has_word (table, cell, KS_WORD_PORTAL))
      {
        int twin = table->portal_sums[board->tiles[cell]] - cell;

        if (cell < twin && features.n_pairs < MAX_PORTAL_PAIRS)
          {
            features.pairs[features.n_pairs][0] = cell;
            features.pairs[features.n_pairs++][1] = twin;
          }
      }

  return features;
}

/* The same pieces, with a portal tile for each pair. The items stay only if a move spends one, as
 * they multiply the states. */
static void
derive_rules (KsBareBoard *self)
{
  KsRules *rules = &self->rules;
  gboolean spends = FALSE;

  *rules = *self->table->board->rules;
  rules->n_tiles = KS_N_COMMON_TILES + self->features.n_pairs;
  for (int tile = 0; tile < KS_MAX_TILES; tile++)
    {
      gboolean is_portal = tile >= KS_N_COMMON_TILES && tile < rules->n_tiles;

      rules->tiles[tile] = (KsTileInfo){
        .words = KS_WORD_BIT (is_portal ? KS_WORD_PORTAL : KS_WORD_PLAIN),
        .change = KS_NO_CHANGE,
        .passage = is_portal ? KS_PASSAGE_OTHER : KS_PASSAGE_OPEN,
      };
    }

  for (int form = 0; form < rules->n_forms; form++)
    {
      for (int i = 0; i < rules->forms[form].n_moves; i++)
        {
          KsMoveDetails *details = &self->details[form][i];

          *details = rules->forms[form].details[i];
          details->range = self->features.has_ice ? KS_NO_LIMIT : details->range;
          spends |= details->change != NULL && details->change->items != 0;
        }
      rules->forms[form].details = self->details[form];
    }

  rules->n_items = spends ? rules->n_items : 0;
  self->n_layers = spends ? self->table->star_weight : rules->n_forms;
  ks_compile_summarize (rules);
}

static void
paint (KsBoardBuilder *builder, const KsScratchBoard *board, int cell, KsTile tile)
{
  KsSquare square = ks_scratch_board_square (board, cell);

  ks_board_builder_edit_row (builder, square.row)[square.column] = tile;
}

static KsBoard *
build_board (const KsBareBoard *self, int target)
{
  const KsScratchBoard *board = self->table->board;
  KsBoardBuilder *builder = ks_board_builder_new (&self->rules, board->rows, board->columns);

  for (int i = 0; i < self->features.n_pairs; i++)
    {
      const int *pair = self->features.pairs[i];

      /* A star may lie on a portal, but a goal may not. */
      for (int end = 0; end < 2 && pair[0] != target && pair[1] != target; end++)
        paint (builder, board, pair[end], KS_N_COMMON_TILES + i);
    }
  paint (builder, board, target, KS_TILE_GOAL);

  return ks_board_builder_end (builder);
}

static const KsDistanceMap *
get_map (KsBareBoard *self, int target)
{
  KsDistanceMap *map = g_hash_table_lookup (self->maps, GINT_TO_POINTER (target));

  if (map == NULL)
    {
      g_autoptr (KsBoard) board = build_board (self, target);

      map = ks_distance_map_new (board, KS_DISTANCE_TO_GOAL, self->table->board->cancellable);
      g_hash_table_insert (self->maps, GINT_TO_POINTER (target), map);
    }

  return map;
}

/* The fewest moves for the best piece in the layers from @first to @last. */
static int
get_least (const KsDistanceMap *map, KsSquare square, int first, int last)
{
  guint least = KS_NO_ROUTE; /* Unsigned, it is the greatest number. */

  for (int layer = first; layer <= last; layer++)
    least = MIN (least, (guint) ks_distance_map_get_in_layer (map, square, layer));

  return (int) least;
}

static gboolean
keeps_too_much (const KsBareBoard *self)
{
  gint64 n_spare = (gint64) g_hash_table_size (self->maps) - 1 - self->table->n_stars;

  return n_spare > MAX_KEPT_MAPS ||
         n_spare * self->n_layers * self->table->board->n_cells > MAX_KEPT_STATES;
}

gboolean
ks_bare_board_update (KsBareBoard *self)
{
  const KsMoveTable *table = self->table;
  const KsScratchBoard *board = table->board;
  guint32 words = list_words (table);
  Features features = find_features (table, words);

  if (g_hash_table_size (self->maps) == 0 || keeps_too_much (self) ||
      memcmp (&features, &self->features, sizeof features) != 0)
    {
      g_hash_table_remove_all (self->maps);
      self->features = features;
      derive_rules (self);
    }

  self->offers_forms = (words & (KS_WORD_BIT (KS_WORD_BECOMES) | KS_WORD_BIT (KS_WORD_SWAPS))) != 0;
  self->offers_items = (words & (KS_WORD_BIT (KS_WORD_GIVES) | KS_WORD_BIT (KS_WORD_TOGGLES))) != 0;
  self->to_goal = get_map (self, board->goal);
  for (int star = 0; star < table->n_stars && !ks_scratch_board_is_cancelled (board); star++)
    {
      self->to_star[star] = get_map (self, table->stars[star]);
      self->star_to_goal[star] =
          get_least (self->to_goal, ks_scratch_board_square (board, table->stars[star]),
                     self->n_layers - self->rules.n_forms, self->n_layers - 1);
    }

  if (!ks_scratch_board_is_cancelled (board))
    return TRUE;

  g_hash_table_remove_all (self->maps);
  return FALSE;
}

int
ks_bare_board_measure (const KsBareBoard *self, KsSquare square, int layer)
{
  const KsMoveTable *table = self->table;
  const int n_forms = self->rules.n_forms;
  guint64 left = ((1U << table->n_stars) - 1) & ~(guint) (layer / table->star_weight);
  int form = layer % n_forms;
  int items = self->offers_items ? self->n_layers - n_forms : layer % self->n_layers - form;
  int first = items + (self->offers_forms ? 0 : form);
  int last = items + (self->offers_forms ? n_forms - 1 : form);
  int most = get_least (self->to_goal, square, first, last);

  while (left != 0 && most != KS_NO_ROUTE)
    {
      int star = ks_take_bit (&left);
      int moves = get_least (self->to_star[star], square, first, last);

      if (moves != KS_NO_ROUTE && self->star_to_goal[star] != KS_NO_ROUTE)
        most = MAX (most, moves + self->star_to_goal[star]);
    }

  return most;
}
