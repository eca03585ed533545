/* A pack as pages to print. */

#pragma once

#include "solver/board/ks-pack.h"
#include "ui/draw/ks-painter.h"

#include <gio/gio.h>

/* A4, in points. */
#define KS_PAGE_WIDTH 595.0
#define KS_PAGE_HEIGHT 842.0

/* The aim and the rules come first, then the puzzles, and @with_answers, their routes. Immutable
 * and reference-counted. */
typedef struct KsBooklet KsBooklet;

/* This blocks, since the length of the answers is only known by solving. If it is cancelled, the
 * booklet is incomplete. */
KsBooklet *ks_booklet_new (const KsPack *pack, gboolean with_answers, GCancellable *cancellable);
KsBooklet *ks_booklet_ref (KsBooklet *self);
void ks_booklet_unref (KsBooklet *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (KsBooklet, ks_booklet_unref)

/* The pack's, or NULL. */
const char *ks_booklet_get_title (const KsBooklet *self);
guint ks_booklet_count_pages (const KsBooklet *self);

/* @page counts from 0. This solves, so it blocks. */
void ks_booklet_draw_page (const KsBooklet *self, guint page, KsPainter *painter, cairo_t *cr,
                           GCancellable *cancellable);

/* Adds a string to @warnings for each board that a reader could not play. */
void ks_booklet_warn_of_drafts (const KsPack *pack, GPtrArray *warnings);
