/* A breadth-first search as a contestant writes it, with a place for each fault. */

#include "solver/judge/ks-wrong-solution.h"

#include "solver/search/ks-solve.h"

#define MAX_FORMS 2
#define MAX_MOVES 8
#define N_SHUFFLES 64
#define MAX_SHUFFLED_SQUARES 2500

/* For each form, its moves as they are tried. */
typedef struct
{
  int moves[MAX_FORMS][MAX_MOVES];
} Order;

typedef struct
{
  KsSquare square;
  int form;
  int moves;
  gboolean waits; /* It cost a shot, so it goes through the queue twice. */
} Visit;

typedef struct
{
  const KsBoard *board;
  KsFault fault;
  KsPassage passages[KS_MAX_TILES];
  Visit *end;   /* of the queue */
  guint8 *seen; /* for each square, a bit for each form */
  int stride;   /* between its rows */
} Search;

static gboolean
has_fault (const Search *self, KsFault fault)
{
  return self->fault == fault;
}

static KsPassage
get_passage (const Search *self, int tile, int faulty_tile)
{
  if (tile == KS_TILE_START && has_fault (self, KS_FAULT_AVOIDS_START))
    return KS_PASSAGE_BLOCKED;
  if (tile == faulty_tile && has_fault (self, KS_FAULT_OPENS_TILE))
    return KS_PASSAGE_OPEN;
  if (tile == faulty_tile && has_fault (self, KS_FAULT_BLOCKS_TILE))
    return KS_PASSAGE_BLOCKED;
  if (tile == faulty_tile && has_fault (self, KS_FAULT_SHOOTS_TILE))
    return KS_PASSAGE_NEEDS_SHOT;

  return self->board->rules->tiles[tile].passage;
}

static int
get_next_form (const Search *self, int form, KsPassage passage)
{
  gboolean transforms = passage == KS_PASSAGE_TRANSFORMS;

  if (has_fault (self, KS_FAULT_TRANSFORMS_BRIEFLY))
    return transforms;
  if (has_fault (self, KS_FAULT_TRANSFORMS_ONCE))
    return form | transforms;

  return form ^ transforms;
}

static inline void
enqueue (Search *self, Visit visit)
{
  KsSquare square = visit.square;
  guint8 *seen = &self->seen[(gsize) square.row * self->stride + square.column];
  guint8 bit = has_fault (self, KS_FAULT_FORGETS_FORM) ? 1 : 1 << visit.form;

  if ((*seen & bit) == 0)
    *self->end++ = visit;
  *seen |= bit;
}

static gboolean
retreats (KsSquare from, KsSquare to, KsSquare goal)
{
  return ABS (to.row - goal.row) > ABS (from.row - goal.row) ||
         ABS (to.column - goal.column) > ABS (from.column - goal.column);
}

static inline void
try_move (Search *self, const Visit *from, KsOffset offset)
{
  const KsBoard *board = self->board;
  KsSquare to = ks_square_add (from->square, offset);
  KsPassage passage;
  gboolean shoots;

  if (has_fault (self, KS_FAULT_WRAPS_ROWS) && !ks_board_has_square (board, to))
    {
      int index = to.row * board->columns + to.column;

      to = (KsSquare){ index / board->columns, index % board->columns };
    }
  if (!ks_board_has_square (board, to) ||
      (has_fault (self, KS_FAULT_NEVER_RETREATS) && retreats (from->square, to, board->goal)))
    return;

  passage = self->passages[ks_board_get (board, to)];
  shoots = passage == KS_PASSAGE_NEEDS_SHOT;
  if (passage != KS_PASSAGE_BLOCKED)
    enqueue (self, (Visit){ to, get_next_form (self, from->form, passage), from->moves + 1 + shoots,
                            shoots && !has_fault (self, KS_FAULT_PLAIN_QUEUE) });
}

static void
try_moves (Search *self, const Visit *from, const Order *order)
{
  const KsFormInfo *form = &self->board->rules->forms[from->form];

  for (int i = 0; i < form->n_moves; i++)
    try_move (self, from, form->moves[order->moves[from->form][i]]);
  if (from->form > 0 && has_fault (self, KS_FAULT_STANDS_STILL))
    try_move (self, from, (KsOffset){ 0, 0 });
}

static Order
go_round (const KsRules *rules, int first, gboolean is_clockwise)
{
  Order order = { 0 };

  for (int form = 0; form < rules->n_forms; form++)
    for (int i = 0, count = rules->forms[form].n_moves; i < count; i++)
      order.moves[form][i] = (first + (is_clockwise ? i : count - i)) % count;

  return order;
}

static Order
shuffle (const KsRules *rules, GRand *rand)
{
  Order order = { 0 };

  for (int form = 0; form < rules->n_forms; form++)
    for (int i = 0; i < rules->forms[form].n_moves; i++)
      {
        int other = g_rand_int_range (rand, 0, i + 1);

        order.moves[form][i] = order.moves[form][other];
        order.moves[form][other] = i;
      }

  return order;
}

static void
set_out (Search *self, const KsMistake *mistake)
{
  KsSquare from = mistake->goes_backwards ? self->board->goal : self->board->start;

  if (has_fault (self, KS_FAULT_TRUNCATES_START))
    from = (KsSquare){ from.row % (1 << mistake->bits), from.column % (1 << mistake->bits) };

  enqueue (self, (Visit){ .square = from, .form = 0 });
  if (has_fault (self, KS_FAULT_STARTS_IN_ANY_FORM))
    enqueue (self, (Visit){ .square = from, .form = 1 });
}

