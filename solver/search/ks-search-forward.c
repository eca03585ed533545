/* The inner loop of the general search. Most plain moves aim at a square where another has from the
 * same layer, and so can add nothing. A byte for each state tells which aims are new.
 *
 * A state's moves are one long chain of loads and unpredictable branches, which a processor cannot
 * overlap with the next. So a batch of states goes through four short loops instead: list the aims,
 * keep the new ones, enter them, and label where they lead. */

#include "solver/search/ks-search-private.h"

#define BATCH_AIMS 512
#define NO_AIM (-1) /* It counts as tried. */

#define LANES 4
typedef guint32 Lanes
    __attribute__ ((vector_size (LANES * sizeof (guint32)), aligned (4), may_alias));

#define NO_STEP G_MAXINT /* It leaves the board from any cell. */

typedef struct
{
  int steps[KS_MAX_MOVES]; /* of the plain moves, and then NO_STEP */
  guint64 others;          /* a bit for each other move */
} FormMoves;

typedef struct
{
  KsSearch *search;
  gboolean stops_at_goal;
  FormMoves forms[KS_MAX_FORMS];
  int n_steps;   /* the most that a form has */
  KsLabel label; /* of the states in hand */
} Run;

/* Where an aim leads. It costs 0 if it is refused. */
typedef struct
{
  int state;
  int cost;
} Arrival;

static void
sort_moves (Run *self, int form)
{
  const KsRules *rules = self->search->board->rules;
  FormMoves *moves = &self->forms[form];
  int n_steps = 0;

  for (int i = 0; i < KS_MAX_MOVES; i++)
    moves->steps[i] = NO_STEP;

  for (int i = 0; i < rules->forms[form].n_moves; i++)
    {
      const KsTableMove *move = &self->search->table.forms[form][i];

      /* Where a move onto ice ends depends on more than its aim. */
      if (move->is_plain && !ks_rules_have (rules, KS_WORD_ICE))
        moves->steps[n_steps++] = move->step;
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
        ks_search_offer (search, self->label, search->moves[i]);
    }
}

/* Adds the aims of the plain moves, as states in the piece's layer, and returns their new end. Past
 * the first or the last row are the states of other layers, so an aim there is NO_AIM. */
static inline int *
list_aims (const Run *self, int state, KsMovingPiece piece, int *end)
{
  const guint n_cells = self->search->board->n_cells;

  for (int first = 0; first < self->n_steps; first += LANES, end += LANES)
    {
      Lanes steps = *(const Lanes *) &self->forms[piece.form].steps[first];

      *(Lanes *) end = (steps + (guint) state) | (Lanes) (steps + (guint) piece.cell >= n_cells);
    }

  return end;
}

/* Moves the new aims to the front, and returns their number. */
static int
keep_new_aims (guint8 *restrict tried, int *restrict aims, int n_aims)
{
  int n_new = 0;

  for (int first = 0; first < n_aims; first += 64)
    {
      guint64 fresh = 0;

      for (int i = 0; i < MIN (n_aims - first, 64); i += LANES)
        {
          guint8 *bytes[LANES] = { &tried[aims[first + i]], &tried[aims[first + i + 1]],
                                   &tried[aims[first + i + 2]], &tried[aims[first + i + 3]] };
          guint64 old = *bytes[0] + 2 * *bytes[1] + 4 * *bytes[2] + 8 * *bytes[3];

          *bytes[0] = *bytes[1] = *bytes[2] = *bytes[3] = TRUE;
          fresh |= (old ^ ((1 << LANES) - 1)) << i;
        }

      while (fresh != 0)
        aims[n_new++] = aims[first + ks_take_bit (&fresh)];
    }

  return n_new;
}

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

/* Like ks_search_offer() for each, but with no branches. */
static void
label_arrivals (const Run *self, const Arrival *restrict arrivals, int n_arrivals)
{
  KsSearch *search = self->search;
  KsLabel *restrict labels = search->labels;
  const KsLabel from = self->label;
  int *restrict end = search->queue + search->length;
  int *restrict waiting = search->waiting;

  for (int i = 0; i < n_arrivals; i++)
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

static void
make_plain_moves (const Run *self, int *aims, int n_aims)
{
  Arrival arrivals[BATCH_AIMS + KS_MAX_MOVES];
  int n_new = keep_new_aims (self->search->tried, aims, n_aims);

  for (int i = 0; i < n_new; i++)
    {
      arrivals[i] = enter (&self->search->table, aims[i]);
      __builtin_prefetch (&self->search->labels[arrivals[i].state]);
    }
  label_arrivals (self, arrivals, n_new);
}

/* Makes the moves of the states from @head to @last in the queue. Returns FALSE to end the search.
 */
static gboolean
expand (const Run *self, int head, int last)
{
  KsSearch *search = self->search;
  int aims[BATCH_AIMS + KS_MAX_MOVES];
  int *end = aims;

  for (; head < last; head++)
    {
      int state = search->queue[head];
      KsMovingPiece piece = ks_move_table_get_piece (&search->table, state);
      gboolean is_won = ks_move_table_is_won (&search->table, piece);

      if ((is_won && self->stops_at_goal) || ks_scratch_board_should_stop (search->board, head))
        return FALSE;
      if (is_won)
        continue;

      end = list_aims (self, state, piece, end);
      if (self->forms[piece.form].others != 0)
        make_other_moves (self, piece);
      if (end - aims >= BATCH_AIMS)
        {
          make_plain_moves (self, aims, (int) (end - aims));
          end = aims;
        }
    }

  make_plain_moves (self, aims, (int) (end - aims));
  return TRUE;
}

void
ks_search_go_forward (KsSearch *self, gboolean stops_at_goal)
{
  Run run = { .search = self, .stops_at_goal = stops_at_goal, .label = KS_LABEL_MOVE };

  for (int form = 0; form < self->board->rules->n_forms; form++)
    sort_moves (&run, form);
  self->tried[NO_AIM] = TRUE;

  for (int head = 0, last; head < self->length || self->waiting < self->queue_end; head = last)
    {
      last = self->length;
      if (!expand (&run, head, last))
        break;

      run.label += KS_LABEL_MOVE;
      ks_search_queue_waiting (self, ks_label_get_moves (run.label));
    }

  self->board->work += self->length;
}
