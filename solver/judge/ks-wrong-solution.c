/* A breadth-first search as a contestant writes it, with a place for each fault. */

#include "solver/judge/ks-wrong-solution.h"

#include "solver/search/ks-solve.h"

typedef struct
{
  KsPosition position;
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
  KsSquare square = visit.position.square;
  guint8 *seen = &self->seen[(gsize) square.row * self->board->columns + square.column];
  guint8 bit = has_fault (self, KS_FAULT_FORGETS_FORM) ? 1 : 1 << visit.position.form;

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
  KsSquare to = ks_square_add (from->position.square, offset);
  KsPassage passage;
  gboolean shoots;

  if (has_fault (self, KS_FAULT_WRAPS_ROWS) && !ks_board_has_square (board, to))
    {
      int index = to.row * board->columns + to.column;

      to = (KsSquare){ index / board->columns, index % board->columns };
    }
  if (!ks_board_has_square (board, to) || (has_fault (self, KS_FAULT_NEVER_RETREATS) &&
                                           retreats (from->position.square, to, board->goal)))
    return;

  passage = self->passages[ks_board_get (board, to)];
  shoots = passage == KS_PASSAGE_NEEDS_SHOT;
  if (passage != KS_PASSAGE_BLOCKED)
    enqueue (self, (Visit){ ks_position_at (to, get_next_form (self, from->position.form, passage)),
                            from->moves + 1 + shoots,
                            shoots && !has_fault (self, KS_FAULT_PLAIN_QUEUE) });
}

static void
try_moves (Search *self, const Visit *from, int first, gboolean is_clockwise)
{
  const KsFormInfo *form = &self->board->rules->forms[from->position.form];
  int move = first % form->n_moves;

  for (int i = 0; i < form->n_moves; i++)
    {
      try_move (self, from, form->moves[move]);
      move += is_clockwise ? 1 : form->n_moves - 1;
      move -= move >= form->n_moves ? form->n_moves : 0;
    }
  if (from->position.form > 0 && has_fault (self, KS_FAULT_STANDS_STILL))
    try_move (self, from, (KsOffset){ 0, 0 });
}

static int
solve_in_order (const KsBoard *board, const KsMistake *mistake, int first, gboolean is_clockwise)
{
  gsize n_squares = (gsize) board->rows * board->columns;
  g_autofree Visit *queue = g_new (Visit, n_squares * board->rules->n_forms * 2);
  g_autofree guint8 *seen = g_new0 (guint8, n_squares);
  Search self = { .board = board, .fault = mistake->fault, .end = queue, .seen = seen };

  for (int tile = 0; tile < board->rules->n_tiles; tile++)
    self.passages[tile] = get_passage (&self, tile, mistake->tile);

  enqueue (&self, (Visit){ .position = ks_board_get_start_position (board) });
  for (const Visit *head = queue; head < self.end; head++)
    {
      Visit visit = *head;

      if (ks_square_equal (visit.position.square, board->goal) &&
          (visit.position.form == 0 || !has_fault (&self, KS_FAULT_WINS_IN_FIRST_FORM)))
        return has_fault (&self, KS_FAULT_OVERFLOWS) ? visit.moves % (1 << mistake->bits)
                                                     : visit.moves;

      if (visit.waits)
        {
          visit.waits = FALSE;
          *self.end++ = visit;
        }
      else
        try_moves (&self, &visit, first, is_clockwise);
    }

  return has_fault (&self, KS_FAULT_ZERO_FOR_NO_ROUTE) ? 0 : KS_NO_ROUTE;
}

int
ks_wrong_solution_run (const KsBoard *board, const KsMistake *mistake)
{
  return solve_in_order (board, mistake, 0, TRUE);
}

gboolean
ks_wrong_solution_always_fails (const KsBoard *board, const KsMistake *mistake, int optimum)
{
  for (int first = 0; first < board->rules->forms[0].n_moves; first++)
    if (solve_in_order (board, mistake, first, TRUE) == optimum ||
        solve_in_order (board, mistake, first, FALSE) == optimum)
      return FALSE;

  return TRUE;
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
