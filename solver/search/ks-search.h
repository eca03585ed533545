/* The general search: the fewest moves between one end of a scratch board and every state, under
 * any rules. It never assumes that a move can be taken back. After its first run it allocates
 * nothing for a small board, so the generator and Improve can run it on very many.
 *
 * It is Dijkstra's algorithm, one distance at a time. Most moves cost 1, and their states go
 * straight to the queue. The others wait in a list, which is looked through once for each distance.
 *
 * The game ends when it is won, so no way leads through such a state; a board whose goal is
 * KS_NO_CELL has none. On a board that ks_move_table_update() refuses, nothing is reached. */

#pragma once

#include "solver/search/ks-state-moves.h"

#define KS_NO_ROUTE (-1)

/* How a state is reached: KS_LABEL_MOVE * (1 + the fewest moves) and these flags, or 0. */
typedef guint32 KsLabel;
enum
{
  KS_LABEL_MANY_WAYS = 1,   /* by more than one shortest way */
  KS_LABEL_NO_SPECIALS = 2, /* by a shortest way that enters no special square */
  KS_LABEL_MOVE = 4,
};

typedef struct
{
  KsScratchBoard *board;
  KsMoveTable table;

  KsLabel *labels; /* by state, with the board's margin on both sides */
  int *queue;      /* the states reached, nearest first; but see ks_search_run_with_flags() */
  int length;
  gboolean is_filtered; /* Every state reached is on an optimal route. */

  /* Private. */
  int *waiting; /* the first of them. They grow from the far end of the queue's room. */
  int *queue_end;
  guint8 *
      tried; /* by state, from -1: a plain move from that layer has aimed there, so no other need */
  guint32 *marks; /* or NULL; see ks-state-moves.h */
  KsStateMove *moves;
  int n_states; /* that there is room for */
} KsSearch;

/* Borrows @board. */
KsSearch *ks_search_new (KsScratchBoard *board);
void ks_search_free (KsSearch *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (KsSearch, ks_search_free)

/* Frees all but the labels. The search may still run again. */
void ks_search_keep_only_labels (KsSearch *self);

/* Labels all that can be reached from the start. The labels' flags are meaningless. */
void ks_search_run (KsSearch *self);

/* The same until the game is won, from the start or from @position. Returns the fewest moves. Only
 * the labels of the states in the queue are then final. */
int ks_search_run_to_goal (KsSearch *self);
int ks_search_run_from (KsSearch *self, KsPosition position);

/* Labels each state with the fewest moves from there to the goal. */
void ks_search_run_backward (KsSearch *self);

/* Whether a move from @state is on an optimal route. */
typedef gboolean (*KsMoveFilter) (const KsSearch *search, int state, KsStateMove move,
                                  const void *data);

/* Like ks_search_run(), with only those moves. */
void ks_search_run_filtered (KsSearch *self, KsMoveFilter filter, const void *data);

/* Like ks_search_run(), but slower, and with flags. Under the built-in rules, a state that takes
 * two turns to enter is in the queue twice, first as ~state. The generator's seeds depend on that
 * order. */
void ks_search_run_with_flags (KsSearch *self);

/* ks_search_run_with_flags() on a board that has changed since @former ran, though not within
 * @moves of the start. Gives up, with FALSE, on a state that is now over @max_gain moves nearer.
 * Only for built-in rules without shots. */
gboolean ks_search_rerun (KsSearch *self, const KsSearch *former, int moves, int max_gain);

/* The fewest moves to @cell with every star collected. */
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

/* Whether @move, which leads from the state @from to @to, ends a shortest way there. */
static inline gboolean
ks_search_is_shortest (const KsSearch *self, int from, int to, KsStateMove move)
{
  return self->labels[from] != 0 && ks_label_get_moves (self->labels[from]) + move.cost ==
                                        ks_label_get_moves (self->labels[to]);
}
