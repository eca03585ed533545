/* The squares that a route stands on or passes, for when too much of it is in view to draw a line.
 * Making one walks the whole of a long route, so do it where the route is found, off the UI thread.
 * Immutable and reference-counted. */

#pragma once

#include "solver/board/ks-route.h"
#include "ui/shared/ks-mask.h"

/* A route with no more steps than this is always drawn as a line. */
#define KS_SHORT_ROUTE_MOVES 700

typedef struct
{
  KsRoute *route;
  KsMask *mask; /* 1 + the form; NULL for a short route */
} KsRouteMask;

KsRouteMask *ks_route_mask_new (const KsBoard *board, const KsRoute *route);
KsRouteMask *ks_route_mask_ref (const KsRouteMask *self);
void ks_route_mask_unref (KsRouteMask *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (KsRouteMask, ks_route_mask_unref)
