/* The runs of the general search that make every move, since flags depend on all moves that tie. */

#include "solver/search/ks-search-private.h"

typedef struct
{
  KsMoveFilter func; /* or NULL */
  const void *data;
} Filter;

static gboolean
expand_fully (KsSearch *self, int state, const void *data)
{
  const Filter *filter = data;
  int n_moves = ks_state_moves_list (&self->table, state, self->moves);

  for (int i = 0; i < n_moves; i++)
    if (filter->func == NULL || filter->func (self, state, self->moves[i], filter->data))
      ks_search_offer (self, self->labels[state], self->moves[i]);

  return TRUE;
}

void
ks_search_run_filtered (KsSearch *self, KsMoveFilter filter, const void *data)
{
  if (ks_search_begin (self))
    ks_search_expand_all (self, expand_fully, &(Filter){ filter, data });
  self->is_filtered = filter != NULL;
}

/* Enters a tile, and returns whether that queued a new state at @end. @state has the form before.
 * There are no branches, as they would be unpredictable. */
static inline int
enter (KsLabel *restrict labels, int *restrict end, KsLabel from, int state,
       const KsTableTile *restrict entry)
{
  int next = state + entry->state_change;
  KsLabel kept =
      -(KsLabel) (entry->cost != 0) & ~(KsLabel) (entry->is_special * KS_LABEL_NO_SPECIALS);
  KsLabel label = (from + entry->cost * KS_LABEL_MOVE) & kept;
  KsLabel known = labels[next];
  KsLabel tied = (known ^ label) < KS_LABEL_MOVE ? known | label | KS_LABEL_MANY_WAYS : known;

  labels[next] = known == 0 ? label : tied;
  *end = next ^ -entry->extra_cost;
  return (known == 0) & (label != 0);
}

/* For the built-in rules, from @head in the queue on. They have two forms at most, only plain
 * moves and simple tiles, and a tile costs 1 or 2 from every side. */
static gboolean
run_built_in (KsSearch *self, int head, const KsLabel *former, KsLabel max_gain)
{
  const KsScratchBoard board = *self->board;
  KsLabel *labels = self->labels;
  int *queue = self->queue;
  int length = self->length;

  for (; head < length && !ks_scratch_board_should_stop (&board, head); head++)
    {
      int state = queue[head];
      int form = state >= board.n_cells;
      int cell = state - form * board.n_cells;
      int n_moves = board.rules->forms[form].n_moves;
      int newest = length;

      if (state < 0)
        queue[length++] = ~state;
      else if (cell != board.goal)
        for (int move = 0, from = (int) labels[state]; move < n_moves; move++)
          {
            int step = board.steps[form][move];

            length += enter (labels, &queue[length], from, state + step,
                             &self->table.tiles[form][board.tiles[cell + step]]);
          }

      for (; former != NULL && newest < length; newest++)
        if (labels[queue[newest]] + max_gain < former[queue[newest]])
          return FALSE;
    }

  self->length = length;
  return TRUE;
}

void
ks_search_run_with_flags (KsSearch *self)
{
  if (!self->board->rules->is_built_in)
    ks_search_run_filtered (self, NULL, NULL);
  else if (ks_search_begin (self))
    run_built_in (self, 0, NULL, 0);
}

gboolean
ks_search_rerun (KsSearch *self, const KsSearch *former, int moves, int max_gain)
{
  int head = 0;

  for (ks_search_reset (self); self->length < former->length; self->length++)
    {
      int state = former->queue[self->length];
      int distance = ks_label_get_moves (former->labels[state]);

      if (distance > moves)
        break;

      self->labels[state] = former->labels[state];
      self->queue[self->length] = state;
      head += distance < moves;
    }

  return run_built_in (self, head, former->labels, max_gain * KS_LABEL_MOVE);
}
