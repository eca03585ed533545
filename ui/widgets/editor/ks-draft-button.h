/* Brings into view the square that keeps a board from being solved, and says what to do about it.
 * It is hidden while there is nothing to add to the status. */

#pragma once

#include "ui/widgets/board/ks-camera.h"

#include <adwaita.h>

#define KS_TYPE_DRAFT_BUTTON (ks_draft_button_get_type ())
G_DECLARE_FINAL_TYPE (KsDraftButton, ks_draft_button, KS, DRAFT_BUTTON, AdwBin)

void ks_draft_button_show (KsDraftButton *self, const KsBoard *board, KsCamera *camera);
