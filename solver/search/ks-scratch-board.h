/* A board that may be changed in place, laid out for the general search: one array of cells, with
 * blocked padding so that no leap needs a bounds check. One thread at a time.
 *
 * Each row has its padding on the left, which also serves the row above on the right. The padding
 * above and below is a margin outside the cells, so that it does not multiply the states.
 *
 * A state is a position as one number: layer * n_cells + cell. The layer is all but the square, in
 * digits of mixed bases. From the lowest they are the form, each item, and the stars collected. */

#pragma once

#include "solver/board/ks-board.h"

#include <gio/gio.h>

#define KS_TILE_PADDING KS_MAX_TILES
#define KS_NO_CELL 0 /* It is in the padding. */

typedef struct
{
  KsTile *tiles; /* by cell, from -margin to n_cells + margin */
  int start;     /* a cell, like the goal */
  int goal;

  gint64 work; /* grows with every state searched: a clock that is the same on all machines */
  GCancellable *cancellable; /* NULL, or borrowed. Once it is cancelled, results mean nothing. */

  /* Constant. */
  const KsRules *rules;
  int rows;
  int columns;
  int stride;
  int n_cells;
  int margin;
  int poll_mask;            /* 0 where one state's rides and skids can take long */
  int *steps[KS_MAX_FORMS]; /* the single leaps, as differences between cells */
} KsScratchBoard;

KsScratchBoard *ks_scratch_board_new (const KsBoard *board, GCancellable *cancellable);
void ks_scratch_board_free (KsScratchBoard *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (KsScratchBoard, ks_scratch_board_free)

/* The tiles as they are, under @rules. They may have no more than one start and one goal. */
KsBoard *ks_scratch_board_to_board (const KsScratchBoard *self, const KsRules *rules);

static inline int
ks_scratch_board_cell (const KsScratchBoard *self, KsSquare square)
{
  return (square.row + 1) * self->stride - self->columns + square.column;
}

static inline KsSquare
ks_scratch_board_square (const KsScratchBoard *self, int cell)
{
  return (KsSquare){ cell / self->stride, cell % self->stride - (self->stride - self->columns) };
}

static inline int
ks_scratch_board_cell_of (const KsScratchBoard *self, int state)
{
  return state % self->n_cells;
}

static inline int
ks_scratch_board_form_of (const KsScratchBoard *self, int state)
{
  return state / self->n_cells % self->rules->n_forms;
}

/* The square of the distance from @cell to the goal, as the crow flies. */
static inline int
ks_scratch_board_measure_to_goal (const KsScratchBoard *self, int cell)
{
  return ks_square_distance_squared (ks_scratch_board_square (self, cell),
                                     ks_scratch_board_square (self, self->goal));
}

static inline gboolean
ks_scratch_board_is_cancelled (const KsScratchBoard *self)
{
  return g_cancellable_is_cancelled (self->cancellable);
}

/* For loops over states, which ask the cancellable only now and then. */
static inline gboolean
ks_scratch_board_should_stop (const KsScratchBoard *self, int iteration)
{
  return (iteration & self->poll_mask) == self->poll_mask && ks_scratch_board_is_cancelled (self);
}
