/* What ks-game.c shares with ks-game-hints.c and ks-game-undo.c. */

#pragma once

#include "ui/model/play/ks-game.h"

/* The game on the other side of a restart. */
typedef struct
{
  GArray *turns;
  int moves;
  gboolean is_assisted;
} KsAttempt;

struct _KsGame
{
  GObject parent_instance;

  GArray *earlier; /* of KsAttempt: what undo leads to, the nearest last */
  GArray *later;   /* the same for redo */

  GArray *turns; /* of KsTurn; those past the current one can be redone */
  int moves;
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

/* Call it after changing the turns or the number of moves. */
void ks_game_update_position (KsGame *self, gboolean by_one_move);

/* Brings the hints and the coach up to date with a new position. */
void ks_game_carry_hints (KsGame *self, gboolean by_one_move);

/* Call it when the continuation has become known. */
void ks_game_place_waypoint (KsGame *self);
