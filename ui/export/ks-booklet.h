/* A pack as pages to print. */

#pragma once

#include "solver/ks-pack.h"

#include <cairo.h>
#include <gio/gio.h>

/* A4, in points. */
#define KS_PAGE_WIDTH 595.0
#define KS_PAGE_HEIGHT 842.0

/* The puzzles with their par and rules, and @with_answers, the routes at the back. */
void ks_booklet_draw (const KsPack *pack, gboolean with_answers, cairo_t *cr,
                      GCancellable *cancellable);
