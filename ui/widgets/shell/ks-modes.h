/* Edit, Play and its library, and the commands that go to whichever is showing. Play has the
 * document's board, or else a guest: a board from elsewhere, which leaves the document alone. Emits
 * "changed" when the mode or the guest has. */

#pragma once

#include "ui/model/ks-progress.h"
#include "ui/model/ks-storage.h"
#include "ui/widgets/editor/ks-editor.h"

#include <adwaita.h>

#define KS_TYPE_MODES (ks_modes_get_type ())
G_DECLARE_FINAL_TYPE (KsModes, ks_modes, KS, MODES, AdwBin)

void ks_modes_set_up (KsModes *self, KsStorage *storage, KsProgress *progress, GActionMap *actions);

/* The guest that is being played, or NULL. */
const KsEntry *ks_modes_get_guest (KsModes *self);

/* Where in the library the guest is from, or NULL. */
char *ks_modes_dup_guest_place (KsModes *self);

KsEditor *ks_modes_get_editor (KsModes *self);
gboolean ks_modes_is_editing (KsModes *self);
gboolean ks_modes_is_browsing (KsModes *self);
