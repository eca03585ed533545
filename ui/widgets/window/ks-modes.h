/* The pages for editing, playing and the library, and the commands that go to whichever is shown.
 *
 * Properties:
 *   shown       set once when the widget is in its window, to which it then adds its actions
 *   has-moves   read-only: whether a game is on screen, and past its start */

#pragma once

#include "ui/model/ks-shown.h"
#include "ui/model/play/ks-game.h"
#include "ui/widgets/editor/ks-editor.h"

#include <adwaita.h>

#define KS_TYPE_MODES (ks_modes_get_type ())
G_DECLARE_FINAL_TYPE (KsModes, ks_modes, KS, MODES, AdwBin)

KsEditor *ks_modes_get_editor (KsModes *self);

/* NULL unless a game is on screen. */
KsGame *ks_modes_get_game (KsModes *self);
