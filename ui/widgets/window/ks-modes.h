/* The pages for editing, playing and the library, and the commands that go to whichever is shown.
 */

#pragma once

#include "ui/model/ks-shown.h"
#include "ui/model/play/ks-progress.h"
#include "ui/widgets/editor/ks-editor.h"

#include <adwaita.h>

#define KS_TYPE_MODES (ks_modes_get_type ())
G_DECLARE_FINAL_TYPE (KsModes, ks_modes, KS, MODES, AdwBin)

void ks_modes_set_up (KsModes *self, KsShown *shown, KsProgress *progress, GActionMap *actions);

KsEditor *ks_modes_get_editor (KsModes *self);
