/* Splits a long route into parts that can each be read in a picture of their own. */

#pragma once

#include "ui/draw/ks-painter.h"

#define KS_MAX_UNSPLIT_STEPS 20
#define KS_MAX_ROUTE_PARTS 36

typedef struct
{
  KsStretch steps; /* The next part begins with the last step of this one. */
  KsArea area;     /* what to show of the board */
} KsRoutePart;

/* Fills @parts, and returns their number: 1 for a route that can be read whole, and 0 for one that
 * would need more than there is room for. */
int ks_route_split (const KsRoute *route, const KsBoard *board,
                    KsRoutePart parts[static KS_MAX_ROUTE_PARTS]);
