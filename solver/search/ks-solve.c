#include "solver/search/ks-solve.h"

#include "solver/search/kernel/ks-kernel.h"
#include "solver/search/ks-state-sources.h"

typedef struct
{
  const KsSearch *search;
  int state;
  KsStateMove last_move; /* of a shortest way there; it costs 0 until one is found */
} Arrival;

static void
note_source (KsStateMove move, void *data)
{
  Arrival *arrival = data;

  if (arrival->last_move.cost == 0 &&
      ks_search_is_shortest (arrival->search, move.state, arrival->state, move))
    arrival->last_move = move;
}

/* The moves of an optimal route, as KsStateMove, from the last to the first. */
static GArray *
retrace (const KsSearch *search, int moves)
{
  const KsScratchBoard *board = search->board;
  GArray *way = g_array_new (FALSE, FALSE, sizeof (KsStateMove));
  int state = search->table.first_winning_layer * board->n_cells + board->goal;

  while (ks_label_get_moves (search->labels[state]) != moves)
    state += board->n_cells;

  while (ks_label_get_moves (search->labels[state]) > 0 &&
         !ks_scratch_board_should_stop (board, (int) way->len))
    {
      Arrival arrival = { .search = search, .state = state };

      ks_state_sources_find (&search->table, state, NULL, note_source, &arrival);
      g_assert (arrival.last_move.cost > 0);
      g_array_append_val (way, arrival.last_move);
      state = arrival.last_move.state;
    }

  return way;
}

static KsRoute *
build_route (const KsBoard *board, KsPosition position, const GArray *way)
{
  KsRouteBuilder *builder = ks_route_builder_new (board, position);

  for (guint i = way->len; i > 0; i--)
    {
      KsStateMove move = g_array_index (way, KsStateMove, i - 1);

      if (board->rules->can_fire && move.cost > 1)
        ks_route_builder_fire (builder, move.move, 1);
      ks_route_builder_move (builder, move.move, move.leaps);
    }

  return ks_route_builder_end (builder);
}

/* Gives a route too, if there is one and @route is not NULL. */
static int
solve_generally (const KsBoard *board, KsPosition position, KsRoute **route,
                 GCancellable *cancellable)
{
  g_autoptr (KsScratchBoard) scratch = ks_scratch_board_new (board, cancellable);
  g_autoptr (KsSearch) search = ks_search_new (scratch);
  g_autoptr (GArray) way = NULL;
  int moves = ks_search_run_from (search, position);

  /* A search that stopped early may have reached the goal by a longer way. */
  if (g_cancellable_is_cancelled (cancellable))
    return KS_NO_ROUTE;
  if (route == NULL || moves == KS_NO_ROUTE)
    return moves;

  way = retrace (search, moves);
  if (!g_cancellable_is_cancelled (cancellable))
    *route = build_route (board, position, way);

  return moves;
}

int
ks_solve_moves (const KsBoard *board, KsPosition position, GCancellable *cancellable)
{
  return ks_kernel_fits (board->rules) ? ks_kernel_solve_moves (board, position, cancellable)
                                       : solve_generally (board, position, NULL, cancellable);
}

KsRoute *
ks_solve_route (const KsBoard *board, KsPosition position, GCancellable *cancellable)
{
  KsRoute *route = NULL;

  if (ks_kernel_fits (board->rules))
    return ks_kernel_solve_route (board, position, cancellable);

  solve_generally (board, position, &route, cancellable);
  return route;
}

int
ks_solve_par (const KsBoard *board, KsRoute **route, GCancellable *cancellable)
{
  KsPosition position = ks_board_get_start_position (board);

  if (route == NULL)
    return ks_solve_moves (board, position, cancellable);

  *route = ks_solve_route (board, position, cancellable);

  return *route != NULL ? ks_route_get_moves (*route) : KS_NO_ROUTE;
}

int
ks_solve_without_words (const KsBoard *board, guint32 tiles, GCancellable *cancellable)
{
  KsRules rules;
  g_autoptr (KsBoard) copy =
      ks_board_with_rules (board, ks_rules_without_words (board->rules, tiles, &rules));

  return ks_solve_par (copy, NULL, cancellable);
}
