/* What is picked up, spent or switched in one step of a route, and where. The positions before and
 * after cannot tell: one skid may fetch a key and spend it. */

#pragma once

#include "solver/board/ks-route.h"

typedef struct
{
  KsSquare square; /* KS_NO_SQUARE for what the move itself spends */
  int item;        /* KS_NO_ITEM for a star */
  int change;      /* of the count; never 0 */
} KsStepEvent;

/* The KsStepEvents of @step, in order. */
GArray *ks_route_list_events (const KsRoute *route, const KsStep *step);
