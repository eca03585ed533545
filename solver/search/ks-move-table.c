#include "solver/search/ks-move-table.h"

#include "solver/rules/ks-betza.h"
#include "solver/rules/ks-move.h"

#define MARK_BITS 32

/* The most leaps of @move after which it aims where @rival can, or 0. */
static int
measure_contest (const KsFormInfo *form, int move, int rival)
{
  KsOffset own = form->moves[move];
  KsOffset other = form->moves[rival];

  if (own.rows * other.columns != own.columns * other.rows)
    return 0;

  for (int leaps = MIN (form->details[move].range, KS_MAX_USER_SIDE); leaps > 0; leaps--)
    {
      int count = ks_offset_count_leaps (ks_offset_scale (own, leaps), other);

      if (count > 0 && count <= form->details[rival].range)
        return leaps;
    }

  return 0;
}

/* Returns the number of marks that its rides take. */
static int
add_form (KsMoveTable *self, int form)
{
  const KsScratchBoard *board = self->board;
  const KsFormInfo *info = &board->rules->forms[form];
  int n_marks = 0;
  int n_aims = 0;

  self->forms[form] = &self->moves[self->n_moves];
  for (int i = 0; i < info->n_moves; i++)
    {
      KsTableMove *move = &self->moves[self->n_moves++];

      *move = (KsTableMove){ form,
                             i,
                             board->steps[form][i],
                             info->details[i].range,
                             info->details[i].change,
                             .is_first_alike = TRUE };
      for (int rival = 0; rival < i; rival++)
        {
          int leaps = measure_contest (info, i, rival);

          move->rivals |= (guint64) (leaps > 0) << rival;
          move->contested = MAX (move->contested, leaps);
        }

      move->is_plain = move->range == 1 && move->change == NULL && move->rivals == 0;
      if (move->range == KS_NO_LIMIT && n_marks < MARK_BITS)
        move->ride_mark = 1U << n_marks++;
      n_aims += MIN (move->range, MAX (board->rows, board->columns));
    }

  self->max_moves = MAX (self->max_moves, n_aims);
  return n_marks;
}

/* The form may change in a skid, so all moves with one leap share its mark. */
static void
link_alike_moves (KsMoveTable *self, int n_marks)
{
  gboolean has_ice = ks_rules_have (self->board->rules, KS_WORD_ICE);

  for (KsTableMove *move = self->moves, *end = move + self->n_moves; move < end; move++)
    {
      KsTableMove *next = move + 1;

      if (has_ice && move->is_first_alike && n_marks < MARK_BITS)
        move->skid_mark = 1U << n_marks++;

      while (next < end && next->step != move->step)
        next++;
      if (next < end)
        {
          move->next_alike = next;
          next->is_first_alike = FALSE;
          next->skid_mark = move->skid_mark;
        }
    }

  self->needs_marks = n_marks > 0;
}

static gboolean
is_within_limit (const KsScratchBoard *board, int n_stars)
{
  return board->rules->is_built_in || ks_count_positions (board->rules, board->rows, board->columns,
                                                          n_stars) <= KS_MAX_POSITIONS;
}

void
ks_move_table_init (KsMoveTable *self, const KsScratchBoard *board)
{
  const KsRules *rules = board->rules;
  int n_moves = 0;
  int n_marks = 0;

  for (int form = 0; form < rules->n_forms; form++)
    n_moves += rules->forms[form].n_moves;

  *self =
      (KsMoveTable){ board, .moves = g_new (KsTableMove, n_moves), .star_weight = rules->n_forms };
  for (int form = 0; form < rules->n_forms; form++)
    {
      int n_rides = add_form (self, form);

      n_marks = MAX (n_marks, n_rides);
    }
  link_alike_moves (self, n_marks);
  self->by_cells = ks_divisor_new (board->n_cells);
  self->by_forms = ks_divisor_new (rules->n_forms);

  for (int item = 0; item < rules->n_items && is_within_limit (board, 0); item++)
    {
      self->item_weights[item] = self->star_weight;
      self->star_weight *= rules->items[item].most + 1;
    }

  ks_move_table_ignore_words (self, 0);
}

void
ks_move_table_clear (KsMoveTable *self)
{
  g_clear_pointer (&self->moves, g_free);
}

