/* A board to try changes on: a mutable grid with the scratch space to measure it, for searches that
 * go through very many boards. Measuring a small one allocates nothing. One thread at a time.
 *
 * A cell is the index of a square in the padded grid. A position is form * n_cells + cell. */

#pragma once

#include "solver/search/ks-solve.h"

#define KS_SCRATCH_BOARD_EDGE KS_MAX_TILES /* the tile of the padding, which is blocked */

/* mantissa * 2^exponent, since the chance of playing a long route is too small for fixed point. */
typedef struct
{
  guint32 mantissa;
  gint32 exponent;
} KsChance;

typedef struct
{
  /* To change at will. The start and the goal are two cells whose tiles are open. */
  KsTile *tiles;
  int start;
  int goal;

  /* Set by ks_scratch_board_solve(). */
  int moves;         /* or KS_NO_ROUTE */
  int farthest;      /* the most moves that any position is from the start */
  int farthest_cell; /* where that is */
  int *levels;       /* by position: 1 + the moves from the start, or 0 */
  int *order;        /* the positions reached, nearest first; ~position while one is being shot */
  int n_order;

  /* Set by ks_scratch_board_count_routes(). */
  guint32 routes;   /* optimal ones, up to G_MAXUINT32 */
  gint64 links;     /* the different moves that they are made of */
  guint32 *ways_on; /* by position: like the routes, from there on; 0 off the optimal routes */

  gint64 work; /* grows with every position searched: a clock that is the same on all machines */
  GCancellable *cancellable; /* NULL, or borrowed. Once it is cancelled, results mean nothing. */

  /* Constant. */
  const KsRules *rules;
  int rows;
  int columns;
  int stride;
  int n_cells;
  int n_positions;
  int steps[KS_MAX_FORMS][KS_MAX_MOVES]; /* the moves, as differences between cells */
  guint8 passages[KS_MAX_TILES + 1];

  KsChance *chances; /* the scratch space of ks_difficulty_score() */
} KsScratchBoard;

/* A copy of a complete board. */
KsScratchBoard *ks_scratch_board_new (const KsBoard *board);
void ks_scratch_board_free (KsScratchBoard *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (KsScratchBoard, ks_scratch_board_free)

/* The tiles as they are, which must have one start and one goal among them. */
KsBoard *ks_scratch_board_to_board (const KsScratchBoard *self);

/* Returns the optimum. */
int ks_scratch_board_solve (KsScratchBoard *self);

/* The optimum if the special squares were plain. Overwrites the levels and the order. */
int ks_scratch_board_solve_plain (KsScratchBoard *self);

/* After ks_scratch_board_solve(). Returns the number of optimal routes. */
guint32 ks_scratch_board_count_routes (KsScratchBoard *self);

/* ks_scratch_board_solve() and ks_scratch_board_count_routes() in one, and far quicker on a large
 * board. It leaves the farthest position unset, and may leave out those that are off the optimal
 * routes. */
guint32 ks_scratch_board_find_routes (KsScratchBoard *self);

/* After ks_scratch_board_solve(): lists the positions from which a shortest way leads into
 * @position, which must have been reached, and returns their number. */
int ks_scratch_board_list_sources (const KsScratchBoard *self, int position,
                                   int sources[KS_MAX_MOVES]);

static inline int
ks_scratch_board_cell (const KsScratchBoard *self, KsSquare square)
{
  return (square.row + KS_MAX_REACH) * self->stride + square.column + KS_MAX_REACH;
}

static inline KsSquare
ks_scratch_board_square (const KsScratchBoard *self, int cell)
{
  return (KsSquare){ cell / self->stride - KS_MAX_REACH, cell % self->stride - KS_MAX_REACH };
}

static inline int
ks_scratch_board_form_of (const KsScratchBoard *self, int position)
{
  return position >= self->n_cells;
}

static inline int
ks_scratch_board_cell_of (const KsScratchBoard *self, int position)
{
  return position - ks_scratch_board_form_of (self, position) * self->n_cells;
}

static inline KsPassage
ks_scratch_board_passage (const KsScratchBoard *self, int cell)
{
  return self->passages[self->tiles[cell]];
}

/* For loops over positions, which ask the cancellable only now and then. */
static inline gboolean
ks_scratch_board_should_stop (const KsScratchBoard *self, int iteration)
{
  return (iteration & 0x3fff) == 0x3fff && g_cancellable_is_cancelled (self->cancellable);
}
