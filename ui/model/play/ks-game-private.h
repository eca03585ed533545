/* What ks-game.c shares with the other files of a game. */

#pragma once

#include "ui/model/play/ks-game.h"

/* The game on the other side of a restart. */
typedef struct
{
  GArray *turns;
  int length;
  gboolean is_assisted;
} KsAttempt;

struct _KsGame
{
  GObject parent_instance;

  GArray *earlier; /* of KsAttempt: what undo leads to, the nearest last */
  GArray *later;   /* the same for redo */

  GArray *turns; /* of KsTurn; those past the current one can be redone */
  int length;
  int moves;      /* for the property */
  KsRoute *route; /* made when asked for */
  KsAnswer optimum;
  KsAnswer continuation;
  KsHint hint;
  KsStep waypoint; /* Its number is 0 if there is none. */
  gboolean is_coached;
  gboolean is_assisted;
  GCancellable *evaluating;
};

/* An empty array of KsTurn that owns their boards. */
GArray *ks_game_new_turns (void);

/* Like ks_game_play(), but leaves ks_game_update_position() to the caller. */
const char *ks_game_add_turn (KsGame *self, KsAction action);

/* Call it after changing the turns or the length. */
void ks_game_update_position (KsGame *self, gboolean by_one_move);

/* Brings the hints and the coach up to date with a new position. */
void ks_game_carry_hints (KsGame *self, gboolean by_one_move);

/* Call it when the continuation has become known. */
void ks_game_place_waypoint (KsGame *self);
