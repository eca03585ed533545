/* The page where a board is played: the score, hints, the rules card and the review. */

#pragma once

#include "ui/model/play/ks-progress.h"
#include "ui/widgets/board/ks-canvas.h"
#include "ui/widgets/compat/ks-drawer.h"

#define KS_TYPE_PLAYER (ks_player_get_type ())
G_DECLARE_FINAL_TYPE (KsPlayer, ks_player, KS, PLAYER, AdwBin)

/* Adds the player's commands to the window's @actions. It emits "changed" when its game has. */
void ks_player_set_up (KsPlayer *self, KsProgress *progress, GActionMap *actions);

/* Plays the board of @entry, going on with the game if that is the one being played. */
void ks_player_play (KsPlayer *self, const KsEntry *entry);

/* Whether there is a next puzzle to offer after a win, by the action "win.next-puzzle". */
void ks_player_set_has_next (KsPlayer *self, gboolean has_next);

/* NULL for a draft. */
KsGame *ks_player_get_game (KsPlayer *self);
KsCanvas *ks_player_get_canvas (KsPlayer *self);
KsDrawer *ks_player_get_drawer (KsPlayer *self);
