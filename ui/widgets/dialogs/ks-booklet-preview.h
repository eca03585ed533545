/* A booklet, a page at a time. Each page is drawn on a worker when it is asked for. */

#pragma once

#include "solver/board/ks-pack.h"

#include <gtk/gtk.h>

#define KS_TYPE_BOOKLET_PREVIEW (ks_booklet_preview_get_type ())
G_DECLARE_FINAL_TYPE (KsBookletPreview, ks_booklet_preview, KS, BOOKLET_PREVIEW, GtkBox)

void ks_booklet_preview_show (KsBookletPreview *self, const KsPack *pack, gboolean with_answers);
