#include "solver/search/ks-search.h"

#include "solver/rules/ks-move.h"
#include "solver/search/ks-memory.h"

/* Above this many bytes, new pages are cheaper than old ones cleared. */
#define MAX_BYTES_TO_CLEAR (4 << 20)

/* The labels, and after them what has been tried. */
static gsize
get_labels_size (const KsScratchBoard *board)
{
  return board->n_states * (sizeof (KsLabel) + 1);
}

KsSearch *
ks_search_new (KsScratchBoard *board, const KsRules *rules)
{
  KsSearch *self = g_new0 (KsSearch, 1);

  self->board = board;
  self->rules = rules;
  self->labels = g_malloc (get_labels_size (board));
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
  gsize size = get_labels_size (self->board);

  if (size <= MAX_BYTES_TO_CLEAR)
    memset (self->labels, 0, size);
  else
    {
      g_free (self->labels);
      self->labels = ks_allocate_large (size);
    }

  self->tried = (guint8 *) &self->labels[self->board->n_states];
  self->length = 0;
  self->board->work += self->board->n_states / 16;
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

/* Enters @cell from a state labelled @from, and returns whether that queued a new state at @end.
 * There are no branches, as they would be unpredictable. */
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

/* Most moves lead where another has been, which one look at a byte for each of them tells. The rest
 * reach a new state or a blocked tile. @n_moves is a constant that no form exceeds. */
static inline __attribute__ ((always_inline)) void
run_untried (KsSearch *self, gboolean stops_at_goal, int n_moves)
{
  const KsScratchBoard board = *self->board;
  const guint all_moves[] = { (1U << board.rules->forms[0].n_moves) - 1,
                              (1U << board.rules->forms[board.rules->n_forms - 1].n_moves) - 1 };
  KsLabel *restrict labels = self->labels;
  guint8 *restrict tried = self->tried;
  int *restrict end = self->queue + self->length;

  for (const int *head = self->queue;
       head < end && !ks_scratch_board_should_stop (&board, (int) (head - self->queue)); head++)
    {
      gssize state = *head;
      gssize form = state >= board.n_cells;
      gssize cell = form ? state - board.n_cells : state;
      const int *steps = board.steps[form];
      const KsTransition *transitions = self->transitions[form];
      guint moves = 0;
      KsLabel from;

      if (state < 0)
        {
          *end++ = (int) ~state;
          continue;
        }
      if (cell == board.goal && stops_at_goal)
        break;
      if (cell == board.goal)
        continue;

#pragma GCC unroll 8
      for (int move = n_moves - 1; move >= 0; move--)
        moves = 2 * moves + tried[state + steps[move]];

      from = labels[state];
      for (moves = ~moves & all_moves[form]; moves != 0;)
        {
          gssize step = steps[ks_take_move (&moves)];
          const KsTransition *transition = &transitions[board.tiles[cell + step]];
          gssize next = transition->first_state + cell + step;

          tried[state + step] = TRUE;
          labels[next] = (from + transition->cost) & transition->kept;
          *end = (int) next ^ transition->waits;
          end += transition->cost != 0;
        }
    }

  self->length = (int) (end - self->queue);
  self->board->work += self->length;
}

static void
run (KsSearch *self, int first, gboolean stops_at_goal)
{
  const KsRules *rules = self->rules;
  int cell = ks_scratch_board_cell_of (self->board, first);

  ks_search_begin (self, first);

  /* No move may reach the first state anew. */
  for (int form = 0; form < rules->n_forms; form++)
    self->tried[form * self->board->n_cells + cell] =
        self->transitions[form][self->board->tiles[cell]].first_state + cell == first;

  if (rules->forms[0].n_moves <= 4 && rules->forms[rules->n_forms - 1].n_moves <= 4)
    run_untried (self, stops_at_goal, 4);
  else
    run_untried (self, stops_at_goal, KS_MAX_MOVES);
}

void
ks_search_run (KsSearch *self, int first)
{
  run (self, first, FALSE);
}

int
ks_search_run_to_goal (KsSearch *self, int first)
{
  run (self, first, TRUE);

  return ks_search_get_moves (self, self->board->goal);
}

/* Makes every move, from @head in the queue on, since the flags depend on all that tie. */
static gboolean
run_with_flags (KsSearch *self, int head, const KsLabel *former, KsLabel max_gain)
{
  const KsScratchBoard board = *self->board;
  KsLabel *labels = self->labels;
  int *queue = self->queue;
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

      for (; former != NULL && newest < length; newest++)
        if (labels[queue[newest]] + max_gain < former[queue[newest]])
          return FALSE;
    }

  self->length = length;
  return TRUE;
}

void
ks_search_run_with_flags (KsSearch *self, int first)
{
  ks_search_begin (self, first);
  run_with_flags (self, 0, NULL, 0);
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

  return run_with_flags (self, head, former->labels, max_gain * KS_LABEL_MOVE);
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
