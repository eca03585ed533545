/* A board that may be changed in place, laid out for the general search: one array of cells, with
 * blocked padding around it so that no move needs a bounds check. One thread at a time.
 *
 * A state is a position as one number: form * n_cells + cell. */

#pragma once

#include "solver/board/ks-board.h"

#include <gio/gio.h>

#define KS_TILE_PADDING KS_MAX_TILES

typedef struct
{
  KsTile *tiles; /* by cell */
  int start;     /* a cell, like the goal. The tiles of both are open. */
  int goal;

  gint64 work; /* grows with every state searched: a clock that is the same on all machines */
  GCancellable *cancellable; /* NULL, or borrowed. Once it is cancelled, results mean nothing. */

  /* Constant. */
  const KsRules *rules;
  int rows;
  int columns;
  int stride;
  int n_cells;
  int n_states;
  int steps[KS_MAX_FORMS][KS_MAX_MOVES]; /* the moves, as differences between cells */
} KsScratchBoard;

KsScratchBoard *ks_scratch_board_new (const KsBoard *board, GCancellable *cancellable);
void ks_scratch_board_free (KsScratchBoard *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (KsScratchBoard, ks_scratch_board_free)

/* The tiles as they are, under @rules. They must have one start and one goal among them. */
KsBoard *ks_scratch_board_to_board (const KsScratchBoard *self, const KsRules *rules);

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
ks_scratch_board_form_of (const KsScratchBoard *self, int state)
{
  G_STATIC_ASSERT (KS_MAX_FORMS == 2);

  return state >= self->n_cells;
}

static inline int
ks_scratch_board_cell_of (const KsScratchBoard *self, int state)
{
  return state - ks_scratch_board_form_of (self, state) * self->n_cells;
}

static inline int
ks_scratch_board_state (const KsScratchBoard *self, KsPosition position)
{
  return position.form * self->n_cells + ks_scratch_board_cell (self, position.square);
}

static inline KsPosition
ks_scratch_board_position (const KsScratchBoard *self, int state)
{
  return (KsPosition){ ks_scratch_board_square (self, ks_scratch_board_cell_of (self, state)),
                       ks_scratch_board_form_of (self, state) };
}

static inline int
ks_scratch_board_count_moves (const KsScratchBoard *self, int state)
{
  return self->rules->forms[ks_scratch_board_form_of (self, state)].n_moves;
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
  return (iteration & 0x3fff) == 0x3fff && ks_scratch_board_is_cancelled (self);
}
