#include "solver/search/ks-route-graph.h"

KsRouteGraph *
ks_route_graph_new (const KsScratchBoard *board)
{
  KsRouteGraph *self = g_new0 (KsRouteGraph, 1);

  /* On a large board, most of their pages are never touched. */
  self->nodes = g_new (KsRouteNode, board->n_states);
  self->numbers = g_new0 (int, board->n_states);

  return self;
}

void
ks_route_graph_free (KsRouteGraph *self)
{
  g_free (self->nodes);
  g_free (self->numbers);
  g_free (self);
}

static void
add_node (KsRouteGraph *self, KsRouteNode node)
{
  self->nodes[self->n_nodes++] = node;
  self->numbers[node.state] = self->n_nodes;
}

/* Adds @state, which is @distance from the start, if a shortest way leads from it to a node. */
static void
visit (KsRouteGraph *self, int state, int distance)
{
  const KsSearch *search = self->search;
  int n_moves = ks_scratch_board_count_moves (search->board, state);
  KsRouteNode node = { .state = state };

  for (int move = 0; move < n_moves; move++)
    {
      int next;
      int cost = ks_search_step (search, state, move, &next);

      if (self->numbers[next] > 0 && cost > 0 &&
          ks_label_get_moves (search->labels[next]) == distance + cost)
        {
          node.optimal_moves |= 1U << move;
          node.n_routes = MIN (node.n_routes + self->nodes[self->numbers[next] - 1].n_routes,
                               KS_MAX_EXACT_ROUTES + 1);
          self->n_links++;
        }
    }

  if (node.optimal_moves != 0)
    add_node (self, node);
}

guint64
ks_route_graph_build (KsRouteGraph *self, const KsSearch *search)
{
  KsScratchBoard *board = search->board;

  while (self->n_nodes > 0)
    self->numbers[self->nodes[--self->n_nodes].state] = 0;
  self->search = search;
  self->moves = ks_search_get_moves (search, board->goal);
  self->n_routes = 0;
  self->n_links = 0;
  if (self->moves == KS_NO_ROUTE)
    return 0;

  for (int state = board->goal; state < board->n_states; state += board->n_cells)
    if (ks_label_get_moves (search->labels[state]) == self->moves)
      add_node (self, (KsRouteNode){ state, .n_routes = 1 });

  for (int i = search->length - 1; i >= 0 && !ks_scratch_board_should_stop (board, i); i--)
    {
      int state = search->queue[i];

      if (state >= 0 && ks_label_get_moves (search->labels[state]) < self->moves)
        visit (self, state, ks_label_get_moves (search->labels[state]));
    }

  board->work += search->length / 2 + self->n_nodes;
  if (!ks_scratch_board_is_cancelled (board))
    self->n_routes = self->nodes[self->n_nodes - 1].n_routes;
  return self->n_routes;
}
