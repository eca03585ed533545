/* A small picture of a whole board, which frames the part that a canvas shows.
 *
 * Signals:
 *   moved (dx, dy)   a click or a drag asks for the canvas to be panned by so much */

#pragma once

#include "ui/draw/ks-viewport.h"

#include <gtk/gtk.h>

#define KS_TYPE_MINIMAP (ks_minimap_get_type ())
G_DECLARE_FINAL_TYPE (KsMinimap, ks_minimap, KS, MINIMAP, GtkWidget)

/* Borrows @view, the viewport of the canvas that is to be its parent. */
KsMinimap *ks_minimap_new (const KsViewport *view);
void ks_minimap_set_board (KsMinimap *self, const KsBoard *board);

/* Takes its place in a corner of the view, or hides if all of the board is in sight. The parent
 * calls this as it is allocated. */
void ks_minimap_present (KsMinimap *self);
