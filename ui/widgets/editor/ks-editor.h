/* The page where a board is painted and its route is shown.
 *
 * Properties:
 *   document     set once, when the editor is in its window, to which it then adds its actions
 *   active       whether it is the mode in use; if not, its actions change nothing
 *   show-route
 *   hides-routes   turns show-route off, leaving its setting alone, and has it govern the steps too
 *   show-judge-checks   whether to show the judge's limits and the wrong solutions
 *   toolbox, insight, improver, rules-editor   read-only; made for the document */

#pragma once

#include "ui/model/document/ks-toolbox.h"
#include "ui/widgets/board/ks-canvas.h"
#include "ui/widgets/compat/ks-drawer.h"
#include "ui/widgets/rules/ks-rules-panel.h"

#include <adwaita.h>

#define KS_TYPE_EDITOR (ks_editor_get_type ())
G_DECLARE_FINAL_TYPE (KsEditor, ks_editor, KS, EDITOR, AdwBin)

/* Whether the route is on screen. */
gboolean ks_editor_shows_route (KsEditor *self);

/* The square that is pointed at, or KS_NO_SQUARE. */
KsSquare ks_editor_get_square (KsEditor *self);

KsToolbox *ks_editor_get_toolbox (KsEditor *self);
KsCanvas *ks_editor_get_canvas (KsEditor *self);
KsDrawer *ks_editor_get_drawer (KsEditor *self);
KsRulesPanel *ks_editor_get_rules_panel (KsEditor *self);