static int
spoil_answer (const KsMistake *mistake, int moves)
{
  if (mistake->fault == KS_FAULT_OVERFLOWS)
    return moves % (1 << mistake->bits);

  return mistake->fault == KS_FAULT_GIVES_UP && moves >= mistake->limit ? KS_NO_ROUTE : moves;
}

/* @seen has a row of @stride marks for each of the board's. */
static int
search (const KsBoard *board, const KsMistake *mistake, Order order, guint8 *seen, int stride)
{
  gsize n_squares = (gsize) board->rows * board->columns;
  g_autofree Visit *queue = g_new (Visit, n_squares * board->rules->n_forms * 2);
  Search self = { .board = board, .fault = mistake->fault, .end = queue, .stride = stride };
  KsSquare end = mistake->goes_backwards ? board->start : board->goal;

  self.seen = seen;
  for (int tile = 0; tile < board->rules->n_tiles; tile++)
    self.passages[tile] = get_passage (&self, tile, mistake->tile);

  set_out (&self, mistake);
  for (const Visit *head = queue; head < self.end; head++)
    {
      Visit visit = *head;

      if (ks_square_equal (visit.square, end) &&
          (visit.form == 0 || !has_fault (&self, KS_FAULT_WINS_IN_FIRST_FORM)))
        return spoil_answer (mistake, visit.moves);

      if (visit.waits)
        {
          visit.waits = FALSE;
          *self.end++ = visit;
        }
      else
        try_moves (&self, &visit, &order);
    }

  return has_fault (&self, KS_FAULT_ZERO_FOR_NO_ROUTE) ? 0 : KS_NO_ROUTE;
}

static int
solve_in_order (const KsBoard *board, const KsMistake *mistake, Order order)
{
  g_autofree guint8 *seen = g_new0 (guint8, (gsize) board->rows * board->columns);

  return search (board, mistake, order, seen, board->columns);
}

int
ks_wrong_solution_run (const KsBoard *board, const KsMistake *mistake)
{
  return solve_in_order (board, mistake, go_round (board->rules, 0, TRUE));
}

gboolean
ks_wrong_solution_fails_input (const KsPack *boards, const KsMistake *mistake)
{
  const KsRules *rules = ks_pack_get (boards, 0)->board->rules;
  int side = rules->judge.max_side;
  g_autofree guint8 *kept = g_new0 (guint8, (gsize) side * side);

  if (mistake->fault == KS_FAULT_READS_ONE_BOARD)
    return ks_pack_count (boards) > 1;

  for (guint i = 0; i < ks_pack_count (boards); i++)
    {
      const KsBoard *board = ks_pack_get (boards, i)->board;
      int answer = mistake->fault == KS_FAULT_KEEPS_MARKS
                       ? search (board, mistake, go_round (rules, 0, TRUE), kept, side)
                       : ks_wrong_solution_run (board, mistake);

      if (answer != ks_solve_par (board, NULL, NULL))
        return TRUE;
      for (int row = 0; mistake->fault == KS_FAULT_KEEPS_MARKS && row < mistake->limit; row++)
        memset (kept + (gsize) row * side, 0, mistake->limit);
    }

  return FALSE;
}

static gboolean
answers_going_round (const KsBoard *board, const KsMistake *mistake, int answer)
{
  for (int first = 0; first < board->rules->forms[0].n_moves; first++)
    if (solve_in_order (board, mistake, go_round (board->rules, first, TRUE)) == answer ||
        solve_in_order (board, mistake, go_round (board->rules, first, FALSE)) == answer)
      return TRUE;

  return FALSE;
}

gboolean
ks_wrong_solution_may_answer (const KsBoard *board, const KsMistake *mistake, int answer)
{
  g_autoptr (GRand) rand = NULL;

  /* No other fault makes the order matter. */
  if (mistake->fault != KS_FAULT_FORGETS_FORM && mistake->fault != KS_FAULT_PLAIN_QUEUE)
    return ks_wrong_solution_run (board, mistake) == answer;
  if (answers_going_round (board, mistake, answer))
    return TRUE;

  rand = g_rand_new_with_seed (0);
  for (int i = 0; i < N_SHUFFLES && board->rows * board->columns <= MAX_SHUFFLED_SQUARES; i++)
    if (solve_in_order (board, mistake, shuffle (board->rules, rand)) == answer)
      return TRUE;

  return FALSE;
}

gboolean
ks_wrong_solution_always_fails (const KsBoard *board, const KsMistake *mistake, int optimum)
{
  return !answers_going_round (board, mistake, optimum);
}

GStrv
ks_wrong_solution_list_caught (const KsBoard *board, int optimum, GCancellable *cancellable)
{
  const KsJudge *judge = &board->rules->judge;
  g_autoptr (GStrvBuilder) ids = g_strv_builder_new ();

  if (board->rows * board->columns > judge->max_side * judge->max_side)
    return NULL;

  for (int i = 0; i < judge->n_mistakes && !g_cancellable_is_cancelled (cancellable); i++)
    if (ks_wrong_solution_run (board, &judge->mistakes[i]) != optimum)
      g_strv_builder_add (ids, judge->mistakes[i].id);

  return g_strv_builder_end (ids);
}