static KsTableTile
make_entry (const KsTileInfo *tile, int form, int n_cells)
{
  const guint32 complex_words =
      KS_WORD_BIT (KS_WORD_STAR) | KS_WORD_BIT (KS_WORD_PORTAL) | KS_WORD_BIT (KS_WORD_ICE);

  if (tile->change.form_after[form] == KS_REFUSED)
    return (KsTableTile){ .words = tile->words, .is_simple = TRUE };

  return (KsTableTile){
    .change = &tile->change,
    .words = tile->words,
    .extra_cost = tile->extra_cost,
    .is_special = ks_tile_is_special (tile),
    .is_simple = tile->change.items == 0 && !(tile->words & complex_words),
    .state_change = (tile->change.form_after[form] - form) * n_cells,
    .cost = 1 + tile->extra_cost,
  };
}

void
ks_move_table_ignore_words (KsMoveTable *self, guint32 tiles)
{
  static const KsTileInfo plain = { .change = KS_NO_CHANGE };
  const KsRules *rules = self->board->rules;

  tiles &= ks_rules_get_specials (rules);
  for (int form = 0; form < rules->n_forms; form++)
    {
      for (int tile = 0; tile < rules->n_tiles; tile++)
        self->tiles[form][tile] = make_entry (tiles >> tile & 1 ? &plain : &rules->tiles[tile],
                                              form, self->board->n_cells);
      self->tiles[form][KS_TILE_PADDING] =
          (KsTableTile){ .words = KS_WORD_BIT (KS_WORD_WALL), .is_simple = TRUE };
    }
}

static gboolean
find_stars_and_portals (KsMoveTable *self)
{
  const KsScratchBoard *board = self->board;
  int n_portals[KS_MAX_TILES] = { 0 };

  self->n_stars = 0;
  if (!ks_rules_have (board->rules, KS_WORD_STAR) && !ks_rules_have (board->rules, KS_WORD_PORTAL))
    return TRUE;

  memset (self->portal_sums, 0, sizeof self->portal_sums);
  for (int cell = 0; cell < board->n_cells; cell++)
    {
      if (ks_move_table_has_word (self, cell, KS_WORD_STAR))
        {
          if (self->n_stars == KS_MAX_STARS)
            return FALSE;
          self->stars[self->n_stars++] = cell;
        }
      if (ks_move_table_has_word (self, cell, KS_WORD_PORTAL))
        {
          if (n_portals[board->tiles[cell]]++ == 2)
            return FALSE;
          self->portal_sums[board->tiles[cell]] += cell;
        }
    }

  for (int tile = 0; tile < board->rules->n_tiles; tile++)
    if (n_portals[tile] == 1)
      return FALSE;

  return TRUE;
}

gboolean
ks_move_table_update (KsMoveTable *self)
{
  gboolean is_valid = find_stars_and_portals (self) && is_within_limit (self->board, self->n_stars);

  self->n_layers = is_valid ? self->star_weight << self->n_stars : 1;
  self->n_states = self->n_layers * self->board->n_cells;
  self->first_winning_layer = is_valid ? self->n_layers - self->star_weight : 0;

  return is_valid;
}

int
ks_move_table_pack (const KsMoveTable *self, KsPosition position)
{
  int layer = position.form + position.collected * self->star_weight;

  for (int item = 0; item < self->board->rules->n_items; item++)
    layer += position.items[item] * self->item_weights[item];

  return layer * self->board->n_cells + ks_scratch_board_cell (self->board, position.square);
}

KsPosition
ks_move_table_unpack (const KsMoveTable *self, int state)
{
  KsMovingPiece piece = ks_move_table_get_piece (self, state);
  KsPosition position = { ks_scratch_board_square (self->board, piece.cell), piece.form,
                          .collected = piece.layer / self->star_weight };

  for (int item = 0; item < self->board->rules->n_items; item++)
    position.items[item] = ks_move_table_count_item (self, piece.layer, item);

  return position;
}

int
ks_move_table_get_start (const KsMoveTable *self)
{
  const KsRules *rules = self->board->rules;
  int layer = 0;

  for (int item = 0; item < rules->n_items; item++)
    layer += rules->items[item].at_start * self->item_weights[item];

  return layer * self->board->n_cells + self->board->start;
}
