/* The pages for editing, playing and the library, and the commands that go to whichever is shown.
 *
 * Property: shown, set once when the widget is in its window, to which it then adds its actions. */

#pragma once

#include "ui/model/ks-shown.h"
#include "ui/widgets/editor/ks-editor.h"

#include <adwaita.h>

#define KS_TYPE_MODES (ks_modes_get_type ())
G_DECLARE_FINAL_TYPE (KsModes, ks_modes, KS, MODES, AdwBin)

KsEditor *ks_modes_get_editor (KsModes *self);
