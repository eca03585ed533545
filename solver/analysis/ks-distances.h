/* Both distance maps of a complete board, and what they tell about a square with no search. */

#pragma once

#include "solver/rules/ks-move.h"
#include "solver/search/kernel/ks-kernel-moves.h"
#include "solver/search/ks-distance-map.h"

/* KS_NO_ROUTE as a length: more than any route has, and small enough to add up a few times. */
#define KS_FAR (G_MAXINT / 4)

typedef struct
{
  KsBoard *board;
  KsDistanceMap *from_start;
  KsDistanceMap *to_goal;
  int moves; /* or KS_FAR */
} KsDistances;

/* FALSE if it was cancelled. It must be cleared either way. */
gboolean ks_distances_init (KsDistances *self, const KsBoard *board, GCancellable *cancellable);
void ks_distances_clear (KsDistances *self);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (KsDistances, ks_distances_clear)

/* Whether crossings mean anything under @rules: every move can be taken back, a tile does the same
 * from every side, and a move shows which of two forms made it. */
gboolean ks_crossings_apply (const KsRules *rules);

/* For each form that a move is made in, the lengths that do not depend on a square's own tile. A
 * form that the rules lack has KS_FAR. */
typedef struct
{
  int arrive[KS_KERNEL_FORMS]; /* from the start, as if the square were plain */
  int leave[KS_KERNEL_FORMS];  /* from there to the goal */
} KsCrossing;

KsCrossing ks_distances_cross (const KsDistances *self, KsSquare square);

/* The shortest way in and out again if the square had @passage, or KS_FAR.
 *
 * Either half might itself lead over the square, and so rely on its present tile. But then cutting
 * out the loop leaves a shorter route on the present board. So a result that is no more than the
 * optimum is always that of a real route.
 *
 * In the tank's row YBET, the brick has an arrival of 1 and a departure of 2. Made plain it gives
 * 1 + 2 moves, and as it is, with its shot, 1 + 1 + 2. */
int ks_crossing_measure (const KsCrossing *self, KsPassage passage);

/* A bit for each form in which some optimal route stands on @square. */
guint8 ks_distances_find_optimal_forms (const KsDistances *self, KsSquare square);

static inline int
ks_distance_map_get_length (const KsDistanceMap *map, KsPosition position)
{
  int distance = ks_distance_map_get (map, position);

  return distance == KS_NO_ROUTE ? KS_FAR : distance;
}

/* The least length of a position on @square. */
int ks_distance_map_get_least (const KsDistanceMap *map, KsSquare square);

/* The place of @square in an array that goes row after row. */
static inline gsize
ks_square_get_index (KsSquare square, const KsBoard *board)
{
  return (gsize) square.row * board->columns + square.column;
}
