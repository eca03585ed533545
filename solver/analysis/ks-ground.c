#include "solver/analysis/ks-ground.h"

#define KIND_PLAIN (KS_TILE_PADDING + 1) /* Every other tile is a kind of its own. */

void
ks_ground_survey_init (KsGroundSurvey *self, const KsMoveTable *table)
{
  const guint32 plain_words = KS_WORD_BIT (KS_WORD_PLAIN) | KS_WORD_BIT (KS_WORD_START) |
                              KS_WORD_BIT (KS_WORD_GOAL) | KS_WORD_BIT (KS_WORD_COSTS);
  const KsRules *rules = table->board->rules;

  *self = (KsGroundSurvey){ .table = table };
  for (int form = 0; form < rules->n_forms; form++)
    for (int i = 0; i < rules->forms[form].n_moves; i++)
      if (ks_rules_find_move (rules, form, rules->forms[form].moves[i]) == i)
        self->leaps[form] |= (guint64) 1 << i;

  for (int tile = 0; tile <= KS_TILE_PADDING; tile++)
    {
      gboolean is_plain = tile < rules->n_tiles && (rules->tiles[tile].words & ~plain_words) == 0;

      self->without_costs.kinds[tile] = is_plain ? KIND_PLAIN : tile;
      self->with_costs.kinds[tile] =
          is_plain && rules->tiles[tile].extra_cost == 0 ? KIND_PLAIN : tile;
    }
}

static gboolean
are_parallel (KsOffset a, KsOffset b)
{
  return a.rows * b.columns == a.columns * b.rows;
}

/* Whether the square at @tile has one unlike it on either side, @step away. */
static gboolean
is_at_end (const guint8 *kinds, const KsTile *tile, int step)
{
  return (tile[step] != KS_TILE_PADDING && kinds[tile[step]] != kinds[*tile]) ||
         (tile[-step] != KS_TILE_PADDING && kinds[tile[-step]] != kinds[*tile]);
}

/* Whether two of the leaps in @open, a bit for each, together reach a square that is like neither
 * of theirs, and is no part of a straight wall. For a piece that walks, that is this:
 *
 *   a #
 *   P b
 */
static gboolean
is_at_corner (const KsScratchBoard *board, const guint8 *kinds, int cell, int form, guint64 open)
{
  const KsOffset *leaps = board->rules->forms[form].moves;
  const KsTile *tiles = &board->tiles[cell];
  const int *steps = board->steps[form];

  while (open != 0)
    {
      int a = ks_take_bit (&open);

      for (guint64 others = open; others != 0;)
        {
          int b = ks_take_bit (&others);
          const KsTile *beyond = &tiles[steps[a] + steps[b]];
          int kind = kinds[*beyond];

          if (kind != kinds[tiles[steps[a]]] && kind != kinds[tiles[steps[b]]] &&
              *beyond != KS_TILE_PADDING && !are_parallel (leaps[a], leaps[b]) &&
              is_at_end (kinds, beyond, 1) && is_at_end (kinds, beyond, board->stride))
            return TRUE;
        }
    }

  return FALSE;
}

static gboolean
is_open (const KsGroundSurvey *self, const KsLikeness *likeness, int cell, int form)
{
  const KsMoveTable *table = self->table;
  const KsScratchBoard *board = table->board;
  int n_leaps = __builtin_popcountll (self->leaps[form]);
  int n_alike = 0;
  guint64 open = 0;

  for (guint64 leaps = self->leaps[form]; leaps != 0;)
    {
      int i = ks_take_bit (&leaps);
      KsTile tile = board->tiles[cell + board->steps[form][i]];

      n_alike += likeness->kinds[tile] == likeness->kinds[board->tiles[cell]];
      open |= (guint64) (table->tiles[form][tile].change != NULL) << i;
    }

  return 2 * n_alike >= n_leaps && !is_at_corner (board, likeness->kinds, cell, form, open);
}

KsGround
ks_ground_survey_classify (const KsGroundSurvey *self, int cell, int form)
{
  if (ks_move_table_has_word (self->table, cell, KS_WORD_ICE))
    return KS_GROUND_TIGHT;
  if (is_open (self, &self->with_costs, cell, form))
    return KS_GROUND_OPEN;

  return is_open (self, &self->without_costs, cell, form) ? KS_GROUND_ROUGH : KS_GROUND_TIGHT;
}
