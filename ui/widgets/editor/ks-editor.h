/* The page where a board is painted and its route is shown. */

#pragma once

#include "ui/model/ks-document.h"
#include "ui/widgets/common/ks-canvas.h"
#include "ui/widgets/common/ks-drawer.h"

#include <adwaita.h>

#define KS_TYPE_EDITOR (ks_editor_get_type ())
G_DECLARE_FINAL_TYPE (KsEditor, ks_editor, KS, EDITOR, AdwBin)

/* Shows @document, and adds the editor's commands to the window's @actions. */
void ks_editor_set_up (KsEditor *self, KsDocument *document, GActionMap *actions);

KsCanvas *ks_editor_get_canvas (KsEditor *self);
KsDrawer *ks_editor_get_drawer (KsEditor *self);
