/* The step function: what a move does. Play and the searches all go through it. */

#pragma once

#include "solver/board/ks-board.h"

/* What comes of moving onto a tile. */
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

/* Makes the @move of @position's form. Returns its cost, or 0 and leaves @position as it is. */
static inline int
ks_position_advance (KsPosition *position, const KsBoard *board, int move)
{
  KsSquare square =
      ks_square_add (position->square, board->rules->forms[position->form].moves[move]);
  KsArrival arrival =
      ks_passage_enter (ks_board_has_square (board, square) ? ks_board_get_passage (board, square)
                                                            : KS_PASSAGE_BLOCKED,
                        position->form);

  if (arrival.cost > 0)
    *position = (KsPosition){ square, arrival.form };
  return arrival.cost;
}

/* What a legal action does. */
typedef struct
{
  KsPosition position;
  int range;         /* How far a shot flew: to the wall that it hit, or to the edge square. */
  gboolean destroys; /* The square where the shot ended becomes plain. */
} KsEffect;

/* One turn of play, in which a shot is an action of its own. Fills @effect and returns NULL if
 * @action is legal; else says, translated, why it is not. */
const char *ks_act (const KsBoard *board, KsPosition position, KsAction action, KsEffect *effect);

/* Finds the action that takes @position to @target or, if that is to be shot or @fires is set, that
 * fires at it. Returns NULL, or else says why there is no such action. */
const char *ks_aim (const KsBoard *board, KsPosition position, KsSquare target, gboolean fires,
                    KsAction *action);

/* The board once an action has had @effect on it. */
KsBoard *ks_board_after (const KsBoard *board, KsAction action, const KsEffect *effect);
