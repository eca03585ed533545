/* A canvas that is painted on: gives the pointer and the keys to a toolbox, and draws the cursor,
 * the selection and the tool's preview. Emits "pointed" when what it points at may have changed. */

#pragma once

#include "ui/model/document/ks-toolbox.h"
#include "ui/widgets/board/ks-canvas.h"

#include <adwaita.h>

#define KS_TYPE_EASEL (ks_easel_get_type ())
G_DECLARE_FINAL_TYPE (KsEasel, ks_easel, KS, EASEL, AdwBin)

void ks_easel_set_up (KsEasel *self, KsToolbox *toolbox);
KsCanvas *ks_easel_get_canvas (KsEasel *self);

/* The square of the pointer or the cursor, whichever moved last, or KS_NO_SQUARE. */
KsSquare ks_easel_get_square (KsEasel *self);

/* The board as a click there would leave it, or NULL if it would change nothing. */
const KsBoard *ks_easel_get_foreseen (KsEasel *self);
