/* The page where a board is painted and its route is shown. */

#pragma once

#include "ui/model/document/ks-toolbox.h"
#include "ui/widgets/board/ks-canvas.h"
#include "ui/widgets/compat/ks-drawer.h"

#include <adwaita.h>

#define KS_TYPE_EDITOR (ks_editor_get_type ())
G_DECLARE_FINAL_TYPE (KsEditor, ks_editor, KS, EDITOR, AdwBin)

/* Shows @document, and adds the editor's commands to the window's @actions. */
void ks_editor_set_up (KsEditor *self, KsDocument *document, GActionMap *actions);

/* While it is not the mode in use, its commands change nothing. */
void ks_editor_set_active (KsEditor *self, gboolean is_active);

/* Whether the route is on screen. */
gboolean ks_editor_shows_route (KsEditor *self);

/* The square that is pointed at, or KS_NO_SQUARE. */
KsSquare ks_editor_get_square (KsEditor *self);

KsToolbox *ks_editor_get_toolbox (KsEditor *self);
KsCanvas *ks_editor_get_canvas (KsEditor *self);
KsDrawer *ks_editor_get_drawer (KsEditor *self);
