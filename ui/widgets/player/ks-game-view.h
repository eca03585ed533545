/* The board of a game, on a canvas: draws the piece, its trail, targets and hints, and turns
 * clicks, drags and keys into moves and into the marks of a plan. In a review it draws the route
 * instead.
 *
 * Property: uses-keyboard, read-only: whether the player last used keys, rather than the pointer.
 * Signal: refused (const char *reason), when the player tries what is not allowed. */

#pragma once

#include "ui/model/play/ks-commentary.h"
#include "ui/widgets/board/ks-canvas.h"

#include <adwaita.h>

#define KS_TYPE_GAME_VIEW (ks_game_view_get_type ())
G_DECLARE_FINAL_TYPE (KsGameView, ks_game_view, KS, GAME_VIEW, AdwBin)

/* @game may be NULL. */
void ks_game_view_set_game (KsGameView *self, KsGame *game);
void ks_game_view_set_review (KsGameView *self, KsReview review);
KsCanvas *ks_game_view_get_canvas (KsGameView *self);

gboolean ks_game_view_uses_keyboard (KsGameView *self);

/* Plays the move that has @key, from 1, on its target. */
void ks_game_view_play_key (KsGameView *self, int key);

/* Plays the move with this @number, from 1, among all those of the piece's form. */
void ks_game_view_play_move (KsGameView *self, int number);
