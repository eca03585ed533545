#include "solver/analysis/ks-useless.h"

#include "solver/analysis/ks-distances.h"
#include "solver/search/ks-scratch-solver.h"

gboolean
ks_useless_applies_to (const KsRules *rules, KsTile tile)
{
  const KsTileInfo *plain = &rules->tiles[KS_TILE_PLAIN];
  const KsTileInfo *info = &rules->tiles[tile];

  /* Erasing would then add a star, or leave a draft. */
  if (ks_tile_has (plain, KS_WORD_STAR) || ks_tile_has (plain, KS_WORD_PORTAL))
    return FALSE;

  return tile >= KS_N_COMMON_TILES && ks_tile_is_special (info) &&
         !ks_tile_has (info, KS_WORD_STAR);
}

static gboolean
can_be_useless (const KsBoard *board, KsSquare square)
{
  return ks_useless_applies_to (board->rules, ks_board_get (board, square));
}

/* An optimal route over the square would get shorter, or go on in a form that lacks its next move.
 * If there is none, all that can change is that a new one crosses the square. */
static gboolean
predict (const KsDistances *distances, KsSquare square)
{
  KsCrossing crossing;
  int if_plain;

  if (ks_board_get_passage (distances->board, square) == KS_PASSAGE_OPEN)
    return TRUE;
  if (ks_distances_find_optimal_forms (distances, square) != 0)
    return FALSE;

  crossing = ks_distances_cross (distances, square);
  if_plain = ks_crossing_measure (&crossing, KS_PASSAGE_OPEN);

  return if_plain == KS_FAR || if_plain > distances->moves;
}

static void
mark_by_prediction (const KsBoard *board, guint8 *marks, GCancellable *cancellable)
{
  g_auto (KsDistances) distances = { 0 };

  ks_distances_init (&distances, board, cancellable);
  for (int row = 0; row < board->rows && !g_cancellable_is_cancelled (cancellable); row++)
    for (int column = 0; column < board->columns; column++)
      {
        KsSquare square = { row, column };

        *marks++ = can_be_useless (board, square) && predict (&distances, square);
      }
}

static gboolean
try_erasing (const KsBoard *board, KsSquare square, const KsRouteGraph *routes,
             KsScratchSolver *trial)
{
  KsTile tile = ks_board_get (board, square);
  gboolean is_portal = ks_tile_has (&board->rules->tiles[tile], KS_WORD_PORTAL);
  KsTile *own = &trial->board->tiles[ks_scratch_board_cell (trial->board, square)];
  KsTile *twin =
      is_portal
          ? &trial->board
                 ->tiles[ks_scratch_board_cell (trial->board, ks_board_find_twin (board, square))]
          : own;
  gboolean is_same;

  *own = *twin = KS_TILE_PLAIN;
  ks_scratch_solver_find_routes (trial);
  is_same = ks_route_graph_equal (routes, trial->routes);
  *own = *twin = tile;

  return is_same;
}

static void
mark_by_search (const KsBoard *board, guint8 *marks, GCancellable *cancellable)
{
  g_autoptr (KsScratchSolver) solver = ks_scratch_solver_new (board, cancellable);
  g_autoptr (KsScratchSolver) trial = ks_scratch_solver_new (board, cancellable);

  ks_scratch_solver_find_routes (solver);
  ks_search_keep_only_labels (solver->search);

  for (int row = 0; row < board->rows && !g_cancellable_is_cancelled (cancellable); row++)
    for (int column = 0; column < board->columns && !g_cancellable_is_cancelled (cancellable);
         column++)
      {
        KsSquare square = { row, column };

        *marks++ =
            can_be_useless (board, square) && try_erasing (board, square, solver->routes, trial);
      }
}

void
ks_useless_mark (const KsBoard *board, guint8 *marks, GCancellable *cancellable)
{
  if (ks_crossings_apply (board->rules))
    mark_by_prediction (board, marks, cancellable);
  else
    mark_by_search (board, marks, cancellable);
}
