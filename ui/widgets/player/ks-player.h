/* The page where a board is played: the score, hints, the rules card and the review.
 *
 * Properties:
 *   shown           set once when the page is in its window, to which it then adds its actions
 *   game            read-only
 *   wants-optimum   whether a review follows an optimal route instead of the player's */

#pragma once

#include "ui/model/ks-shown.h"
#include "ui/model/play/ks-record.h"
#include "ui/widgets/board/ks-canvas.h"
#include "ui/widgets/compat/ks-drawer.h"

#define KS_TYPE_PLAYER (ks_player_get_type ())
G_DECLARE_FINAL_TYPE (KsPlayer, ks_player, KS, PLAYER, AdwBin)

/* Plays the board of @entry, going on with the game if that is the one being played. */
void ks_player_play (KsPlayer *self, const KsEntry *entry);

/* Called once, in place of setting shown: the page is the review of that game and nothing else. */
void ks_player_review (KsPlayer *self, const KsRecord *record);

/* NULL for a draft, and for a board past the limits of the search. */
KsGame *ks_player_get_game (KsPlayer *self);
KsCanvas *ks_player_get_canvas (KsPlayer *self);
KsDrawer *ks_player_get_drawer (KsPlayer *self);
