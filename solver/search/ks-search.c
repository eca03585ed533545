#include "solver/search/ks-memory.h"
#include "solver/search/ks-search-private.h"
#include "solver/search/ks-state-sources.h"

/* Above this many bytes, new pages are cheaper than old ones cleared. */
#define MAX_BYTES_TO_CLEAR (4 << 20)

KsSearch *
ks_search_new (KsScratchBoard *board)
{
  KsSearch *self = g_new0 (KsSearch, 1);

  self->board = board;
  ks_move_table_init (&self->table, board);
  self->moves = ks_state_moves_new (&self->table);

  return self;
}

void
ks_search_keep_only_labels (KsSearch *self)
{
  if (self->tried != NULL)
    g_free (self->tried - self->board->margin);
  self->tried = NULL;
  g_clear_pointer (&self->marks, g_free);
  g_clear_pointer (&self->queue, g_free);
  self->length = 0;
  self->n_states = 0;
}

static void
free_arrays (KsSearch *self)
{
  ks_search_keep_only_labels (self);
  if (self->labels != NULL)
    g_free (self->labels - self->board->margin);
}

void
ks_search_free (KsSearch *self)
{
  free_arrays (self);
  ks_move_table_clear (&self->table);
  g_free (self->moves);
  g_free (self);
}

static void
allocate_arrays (KsSearch *self)
{
  gsize n_states = self->table.n_states;
  gsize margin = self->board->margin;
  gsize queue_room = n_states * (self->board->rules->can_fire ? 2 : 1) + 2;

  free_arrays (self);
  self->n_states = self->table.n_states;
  self->labels =
      (KsLabel *) ks_allocate_large ((n_states + 2 * margin) * sizeof (KsLabel)) + margin;
  self->tried = (guint8 *) ks_allocate_large (n_states + 2 * margin) + margin;
  self->marks = self->table.needs_marks ? ks_allocate_large (n_states * sizeof (guint32)) : NULL;
  self->queue = g_new (int, queue_room);
  self->queue_end = self->queue + queue_room;
}

gboolean
ks_search_reset (KsSearch *self)
{
  gboolean is_valid = ks_move_table_update (&self->table);
  gsize n_states = self->table.n_states;

  if (self->table.n_states > self->n_states || n_states * sizeof (KsLabel) > MAX_BYTES_TO_CLEAR)
    allocate_arrays (self);
  else
    {
      memset (self->labels, 0, n_states * sizeof (KsLabel));
      memset (self->tried, 0, n_states);
      if (self->marks != NULL)
        memset (self->marks, 0, n_states * sizeof (guint32));
    }

  self->length = 0;
  self->waiting = self->queue_end;
  self->is_filtered = FALSE;
  self->board->work += self->table.n_states / 16;

  return is_valid;
}

static void
add_first (KsSearch *self, int state)
{
  self->labels[state] = KS_LABEL_MOVE | KS_LABEL_NO_SPECIALS;
  self->queue[self->length++] = state;
}

gboolean
ks_search_begin (KsSearch *self)
{
  if (!ks_search_reset (self))
    return FALSE;

  add_first (self, ks_move_table_get_start (&self->table));
  return TRUE;
}

void
ks_search_queue_waiting (KsSearch *self, int moves)
{
  for (int *entry = self->waiting; entry < self->queue_end; entry++)
    {
      int state = *entry;

      if (ks_label_get_moves (self->labels[state]) == moves)
        {
          *entry = *self->waiting++;
          self->queue[self->length++] = state;
        }
    }
}

/* The plain moves of one form, as the inner loop wants them. */
typedef struct
{
  const int *steps;
  int n_moves;
  guint64 plain; /* a bit for each */
  guint64 others;
} FormMoves;

typedef struct
{
  FormMoves forms[KS_MAX_FORMS];
  gboolean stops_at_goal;
} Run;

static void
make_move (KsSearch *self, KsMovingPiece piece, int move, KsLabel from)
{
  int n_moves = ks_state_moves_make (&self->table, piece, &self->table.forms[piece.form][move],
                                     self->marks, self->moves);

  for (int i = 0; i < n_moves; i++)
    ks_search_offer (self, from, self->moves[i]);
}

/* Most plain moves aim where another has, which one look at a byte for each of them tells. Those
 * that enter a simple tile are made with no branches, as they would be unpredictable. */
