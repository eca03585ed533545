/* A canvas that is painted on: gives the pointer and the keys to a toolbox, and draws the cursor,
 * the selection and the tool's preview. Emits "pointed" when what it points at may have changed. */

#pragma once

#include "ui/model/document/ks-toolbox.h"
#include "ui/widgets/board/ks-canvas.h"

#include <adwaita.h>

#define KS_TYPE_EDIT_VIEW (ks_edit_view_get_type ())
G_DECLARE_FINAL_TYPE (KsEditView, ks_edit_view, KS, EDIT_VIEW, AdwBin)

void ks_edit_view_set_up (KsEditView *self, KsToolbox *toolbox);
KsCanvas *ks_edit_view_get_canvas (KsEditView *self);

/* The square of the pointer or the cursor, whichever moved last, or KS_NO_SQUARE. */
KsSquare ks_edit_view_get_square (KsEditView *self);

/* The board as a click there would leave it, or NULL if it would change nothing. */
const KsBoard *ks_edit_view_get_predicted (KsEditView *self);
