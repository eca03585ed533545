/* A canvas that is painted on: gives the pointer and the keys to a toolbox, and draws the cursor,
 * the selection, the tool's preview, the layer, and the squares that Improve changed or that are at
 * fault in a draft.
 *
 * Properties: "toolbox", "insight" and "improver", each set once; "legend", the layer's, as markup.
 * Emits "pointed" when what it points at may have changed. */

#pragma once

#include "ui/model/document/ks-toolbox.h"
#include "ui/widgets/board/ks-canvas.h"

#include <adwaita.h>

#define KS_TYPE_EDIT_VIEW (ks_edit_view_get_type ())
G_DECLARE_FINAL_TYPE (KsEditView, ks_edit_view, KS, EDIT_VIEW, AdwBin)

KsCanvas *ks_edit_view_get_canvas (KsEditView *self);

/* The square of the pointer or the cursor, whichever moved last, or KS_NO_SQUARE. */
KsSquare ks_edit_view_get_square (KsEditView *self);
