/* A small picture of a whole board, which frames the part that a camera shows. A click or a drag
 * pans the camera there. */

#pragma once

#include "ui/widgets/board/ks-camera.h"

#include <gtk/gtk.h>

#define KS_TYPE_MINIMAP (ks_minimap_get_type ())
G_DECLARE_FINAL_TYPE (KsMinimap, ks_minimap, KS, MINIMAP, GtkWidget)

/* Borrows @camera, that of the canvas that is to be its parent. */
KsMinimap *ks_minimap_new (KsCamera *camera);
void ks_minimap_set_board (KsMinimap *self, const KsBoard *board);

/* Takes its place in a corner of the view, or hides if all of the board is in sight. The parent
 * calls this as it is allocated. */
void ks_minimap_present (KsMinimap *self);
