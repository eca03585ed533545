#include "solver/search/ks-route-graph.h"

#include "solver/search/ks-state-sources.h"

#define FOUND (-1) /* the number of a state that is on a route, until it has its node */

KsRouteGraph *
ks_route_graph_new (void)
{
  return g_new0 (KsRouteGraph, 1);
}

void
ks_route_graph_free (KsRouteGraph *self)
{
  g_free (self->nodes);
  g_free (self->numbers);
  g_free (self);
}

static void
reset (KsRouteGraph *self, const KsSearch *search)
{
  while (self->n_nodes > 0)
    self->numbers[self->nodes[--self->n_nodes].state] = 0;

  if (search->table.n_states > self->state_room)
    {
      /* On a large board, most of its pages are never touched. */
      g_free (self->numbers);
      self->state_room = search->table.n_states;
      self->numbers = g_new0 (int, self->state_room);
    }

  self->search = search;
  self->moves = ks_search_get_moves (search, search->board->goal);
  self->n_routes = 0;
  self->n_links = 0;
}

static void
note_source (KsStateMove move, void *data)
{
  KsRouteGraph *self = data;

  if (ks_search_is_shortest (self->search, move.state, self->nodes[self->n_nodes - 1].state, move))
    self->numbers[move.state] = FOUND;
}

/* All the nodes that @state leads to must be there. */
static void
add_node (KsRouteGraph *self, int state)
{
  const KsSearch *search = self->search;
  int index = self->n_nodes++;
  int n_moves;
  guint64 n_routes;

  if (index == self->node_room)
    {
      self->node_room = MAX (2 * self->node_room, 64);
      self->nodes = g_renew (KsRouteNode, self->nodes, self->node_room);
    }
  self->nodes[index].state = state;
  self->numbers[state] = self->n_nodes;

  n_moves = ks_route_graph_list_moves (self, index, search->moves);
  n_routes = n_moves == 0;
  for (int i = 0; i < n_moves; i++)
    {
      int next = ks_route_graph_follow (self, index, search->moves[i]);

      if (next >= 0)
        {
          n_routes = MIN (n_routes + self->nodes[next].n_routes, KS_MAX_EXACT_ROUTES + 1);
          self->n_links++;
        }
    }
  self->nodes[index].n_routes = n_routes;

  if (!search->is_filtered)
    ks_state_sources_find (&search->table, state, NULL, note_source, self);
}

guint64
ks_route_graph_build (KsRouteGraph *self, const KsSearch *search)
{
  KsScratchBoard *board = search->board;

  reset (self, search);
  if (self->moves == KS_NO_ROUTE)
    return 0;

  for (int layer = search->table.first_winning_layer; layer < search->table.n_layers; layer++)
    if (ks_label_get_moves (search->labels[layer * board->n_cells + board->goal]) == self->moves)
      self->numbers[layer * board->n_cells + board->goal] = FOUND;

  for (int i = search->length - 1; i >= 0 && !ks_scratch_board_should_stop (board, i); i--)
    if (search->queue[i] >= 0 && (search->is_filtered || self->numbers[search->queue[i]] == FOUND))
      add_node (self, search->queue[i]);

  board->work += search->length / 8 + 4L * self->n_nodes;
  if (!ks_scratch_board_is_cancelled (board))
    self->n_routes = self->nodes[self->n_nodes - 1].n_routes;
  return self->n_routes;
}

/* Whether @other has each link from the node at @index. */
static gboolean
has_links (const KsRouteGraph *self, int index, const KsRouteGraph *other)
{
  int other_index = other->numbers[self->nodes[index].state] - 1;
  KsStateMove *moves = self->search->moves;
  KsStateMove *other_moves = other->search->moves;
  int n_moves = ks_route_graph_list_moves (self, index, moves);
  int n_other = other_index >= 0 ? ks_route_graph_list_moves (other, other_index, other_moves) : 0;

  for (int i = 0; i < n_moves; i++)
    if (ks_route_graph_follow (self, index, moves[i]) >= 0)
      {
        int found = 0;

        while (found < n_other && other_moves[found].state != moves[i].state)
          found++;
        if (found == n_other || ks_route_graph_follow (other, other_index, other_moves[found]) < 0)
          return FALSE;
      }

  return TRUE;
}

gboolean
ks_route_graph_equal (const KsRouteGraph *a, const KsRouteGraph *b)
{
  if (a->moves != b->moves || a->n_links != b->n_links)
    return FALSE;

  for (int index = 0; index < a->n_nodes; index++)
    if (ks_scratch_board_should_stop (a->search->board, index) || !has_links (a, index, b))
      return FALSE;

  return TRUE;
}
