/* Every position of a complete naive board with all its moves, and the figures that follow. */

#pragma once

#include "tests/support/ks-naive-board.h"

/* The shortest ways from the start to a position. Each figure is the fewest on any of them. */
typedef struct
{
  double count; /* exact up to 2^53 */
  int specials;
  int detours;
  int forks; /* of a position on an optimal route, counting itself */
} KsNaiveWays;

typedef struct
{
  const KsNaiveBoard *board;
  int first;
  int par; /* or KS_NAIVE_NONE, like the distances */
  KsNaiveWays routes;

  /* By position. */
  int *from_start;
  int *to_goal;
  KsNaiveWays *ways;
  guint *first_move; /* An index into the moves, with one more at the end. A win has no moves. */

  GArray *moves;  /* of KsNaiveMove */
  int *to_square; /* by square: the fewest moves from the start */
  int reachable;  /* squares */
} KsNaiveGraph;

/* Borrows @board. */
KsNaiveGraph *ks_naive_graph_new (const KsNaiveBoard *board);
void ks_naive_graph_free (KsNaiveGraph *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (KsNaiveGraph, ks_naive_graph_free)

/* Whether some optimal route has @position. */
gboolean ks_naive_graph_is_optimal (const KsNaiveGraph *self, int position);

/* Whether a shortest way from @position to a win begins with a move to @next. */
gboolean ks_naive_graph_leads_on (const KsNaiveGraph *self, int position, int next);

/* The square of the distance to the goal, as the crow flies. */
int ks_naive_graph_measure_flight (const KsNaiveGraph *self, int square);

static inline const KsNaiveMove *
ks_naive_graph_get_move (const KsNaiveGraph *self, guint index)
{
  return &g_array_index (self->moves, KsNaiveMove, index);
}
