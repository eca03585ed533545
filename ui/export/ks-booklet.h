/* A pack as pages to print. */

#pragma once

#include "solver/board/ks-pack.h"
#include "ui/draw/ks-painter.h"

#include <gio/gio.h>

/* A4, in points. */
#define KS_PAGE_WIDTH 595.0
#define KS_PAGE_HEIGHT 842.0

/* The puzzles with their par and rules come first, and @with_answers, the routes after them. */
guint ks_booklet_count_pages (const KsPack *pack, gboolean with_answers);

/* @page counts from 0. This solves, so it blocks. */
void ks_booklet_draw_page (const KsPack *pack, guint page, KsPainter *painter, cairo_t *cr,
                           GCancellable *cancellable);

/* Adds a string to @warnings for each board that a reader could not play. */
void ks_booklet_warn_of_drafts (const KsPack *pack, GPtrArray *warnings);
