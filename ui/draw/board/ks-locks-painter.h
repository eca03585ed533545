/* Marks the locked squares: with a small padlock, or where there is no room for one with a tint. */

#pragma once

#include "ui/draw/board/ks-raster.h"

/* See ks-locks.h for @locks, which may be NULL. @raster is scratch space. */
void ks_locks_draw (const KsBoard *locks, cairo_t *cr, const KsViewport *viewport,
                    const KsTheme *theme, KsRaster *raster);
