#include "solver/search/ks-search.h"

#include "solver/rules/ks-move.h"
#include "solver/search/ks-memory.h"

/* Above this many bytes, new pages are cheaper than old ones cleared. */
#define MAX_BYTES_TO_CLEAR (4 << 20)

KsSearch *
ks_search_new (KsScratchBoard *board, const KsRules *rules)
{
  KsSearch *self = g_new0 (KsSearch, 1);

  self->board = board;
  self->rules = rules;
  self->labels = g_new (KsLabel, board->n_states);
  self->queue = g_new (int, (gsize) (rules->can_fire ? 2 : 1) * board->n_states + 1);

  for (int form = 0; form < rules->n_forms; form++)
    for (int tile = 0; tile < rules->n_tiles; tile++)
      {
        KsArrival arrival = ks_passage_enter (rules->tiles[tile].passage, form);
        KsLabel lost = tile == KS_TILE_SPECIAL ? KS_LABEL_NO_SPECIALS : 0;

        if (arrival.cost > 0)
          self->transitions[form][tile] =
              (KsTransition){ arrival.form * board->n_cells, arrival.cost * KS_LABEL_MOVE, ~lost,
                              -(arrival.cost > 1) };
      }

  return self;
}

void
ks_search_free (KsSearch *self)
{
  g_free (self->labels);
  g_free (self->queue);
  g_free (self);
}

static void
clear (KsSearch *self)
{
  gsize size = self->board->n_states * sizeof (KsLabel);

  self->length = 0;
  self->board->work += self->board->n_states / 16;
  if (size <= MAX_BYTES_TO_CLEAR)
    {
      memset (self->labels, 0, size);
      return;
    }

  g_free (self->labels);
  self->labels = ks_allocate_large (size);
}

static void
add_first (KsSearch *self, int state)
{
  self->labels[state] = KS_LABEL_MOVE | KS_LABEL_NO_SPECIALS;
  self->queue[self->length++] = state;
}

void
ks_search_begin (KsSearch *self, int first)
{
  clear (self);
  add_first (self, first);
}

/* Enters @cell from a state labelled @from, and returns whether that queued a new state at @end. A
 * tile costs the same from every side, so the first way to a state is a shortest one. There are no
 * branches, as they would be unpredictable. */
static inline int
enter (KsLabel *restrict labels, int *restrict end, KsLabel from, int cell,
       const KsTransition *restrict transition)
{
  int state = transition->first_state + cell;
  KsLabel label = (from + transition->cost) & transition->kept;
  KsLabel known = labels[state];
  KsLabel tied = (known ^ label) < KS_LABEL_MOVE ? known | label | KS_LABEL_MANY_WAYS : known;

  labels[state] = known == 0 ? label : tied;
  *end = state ^ transition->waits;
  return (known == 0) & (label != 0);
}

void
ks_search_reach (KsSearch *self, int state, int move)
{
  const KsScratchBoard *board = self->board;
  int form = ks_scratch_board_form_of (board, state);
  int cell = ks_scratch_board_cell_of (board, state) + board->steps[form][move];

  self->length += enter (self->labels, &self->queue[self->length], self->labels[state], cell,
                         &self->transitions[form][board->tiles[cell]]);
}

/* Goes on from @head in the queue. The arguments after it are constants wherever it is inlined. */
static inline __attribute__ ((always_inline)) gboolean
run (KsSearch *self, int head, gboolean stops_at_goal, const KsLabel *former, KsLabel max_gain)
{
  const KsScratchBoard board = *self->board;
  KsLabel *restrict labels = self->labels;
  int *restrict queue = self->queue;
  int length = self->length;

  for (; head < length && !ks_scratch_board_should_stop (&board, head); head++)
    {
      int state = queue[head];
      int form = ks_scratch_board_form_of (&board, state);
      int cell = ks_scratch_board_cell_of (&board, state);
      int n_moves = board.rules->forms[form].n_moves;
      int newest = length;

      if (state < 0)
        queue[length++] = ~state;
      else if (cell != board.goal)
        for (int move = 0, from = (int) labels[state]; move < n_moves; move++)
          {
            int target = cell + board.steps[form][move];

            length += enter (labels, &queue[length], from, target,
                             &self->transitions[form][board.tiles[target]]);
          }
      else if (stops_at_goal)
        break;

      for (; former != NULL && newest < length; newest++)
        if (labels[queue[newest]] + max_gain < former[queue[newest]])
          return FALSE;
    }

  self->length = length;
  self->board->work += length;
  return TRUE;
}

void
ks_search_run (KsSearch *self, int first)
{
  ks_search_begin (self, first);
  run (self, 0, FALSE, NULL, 0);
}

int
ks_search_run_to_goal (KsSearch *self, int first)
{
  ks_search_begin (self, first);
  run (self, 0, TRUE, NULL, 0);

  return ks_search_get_moves (self, self->board->goal);
}

gboolean
ks_search_rerun (KsSearch *self, const KsSearch *former, int moves, int max_gain)
{
  int head = 0;

  for (clear (self); self->length < former->length; self->length++)
    {
      int state = former->queue[self->length];
      int distance = ks_label_get_moves (former->labels[state]);

      if (distance > moves)
        break;

      self->labels[state] = former->labels[state];
      self->queue[self->length] = state;
      head += distance < moves;
    }

  return run (self, head, FALSE, former->labels, max_gain * KS_LABEL_MOVE);
}

/* Labels the states from which a move leads to @state. Each waits in the queue for the cost of its
 * own tile, which is what the states before it will pay. */
static void
reach_sources (KsSearch *self, int state)
{
  const KsScratchBoard *board = self->board;
  int cell = ks_scratch_board_cell_of (board, state);

  for (int form = 0; form < self->rules->n_forms; form++)
    {
      const KsTransition *transition = &self->transitions[form][board->tiles[cell]];

      if (transition->first_state + cell != state)
        continue;

      for (int move = 0; move < self->rules->forms[form].n_moves; move++)
        {
          int source_cell = cell - board->steps[form][move];
          int source = form * board->n_cells + source_cell;
          const KsTransition *own = &self->transitions[form][board->tiles[source_cell]];

          if (own->cost > 0 && self->labels[source] == 0)
            {
              self->labels[source] = self->labels[state] + transition->cost;
              self->queue[self->length++] = source ^ own->waits;
            }
        }
    }
}

void
ks_search_run_backward (KsSearch *self)
{
  const KsScratchBoard *board = self->board;

  clear (self);
  for (int state = board->goal; state < board->n_states; state += board->n_cells)
    add_first (self, state);

  for (int head = 0; head < self->length && !ks_scratch_board_should_stop (board, head); head++)
    if (self->queue[head] < 0)
      self->queue[self->length++] = ~self->queue[head];
    else
      reach_sources (self, self->queue[head]);
}

int
ks_search_get_moves (const KsSearch *self, int cell)
{
  guint least = KS_NO_ROUTE; /* Unsigned, it is the greatest number. */

  for (int state = cell; state < self->board->n_states; state += self->board->n_cells)
    least = MIN (least, (guint) ks_label_get_moves (self->labels[state]));

  return (int) least;
}
