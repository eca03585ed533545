/* A small picture of a board, drawn and solved on a worker once it is in sight. Emits "solved"
 * when its par is known. */

#pragma once

#include "solver/board/ks-board.h"

#include <gtk/gtk.h>

#define KS_TYPE_THUMBNAIL (ks_thumbnail_get_type ())
G_DECLARE_FINAL_TYPE (KsThumbnail, ks_thumbnail, KS, THUMBNAIL, GtkWidget)

void ks_thumbnail_show_route (KsThumbnail *self);

/* It is as large as its size request. @board may be NULL. */
void ks_thumbnail_set_board (KsThumbnail *self, const KsBoard *board);

/* "Par 7", "No route" or "Draft"; NULL until it is known. */
char *ks_thumbnail_dup_par (KsThumbnail *self);
gboolean ks_thumbnail_has_par (KsThumbnail *self, int moves);
