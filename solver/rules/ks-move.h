/* The step function: what a move does. Play goes through it, and so does every route. The general
 * search reads the same table of changes, for positions that are packed into numbers. */

#pragma once

#include "solver/board/ks-board.h"

/* Returns FALSE, and leaves @position as it is, if the change is refused. */
gboolean ks_change_apply (const KsChange *change, KsPosition *position);

/* What a legal action does. */
typedef struct
{
  KsPosition position;
  int cost;
  int move;  /* the index, among those of the form before, of the leap or the shot's direction */
  int leaps; /* to the square aimed at; more than one in a ride */
  int skids; /* the further leaps over ice. The last square entered may be a portal. */

  int range;         /* How far a shot flew: to the wall that it hit, or to the edge square. */
  gboolean destroys; /* The square where the shot ended becomes plain. */
} KsEffect;

/* Makes @leaps of the @move of @position's form, on a complete board. It does not ask whether an
 * earlier move aims at the same square, and takes a brick to cost one more. Fills @effect and
 * returns TRUE if that is legal. */
gboolean ks_move_make (const KsBoard *board, KsPosition position, int move, int leaps,
                       KsEffect *effect);

/* One turn of play, in which a shot is an action of its own. Fills @effect and returns NULL if
 * @action is legal; else says, translated, why it is not. */
const char *ks_act (const KsBoard *board, KsPosition position, KsAction action, KsEffect *effect);

/* The KsOffset of every square that a legal move aims at, in the order of the form's moves. */
GArray *ks_list_aims (const KsBoard *board, KsPosition position);

/* Finds the action that aims at @target or, if that is to be shot or @fires is set, that fires at
 * it. Returns NULL, or else says why there is no such action. */
const char *ks_aim (const KsBoard *board, KsPosition position, KsSquare target, gboolean fires,
                    KsAction *action);

/* The board once an action has had @effect on it. */
KsBoard *ks_board_after (const KsBoard *board, KsAction action, const KsEffect *effect);

/* How many of @leap make @way, or 0 if no number does. */
static inline int
ks_offset_count_leaps (KsOffset way, KsOffset leap)
{
  int count = leap.rows != 0 ? way.rows / leap.rows : way.columns / leap.columns;

  return count > 0 && ks_offset_equal (ks_offset_scale (leap, count), way) ? count : 0;
}

/* What comes of moving onto a tile, under rules that are simple. */
typedef struct
{
  int cost; /* in turns, counting a shot that clears the tile; 0 if it cannot be entered */
  int form; /* that the piece then has */
} KsArrival;

static inline KsArrival
ks_passage_enter (KsPassage passage, int form)
{
  switch (passage)
    {
    case KS_PASSAGE_OPEN:
      return (KsArrival){ 1, form };
    case KS_PASSAGE_TRANSFORMS:
      return (KsArrival){ 1, 1 - form };
    case KS_PASSAGE_NEEDS_SHOT:
      return (KsArrival){ 2, form };
    default:
      return (KsArrival){ 0, form };
    }
}
