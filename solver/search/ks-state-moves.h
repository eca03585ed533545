/* The moves from a state. ks-state-sources.h has those to it.
 *
 * A search that takes the nearest states first may pass marks: a number for each state, all 0 at
 * first. A ride or a skid then stops where an earlier one went the same way, since all that lies
 * beyond has been reached at no more cost. So a line is walked once, not once from each square. */

#pragma once

#include "solver/search/ks-move-table.h"

typedef struct
{
  int state; /* at the other end */
  int cost;
  guint16 leaps;     /* to the square aimed at */
  guint8 move;       /* the index among those of the form before */
  guint8 is_special; /* It enters a special square. Only moves from a state say so. */
} KsStateMove;

/* Room for the moves of any state. Free it with g_free(). */
static inline KsStateMove *
ks_state_moves_new (const KsMoveTable *table)
{
  return g_new (KsStateMove, table->max_moves);
}

/* Fills @moves with those from @state, one for each state that they lead to, and returns their
 * number. Of several it is the cheapest, and then one that enters nothing special. */
int ks_state_moves_list (const KsMoveTable *table, int state, KsStateMove *moves);

/* The same for one leap and its rides. Some of them may lead to the same state. */
int ks_state_moves_make (const KsMoveTable *table, KsMovingPiece piece, const KsTableMove *move,
                         guint32 *marks, KsStateMove *moves);

/* How far each rival of a move is known to ride, along a line that begins at one cell. */
typedef struct
{
  int cell;
  int sign; /* -1 if that is the cell aimed at, and the line runs backward */
  guint16 n_passed[KS_MAX_MOVES];
} KsRivalry;

/* Whether an earlier move of @piece is legal, and aims where @leaps of @move do. */
gboolean ks_state_moves_has_rival (const KsMoveTable *table, KsMovingPiece piece,
                                   const KsTableMove *move, int leaps, KsRivalry *rivalry);

/* Whether a ride or a skid that has @mark can stop at the state of @marked. If not, it leaves its
 * mark there, provided that it @will_reach_all beyond at the least cost. */
static inline gboolean
ks_mark_passed (guint32 *marked, guint32 mark, gboolean will_reach_all)
{
  if (*marked & mark)
    return TRUE;

  *marked |= will_reach_all ? mark : 0;
  return FALSE;
}
