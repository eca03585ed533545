#include "solver/analysis/ks-facts.h"

#include "solver/analysis/ks-distances.h"
#include "solver/analysis/ks-route-count.h"

static void
solve_without_specials (const KsBoard *board, KsFacts *facts, GCancellable *cancellable)
{
  KsBoardBuilder *builder = ks_board_builder_new_from (board);
  g_autoptr (KsBoard) plain = NULL;

  for (int row = 0; row < board->rows; row++)
    {
      KsTile *tiles = ks_board_builder_edit_row (builder, row);

      for (int column = 0; column < board->columns; column++)
        if (tiles[column] == KS_TILE_SPECIAL)
          {
            tiles[column] = KS_TILE_PLAIN;
            facts->has_specials = TRUE;
          }
    }

  plain = ks_board_builder_end (builder);
  facts->moves_plain = ks_solve_par (plain, NULL, cancellable);
}

/* Of squares equally near the goal, the one that takes the fewest moves counts as the nearest. */
static void
measure_reach (const KsBoard *board, KsFacts *facts, GCancellable *cancellable)
{
  g_autoptr (KsDistanceMap) map = ks_distance_map_new (board, KS_DISTANCE_FROM_START, cancellable);
  int least_flight = G_MAXINT;

  for (int row = 0; row < board->rows && !g_cancellable_is_cancelled (cancellable); row++)
    for (int column = 0; column < board->columns; column++)
      {
        KsSquare square = { row, column };
        int moves = ks_distance_map_get_least (map, board->rules, square);
        int flight = ks_measure_crow_flight (board, square);

        if (moves == KS_FAR)
          continue;

        facts->reachable++;
        if (flight < least_flight || (flight == least_flight && moves < facts->moves_to_nearest))
          {
            least_flight = flight;
            facts->nearest = square;
            facts->moves_to_nearest = moves;
          }
      }

  facts->moves = least_flight == 0 ? facts->moves_to_nearest : KS_NO_ROUTE;
}

gboolean
ks_facts_find (const KsBoard *board, KsFacts *facts, GCancellable *cancellable)
{
  *facts = (KsFacts){ .routes_exact = TRUE };

  measure_reach (board, facts, cancellable);
  if (facts->moves != KS_NO_ROUTE)
    ks_tally_routes (board, facts, cancellable);
  if (!g_cancellable_is_cancelled (cancellable))
    solve_without_specials (board, facts, cancellable);

  return !g_cancellable_is_cancelled (cancellable);
}