static inline __attribute__ ((always_inline)) gboolean
expand_forward (KsSearch *self, int state, const void *data)
{
  const Run *run = data;
  const KsMovingPiece piece = ks_move_table_get_piece (&self->table, state);
  const FormMoves *form = &run->forms[piece.form];
  const KsTableTile *entries = self->table.tiles[piece.form];
  const KsTile *tiles = self->board->tiles;
  const guint n_cells = self->board->n_cells;
  KsLabel *labels = self->labels;
  const KsLabel from = labels[state];
  guint8 *tried = &self->tried[state];
  guint64 moves = 0;
  guint64 others = form->others;
  int *end = self->queue + self->length;
  int *waiting = self->waiting;

  if (ks_move_table_is_won (&self->table, piece))
    return !run->stops_at_goal;

  for (int move = form->n_moves - 1; move >= 0; move--)
    moves = 2 * moves + tried[form->steps[move]];

  for (moves = ~moves & form->plain; moves != 0;)
    {
      int move = ks_take_bit (&moves);
      int step = form->steps[move];
      const KsTableTile *entry = &entries[tiles[piece.cell + step]];
      int next = state + step + entry->state_change;
      KsLabel known = labels[next];
      KsLabel label = entry->cost != 0 ? from + entry->cost * KS_LABEL_MOVE : 0;

      /* The margin stands for cells of other layers, and where ice leads depends on the leap. */
      tried[step] =
          ((guint) (piece.cell + step) < n_cells) & !(entry->words & KS_WORD_BIT (KS_WORD_ICE));
      if (G_UNLIKELY (!entry->is_simple))
        {
          others |= (guint64) 1 << move;
          continue;
        }

      labels[next] = MIN (known - 1, label - 1) + 1;
      *end = waiting[-1] = next;
      end += (known == 0) & (entry->cost == 1);
      waiting -= (known == 0) & (entry->cost > 1);
    }

  self->length = (int) (end - self->queue);
  self->waiting = waiting;
  while (others != 0)
    make_move (self, piece, ks_take_bit (&others), from);

  return TRUE;
}

static void
run_forward (KsSearch *self, gboolean stops_at_goal)
{
  const KsRules *rules = self->board->rules;
  Run run = { .stops_at_goal = stops_at_goal };

  for (int form = 0; form < rules->n_forms; form++)
    {
      FormMoves *moves = &run.forms[form];

      moves->steps = self->board->steps[form];
      for (int i = 0; i < rules->forms[form].n_moves; i++)
        if (self->table.forms[form][i].is_plain)
          {
            moves->plain |= (guint64) 1 << i;
            moves->n_moves = i + 1;
          }
        else
          moves->others |= (guint64) 1 << i;
    }

  ks_search_expand_all (self, expand_forward, &run);
  self->board->work += self->length;
}

void
ks_search_run (KsSearch *self)
{
  if (ks_search_begin (self))
    run_forward (self, FALSE);
}

int
ks_search_run_to_goal (KsSearch *self)
{
  if (ks_search_begin (self))
    run_forward (self, TRUE);

  return ks_search_get_moves (self, self->board->goal);
}

int
ks_search_run_from (KsSearch *self, KsPosition position)
{
  if (ks_search_reset (self))
    {
      add_first (self, ks_move_table_pack (&self->table, position));
      run_forward (self, TRUE);
    }

  return ks_search_get_moves (self, self->board->goal);
}

typedef struct
{
  KsSearch *search;
  KsLabel label;
} Target;

static void
offer_source (KsStateMove move, void *data)
{
  const Target *target = data;

  ks_search_offer (target->search, target->label, move);
}

static gboolean
expand_backward (KsSearch *self, int state, const void *data)
{
  ks_state_sources_find (&self->table, state, self->marks, offer_source,
                         &(Target){ self, self->labels[state] });
  return TRUE;
}

void
ks_search_run_backward (KsSearch *self)
{
  if (!ks_search_reset (self))
    return;

  for (int layer = self->table.first_winning_layer; layer < self->table.n_layers; layer++)
    add_first (self, layer * self->board->n_cells + self->board->goal);
  ks_search_expand_all (self, expand_backward, NULL);
  self->board->work += self->length;
}

int
ks_search_get_moves (const KsSearch *self, int cell)
{
  guint least = KS_NO_ROUTE; /* Unsigned, it is the greatest number. */

  for (int layer = self->table.first_winning_layer; layer < self->table.n_layers; layer++)
    least =
        MIN (least, (guint) ks_label_get_moves (self->labels[layer * self->board->n_cells + cell]));

  return (int) least;
}
