/* All the optimal routes of a scratch board, as the states on them and the moves between those. It
 * counts the routes, and every other figure about them is one more pass over its nodes. */

#pragma once

#include "solver/search/ks-search.h"

/* JSON readers lose larger numbers. Counts stop at one more than this. */
#define KS_MAX_EXACT_ROUTES (G_GUINT64_CONSTANT (1) << 53)

typedef struct
{
  int state;
  guint64 n_routes; /* from here on */
} KsRouteNode;

typedef struct
{
  const KsSearch *search;
  int moves;        /* the optimum, or KS_NO_ROUTE */
  guint64 n_routes; /* 0 if it was cancelled */
  gint64 n_links;   /* the different moves that the routes are made of */

  KsRouteNode *nodes; /* Each follows all that it leads to, so the start is the last. */
  int n_nodes;
  int *numbers; /* by state: 1 + the index of its node, or 0 */

  /* Private. */
  int node_room;
  int state_room;
} KsRouteGraph;

KsRouteGraph *ks_route_graph_new (void);
void ks_route_graph_free (KsRouteGraph *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (KsRouteGraph, ks_route_graph_free)

/* Takes the routes from a @search that has run forward, at least as far as the board's goal. The
 * graph holds while neither changes. Returns the number of routes. */
guint64 ks_route_graph_build (KsRouteGraph *self, const KsSearch *search);

/* Whether both have the same routes. Their boards must have the same shape and the same stars. */
gboolean ks_route_graph_equal (const KsRouteGraph *a, const KsRouteGraph *b);

/* Fills @moves with all that the node at @index has, optimal or not, like ks_state_moves_list(). A
 * node that wins has none. */
static inline int
ks_route_graph_list_moves (const KsRouteGraph *self, int index, KsStateMove *moves)
{
  return ks_state_moves_list (&self->search->table, self->nodes[index].state, moves);
}

/* The index of the node that a @move of the node at @index leads to, or -1 if it is not optimal. */
static inline int
ks_route_graph_follow (const KsRouteGraph *self, int index, KsStateMove move)
{
  return self->numbers[move.state] > 0 &&
                 ks_search_is_shortest (self->search, self->nodes[index].state, move.state, move)
             ? self->numbers[move.state] - 1
             : -1;
}
