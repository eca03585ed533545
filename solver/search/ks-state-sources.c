#include "solver/search/ks-state-sources.h"

typedef struct
{
  const KsMoveTable *table;
  KsMovingPiece end;
  guint32 *marks;
  KsSourceFunc func;
  void *data;
} Finder;

/* The layers of the first form whose items and stars turn into those of one layer. The counts that
 * a change gives the same result lie in one range, so they are every mix of a few ranges. */
typedef struct
{
  int first;
  int count;
  int n_ranges;
  struct
  {
    int length;
    int weight;
  } ranges[KS_MAX_ITEMS + 1];
} Layers;

static inline void
add_range (Layers *layers, int shift, int length, int weight)
{
  layers->first += shift * weight;
  layers->count *= length;
  layers->ranges[layers->n_ranges].length = length;
  layers->ranges[layers->n_ranges++].weight = weight;
}

static inline int
get_layer (const Layers *layers, int index)
{
  int layer = layers->first;

  for (int i = 0; i < layers->n_ranges; i++)
    {
      layer += index % layers->ranges[i].length * layers->ranges[i].weight;
      index /= layers->ranges[i].length;
    }

  return layer;
}

static inline void
undo_items (const KsMoveTable *table, const KsChange *change, KsMovingPiece after, Layers *layers)
{
  layers->first = after.layer - after.form;
  layers->count = 1;
  layers->n_ranges = 0;

  for (guint64 items = change->items; items != 0;)
    {
      int item = ks_take_bit (&items);
      int count = ks_move_table_count_item (table, after.layer, item);
      int least = 0;
      int length = 0;

      for (int before = table->board->rules->items[item].most; before >= 0; before--)
        if (change->count_after[item][before] == count)
          {
            least = before;
            length++;
          }
      add_range (layers, least - count, length, table->item_weights[item]);
    }
}

/* @rider has reached the cell aimed at, and not entered it. @piece is the same before the change of
 * the move's group. */
static void
undo_ride (const Finder *self, const KsTableMove *move, KsMovingPiece rider, KsMovingPiece piece)
{
  const KsMoveTable *table = self->table;
  const KsTile *tiles = table->board->tiles;
  KsRivalry rivalry;

  if (move->rivals != 0)
    rivalry = (KsRivalry){ .cell = rider.cell, .sign = -1 };

  for (int leaps = 1; tiles[piece.cell -= move->step] != KS_TILE_PADDING; leaps++)
    {
      int state = ks_move_table_get_state (table, piece);

      if (self->marks != NULL && ks_mark_passed (&self->marks[state], move->ride_mark,
                                                 leaps > move->contested && piece.cost == 1))
        return;

      if (!ks_move_table_is_blocked (table, tiles[piece.cell]) &&
          !ks_move_table_is_won (table, piece) &&
          (leaps > move->contested ||
           !ks_state_moves_has_rival (table, piece, move, leaps, &rivalry)))
        self->func ((KsStateMove){ state, piece.cost, leaps, move->index, FALSE }, self->data);

      if (leaps == move->range || !ks_move_table_can_pass (table, piece.cell, rider))
        return;
    }
}

static void
undo_group (const Finder *self, const KsTableMove *move, KsMovingPiece rider)
{
  Layers layers;

  if (move->change == NULL)
    {
      if (move->form == rider.form)
        undo_ride (self, move, rider, rider);
      return;
    }

  if (move->change->form_after[move->form] != rider.form)
    return;

  undo_items (self->table, move->change, rider, &layers);
  for (int i = 0; i < layers.count; i++)
    undo_ride (
        self, move, rider,
        (KsMovingPiece){ rider.cell, get_layer (&layers, i) + move->form, move->form, rider.cost });
}

static void undo_entering (const Finder *self, KsMovingPiece piece, const KsTableMove *leap);

/* @piece is about to enter its cell by the leap of @first, which it aimed or skidded at. */
static void /* NOLINTNEXTLINE(misc-no-recursion) */
undo_leap (const Finder *self, KsMovingPiece piece, const KsTableMove *first)
{
  for (const KsTableMove *move = first; move != NULL; move = move->next_alike)
    undo_group (self, move, piece);

  piece.cell -= first->step;
  if (ks_move_table_has_word (self->table, piece.cell, KS_WORD_ICE))
    undo_entering (self, piece, first);
}

/* The last leap of a move is any that does not skid on. */
static void /* NOLINTNEXTLINE(misc-no-recursion) */
undo_last_leap (const Finder *self, KsMovingPiece piece)
{
  const KsMoveTable *table = self->table;
  gboolean is_on_ice = ks_move_table_has_word (table, piece.cell, KS_WORD_ICE);

  for (const KsTableMove *move = table->moves; move < table->moves + table->n_moves; move++)
    {
      KsMovingPiece end = self->end;

      if (move->is_first_alike &&
          !(is_on_ice && ks_move_table_enter (table, end.cell + move->step, &end)))
        undo_leap (self, piece, move);
    }
}

/* @piece has entered its cell by @leap, or if that is NULL, by the last of the move. It recurses
 * once for each square of a skid, which is no longer than a side of the board. */
static void /* NOLINTNEXTLINE(misc-no-recursion) */
undo_entering (const Finder *self, KsMovingPiece piece, const KsTableMove *leap)
{
  const KsMoveTable *table = self->table;

  for (int form = 0; form < table->board->rules->n_forms; form++)
    {
      const KsTableTile *entry = &table->tiles[form][table->board->tiles[piece.cell]];
      Layers layers;

      if (entry->change == NULL || entry->change->form_after[form] != piece.form)
        continue;

      undo_items (table, entry->change, piece, &layers);
      if (entry->words & KS_WORD_BIT (KS_WORD_STAR))
        {
          int weight = ks_move_table_weigh_star (table, piece.cell);

          add_range (&layers, -1, piece.layer / weight % 2 == 1 ? 2 : 0, weight);
        }

      for (int i = 0; i < layers.count; i++)
        {
          KsMovingPiece before = { piece.cell, get_layer (&layers, i) + form, form,
                                   piece.cost + entry->extra_cost };

          if (leap != NULL)
            undo_leap (self, before, leap);
          else
            undo_last_leap (self, before);
        }
    }
}

void
ks_state_sources_find (const KsMoveTable *table, int state, guint32 *marks, KsSourceFunc func,
                       void *data)
{
  KsMovingPiece piece = ks_move_table_get_piece (table, state);
  Finder self = { table, piece, .func = func, .data = data };

  self.marks = marks;
  if (ks_move_table_has_word (table, piece.cell, KS_WORD_PORTAL))
    piece.cell = table->portal_sums[table->board->tiles[piece.cell]] - piece.cell;
  undo_entering (&self, piece, NULL);
}
