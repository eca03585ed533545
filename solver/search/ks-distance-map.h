/* The fewest moves between one end of a board and every position. The game ends on the goal, so no
 * way leads through it. Immutable; the board must be complete. */

#pragma once

#include "solver/search/ks-solve.h"

typedef enum
{
  KS_DISTANCE_FROM_START,
  KS_DISTANCE_TO_GOAL,
} KsDistanceKind;

typedef struct KsDistanceMap KsDistanceMap;

/* If it is cancelled, the map is only good for freeing. */
KsDistanceMap *ks_distance_map_new (const KsBoard *board, KsDistanceKind kind,
                                    GCancellable *cancellable);
void ks_distance_map_free (KsDistanceMap *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (KsDistanceMap, ks_distance_map_free)

/* KS_NO_ROUTE for a position that is blocked or has no way. @position must be on the board. */
int ks_distance_map_get (const KsDistanceMap *self, KsPosition position);

/* The positions on a square are numbered by their layer, whose form is layer % n_forms. */
int ks_distance_map_count_layers (const KsDistanceMap *self);
int ks_distance_map_get_in_layer (const KsDistanceMap *self, KsSquare square, int layer);
