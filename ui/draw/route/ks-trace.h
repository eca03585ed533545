/* The squares that a route stands on, for when too much of it is in view to draw a line.
 * Making one walks the whole of a long route, so do it where the route is found, off the UI thread.
 * Immutable and reference-counted. */

#pragma once

#include "solver/board/ks-route.h"
#include "ui/draw/board/ks-mask.h"

/* A route with no more moves than this is always drawn as a line, and its trace is empty. */
#define KS_SHORT_ROUTE_MOVES 700

typedef struct KsTrace KsTrace;

KsTrace *ks_trace_new (const KsBoard *board, const KsRoute *route);
KsTrace *ks_trace_ref (const KsTrace *self);
void ks_trace_unref (KsTrace *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (KsTrace, ks_trace_unref)

const KsRoute *ks_trace_get_route (const KsTrace *self);

/* Tints each square in the colour of the form that stands on it. @raster is scratch space. */
void ks_trace_draw (const KsTrace *self, cairo_t *cr, const KsViewport *viewport, KsRaster *raster,
                    const KsTheme *theme, double opacity);
