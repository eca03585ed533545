/* The squares that a route stands on, for when too much of it is in view to draw a line.
 * Making one walks the whole of a long route, so do it where the route is found, off the UI thread.
 * Immutable and reference-counted. */

#pragma once

#include "solver/board/ks-route.h"
#include "ui/draw/board/ks-mask.h"

/* A route with no more moves than this is always drawn as a line, and its trace is empty. */
#define KS_SHORT_ROUTE_MOVES 700

typedef struct KsRouteMask KsRouteMask;

KsRouteMask *ks_route_mask_new (const KsBoard *board, const KsRoute *route);
KsRouteMask *ks_route_mask_ref (const KsRouteMask *self);
void ks_route_mask_unref (KsRouteMask *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (KsRouteMask, ks_route_mask_unref)

const KsRoute *ks_route_mask_get_route (const KsRouteMask *self);

/* Tints each square in the colour of the form that stands on it. @raster is scratch space. */
void ks_route_mask_draw (const KsRouteMask *self, cairo_t *cr, const KsViewport *viewport,
                         KsRaster *raster, const KsTheme *theme, double opacity);
