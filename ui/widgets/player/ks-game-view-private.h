/* What ks-game-view.c shares with ks-game-input.c. */

#pragma once

#include "ui/draw/ks-digits.h"
#include "ui/model/play/ks-plan.h"
#include "ui/widgets/player/ks-game-view.h"

struct _KsGameView
{
  AdwBin parent_instance;

  KsCanvas *canvas;
  KsDigits *digits;
  AdwAnimation *animation;
  AdwAnimation *celebration;

  KsGame *game;
  KsReview review;
  int shown_length;
  KsSquare cursor;  /* KS_NO_SQUARE until the arrow keys call for it */
  KsSquare pressed; /* where a click is under way, or KS_NO_SQUARE */
  gboolean is_dragging;
  KsPoint dragged_to;
  GArray *plan;        /* of KsPlanMark */
  KsPlanMark new_mark; /* the one being drawn; from KS_NO_SQUARE if there is none */
  gboolean uses_keyboard;
};

void ks_game_view_attach_input (KsGameView *self);

static inline KsPosition
get_position (KsGameView *self)
{
  return ks_game_get_current (self->game)->step.position;
}

static inline gboolean
takes_moves (KsGameView *self)
{
  return self->game != NULL && !self->review.is_on && !ks_game_is_won (self->game);
}

static inline gboolean
takes_keys (KsGameView *self, KsKeys keys)
{
  return takes_moves (self) && (ks_game_get_keys (self->game) & keys) != 0;
}
