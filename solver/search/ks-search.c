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

static KsLabel *
get_memory (const KsSearch *self)
{
  return self->labels != NULL ? self->labels - self->board->margin : NULL;
}

void
ks_search_keep_only_labels (KsSearch *self)
{
  gsize margin = self->board->margin;

  self->labels = g_renew (KsLabel, get_memory (self), self->n_states + 2 * margin) + margin;
  self->length = 0;
  self->n_states = 0;
}

void
ks_search_free (KsSearch *self)
{
  g_free (get_memory (self));
  ks_move_table_clear (&self->table);
  g_free (self->moves);
  g_free (self);
}

/* In one block, which is the more likely to get huge pages. */
static void
allocate_arrays (KsSearch *self)
{
  gsize n_states = self->table.n_states;
  gsize margin = self->board->margin;
  gsize n_marks = self->table.needs_marks ? n_states : 0;
  gsize queue_room = n_states * (self->board->rules->can_fire ? 2 : 1) + 2;
  gsize n_words = n_states + 2 * margin + n_marks + queue_room;

  g_free (get_memory (self));
  self->n_states = self->table.n_states;
  self->labels = (KsLabel *) ks_allocate_large (n_words * sizeof (KsLabel) + 1 + n_states) + margin;
  self->marks = n_marks > 0 ? &self->labels[n_states + margin] : NULL;
  self->queue = (int *) &self->labels[n_states + margin + n_marks];
  self->queue_end = self->queue + queue_room;
  self->tried = (guint8 *) self->queue_end + 1;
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

void
ks_search_run (KsSearch *self)
{
  if (ks_search_begin (self))
    ks_search_go_forward (self, FALSE);
}

int
ks_search_run_to_goal (KsSearch *self)
{
  if (ks_search_begin (self))
    ks_search_go_forward (self, TRUE);

  return ks_search_get_moves (self, self->board->goal);
}

int
ks_search_run_from (KsSearch *self, KsPosition position)
{
  if (ks_search_reset (self))
    {
      add_first (self, ks_move_table_pack (&self->table, position));
      ks_search_go_forward (self, TRUE);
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
