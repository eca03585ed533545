/* The inner loop of the general search.
 *
 * Most plain moves aim at a square where another has from the same layer, and so can add nothing.
 * Whether one does is unpredictable, so the work is done in two loops without that branch. The
 * first collects the aims that are new, for a batch of states, and the second enters them.
 *
 * Each does its loads before its stores, where it can. Many machines hold a load back until they
 * know where all earlier stores go, and here that depends on what was loaded. */

#include "solver/search/ks-search-private.h"

#define BATCH_STATES 128
#define BATCH_AIMS 1024

/* The tries that are made at once. A loop of varying length would be unpredictable too. */
#define FEW_STEPS 4
#define MANY_STEPS 8

typedef struct
{
  int steps[KS_MAX_MOVES]; /* of the plain moves, and then zeros */
  guint64 step_bits;       /* as many as there are of those */
  guint64 others;          /* a bit for each other move */
} FormMoves;

typedef struct
{
  KsSearch *search;
  gboolean stops_at_goal;
  FormMoves forms[KS_MAX_FORMS];
  int n_steps; /* the most that a form has */
  int moves;   /* to the states in hand */
} Run;

static void
sort_moves (Run *self, int form)
{
  const KsScratchBoard *board = self->search->board;
  FormMoves *moves = &self->forms[form];
  int n_steps = 0;

  for (int i = 0; i < board->rules->forms[form].n_moves; i++)
    {
      const KsTableMove *move = &self->search->table.forms[form][i];

      /* Where a move onto ice ends depends on more than its aim. */
      if (move->is_plain && !ks_rules_have (board->rules, KS_WORD_ICE))
        {
          moves->step_bits |= (guint64) 1 << n_steps;
          moves->steps[n_steps++] = move->step;
        }
      else
        moves->others |= (guint64) 1 << i;
    }

  self->n_steps = MAX (self->n_steps, n_steps);
}

static void
make_other_moves (const Run *self, KsMovingPiece piece)
{
  KsSearch *search = self->search;

  for (guint64 others = self->forms[piece.form].others; others != 0;)
    {
      const KsTableMove *move = &search->table.forms[piece.form][ks_take_bit (&others)];
      int n_moves = ks_state_moves_make (&search->table, piece, move, search->marks, search->moves);

      for (int i = 0; i < n_moves; i++)
        ks_search_offer (search, (self->moves + 1) * KS_LABEL_MOVE, search->moves[i]);
    }
}

static inline __attribute__ ((always_inline)) guint64
look_up (const guint8 *tried, const int *steps, int n_steps)
{
  guint64 bits = 0;

#pragma GCC unroll 8
  for (int i = n_steps - 1; i >= 0; i--)
    bits = 2 * bits + tried[steps[i]];

  return bits;
}

/* Adds to @end the new aims of the plain moves, as states in the piece's layer. */
static inline int *
collect_aims (const Run *self, guint8 *restrict tried, int state, KsMovingPiece piece,
              int *restrict end)
{
  const FormMoves *form = &self->forms[piece.form];
  const guint n_cells = self->search->board->n_cells;
  guint64 old = 0;

  if (self->n_steps <= FEW_STEPS)
    old = look_up (&tried[state], form->steps, FEW_STEPS);
  else
    for (int first = 0; first < self->n_steps; first += MANY_STEPS)
      old |= look_up (&tried[state], &form->steps[first], MANY_STEPS) << first;

  for (guint64 fresh = ~old & form->step_bits; fresh != 0;)
    {
      int step = form->steps[ks_take_bit (&fresh)];
      gboolean is_inside = (guint) (piece.cell + step) < n_cells;

      tried[state + step] = is_inside;
      *end = state + step;
      end += is_inside;
    }

  return end;
}

/* Where an aim leads. It costs 0 if it is refused. */
typedef struct
{
  int state;
  int cost;
} Arrival;

static inline Arrival
enter (const KsMoveTable *table, int aim)
{
  KsMovingPiece piece = ks_move_table_get_piece (table, aim);
  const KsTableTile *entry = &table->tiles[piece.form][table->board->tiles[piece.cell]];

  if (G_LIKELY (entry->is_simple))
    return (Arrival){ aim + entry->state_change, entry->cost };
  if (!ks_move_table_enter (table, piece.cell, &piece))
    return (Arrival){ aim, 0 };

  return (Arrival){ ks_move_table_get_state (table, piece), piece.cost };
}

/* Like ks_search_offer() for each. */
static void
enter_aims (const Run *self, const int *aims, int n_aims)
{
  KsSearch *search = self->search;
  KsLabel *restrict labels = search->labels;
  const KsLabel from = (self->moves + 1) * KS_LABEL_MOVE;
  int *restrict end = search->queue + search->length;
  int *restrict waiting = search->waiting;
  Arrival arrivals[BATCH_AIMS + KS_MAX_MOVES];

  for (int i = 0; i < n_aims; i++)
    arrivals[i] = enter (&search->table, aims[i]);

  for (int i = 0; i < n_aims; i++)
    {
      Arrival arrival = arrivals[i];
      KsLabel known = labels[arrival.state];
      KsLabel label = (from + arrival.cost * KS_LABEL_MOVE) & -(KsLabel) (arrival.cost != 0);

      labels[arrival.state] = MIN (known - 1, label - 1) + 1;
      *end = arrival.state;
      waiting[-1] = arrival.state;
      end += (known == 0) & (arrival.cost == 1);
      waiting -= (known == 0) & (arrival.cost > 1);
    }

  search->length = (int) (end - search->queue);
  search->waiting = waiting;
}

/* Makes the moves of some states of the queue. Returns FALSE to end the search. */
static gboolean
expand (const Run *self, int head, int n_states)
{
  KsSearch *search = self->search;
  const int *states = &search->queue[head];
  KsMovingPiece pieces[BATCH_STATES];
  int aims[BATCH_AIMS + KS_MAX_MOVES];
  int *end = aims;

  for (int i = 0; i < n_states; i++)
    pieces[i] = ks_move_table_get_piece (&search->table, states[i]);

  for (int i = 0; i < n_states; i++)
    {
      if (G_UNLIKELY (ks_scratch_board_should_stop (search->board, head + i)))
        return FALSE;
      if (G_UNLIKELY (ks_move_table_is_won (&search->table, pieces[i])))
        {
          if (self->stops_at_goal)
            return FALSE;
          continue;
        }

      end = collect_aims (self, search->tried, states[i], pieces[i], end);
      if (self->forms[pieces[i].form].others != 0)
        make_other_moves (self, pieces[i]);
      if (end - aims >= BATCH_AIMS)
        {
          enter_aims (self, aims, (int) (end - aims));
          end = aims;
        }
    }

  enter_aims (self, aims, (int) (end - aims));
  return TRUE;
}

void
ks_search_go_forward (KsSearch *self, gboolean stops_at_goal)
{
  Run run = { .search = self, .stops_at_goal = stops_at_goal };

  for (int form = 0; form < self->board->rules->n_forms; form++)
    sort_moves (&run, form);

  for (int head = 0, last = self->length; head < self->length || self->waiting < self->queue_end;)
    {
      int count = MIN (last - head, BATCH_STATES);

      if (!expand (&run, head, count))
        break;

      head += count;
      if (head == last)
        {
          ks_search_queue_waiting (self, ++run.moves);
          last = self->length;
        }
    }

  self->board->work += self->length;
}
