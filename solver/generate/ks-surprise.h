/* How surprising a route is to a player who heads for the goal as the crow flies. The knight's and
 * the tank's generator aims by it when no difficulty is asked for. It is never shown, and released
 * seeds depend on its exact value. */

#pragma once

#include "solver/search/ks-route-graph.h"

/* The scores that the generator aims between. */
#define KS_SURPRISE_LOW (5 * 256)
#define KS_SURPRISE_HIGH (12 * 256)

/* In 256ths of a bit, or KS_NO_ROUTE. @moves_plain is the optimum without special squares. */
int ks_surprise_score (const KsRouteGraph *routes, int moves_plain);
