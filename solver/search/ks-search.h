/* The general search: the fewest moves between one end of a scratch board and every state, under
 * any rules. It never assumes that a move can be taken back. Once made, it allocates nothing for
 * a small board, so the generator and Improve can run it on very many.
 *
 * It is Dijkstra's algorithm with one queue, in which a state that costs two turns to enter goes
 * round twice. The seeds of the generator depend on the order of that queue. A state has one
 * form that leads into it, and its tile costs the same from every side. */

#pragma once

#include "solver/search/ks-scratch-board.h"

#define KS_NO_ROUTE (-1)
#define KS_NO_CELL 0 /* It is in the padding. */

/* How a state is reached: KS_LABEL_MOVE * (1 + the fewest moves) and these flags, or 0. */
typedef guint32 KsLabel;
enum
{
  KS_LABEL_MANY_WAYS = 1,   /* by more than one shortest way */
  KS_LABEL_NO_SPECIALS = 2, /* by a shortest way that enters no special square */
  KS_LABEL_MOVE = 4,
};

/* ks_passage_enter() for one form and tile, in the terms of states and labels. */
typedef struct
{
  int first_state; /* of the form after */
  KsLabel cost;    /* KS_LABEL_MOVE for each turn; 0 if it is blocked */
  KsLabel kept;    /* the bits of a label that last; 0 if it is blocked */
  int waits;       /* all bits set if it takes two turns */
} KsTransition;

typedef struct
{
  KsScratchBoard *board;
  const KsRules *rules;
  KsTransition transitions[KS_MAX_FORMS][KS_TILE_PADDING + 1];

  KsLabel *labels; /* by state */
  int *queue;      /* the states reached, nearest first; ~state for the turn that one waits */
  int length;

  /* By form * n_cells + cell: a move in that form has been tried there, so no other need be. */
  guint8 *tried;
} KsSearch;

/* Borrows @board. @rules are its own, or others with the same moves. */
KsSearch *ks_search_new (KsScratchBoard *board, const KsRules *rules);
void ks_search_free (KsSearch *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (KsSearch, ks_search_free)

/* Labels all that can be reached from the state @first. The game ends on the goal, so no way leads
 * through it; a board whose goal is KS_NO_CELL has none. */
void ks_search_run (KsSearch *self, int first);

/* The same until the goal is reached. Returns the fewest moves to it. */
int ks_search_run_to_goal (KsSearch *self, int first);

/* Like ks_search_run(), which is quicker but leaves the labels' flags meaningless. */
void ks_search_run_with_flags (KsSearch *self, int first);

/* Labels each state with the fewest moves from there to the goal. */
void ks_search_run_backward (KsSearch *self);

/* ks_search_run_with_flags() on a board that has changed since @former ran, though not within
 * @moves of the start. Gives up, with FALSE, on a state that is now over @max_gain moves nearer. No
 * tile may take two turns. */
gboolean ks_search_rerun (KsSearch *self, const KsSearch *former, int moves, int max_gain);

/* Forgets everything but the state @first, for a caller that leads the search itself with
 * ks_search_reach(). */
void ks_search_begin (KsSearch *self, int first);

/* Labels the state that @move leads to from @state, and queues it if it is new. */
void ks_search_reach (KsSearch *self, int state, int move);

/* The fewest moves to @cell in any form. */
int ks_search_get_moves (const KsSearch *self, int cell);

/* KS_NO_ROUTE for 0. */
static inline int
ks_label_get_moves (KsLabel label)
{
  return (int) (label / KS_LABEL_MOVE) - 1;
}

/* The state at @index in the queue, whether it waits there or not. */
static inline int
ks_search_get_state (const KsSearch *self, int index)
{
  return MAX (self->queue[index], ~self->queue[index]);
}

static inline gboolean
ks_search_is_blocked (const KsSearch *self, KsTile tile)
{
  return self->transitions[0][tile].cost == 0;
}

/* Gives the state that @move leads to from @state. Returns its cost, or 0 if it is blocked. */
static inline int
ks_search_step (const KsSearch *self, int state, int move, int *next)
{
  const KsScratchBoard *board = self->board;
  int form = ks_scratch_board_form_of (board, state);
  int cell = ks_scratch_board_cell_of (board, state) + board->steps[form][move];
  const KsTransition *transition = &self->transitions[form][board->tiles[cell]];

  *next = transition->first_state + cell;
  return (int) (transition->cost / KS_LABEL_MOVE);
}

/* Removes the lowest from a set of moves, a bit for each, and returns it. */
static inline int
ks_take_move (guint *moves)
{
  int move = __builtin_ctz (*moves);

  *moves &= *moves - 1;
  return move;
}
