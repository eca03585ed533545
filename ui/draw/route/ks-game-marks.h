/* What only a game draws over a board: its trail, the player's plan, a waypoint, better moves and
 * the win. */

#pragma once

#include "ui/draw/ks-painter.h"
#include "ui/draw/route/ks-play-marks.h"

/* Where @route has been before its last step: the form in a corner of each square, and a line that
 * fades over the last few moves. */
void ks_draw_trail (const KsDrawContext *context, const KsRoute *route);

/* A broad, translucent arrow, or a ring if both squares are the same. */
void ks_draw_plan_mark (const KsDrawContext *context, KsSquare from, KsSquare to, KsInk ink);

/* A green diamond, a shape that no step of a route has, with the form in it. */
void ks_draw_waypoint (const KsDrawContext *context, KsPosition position);

/* A chain of green arrows, off the middles of the squares, where the route that was played runs. */
void ks_draw_better_moves (const KsDrawContext *context, const KsBetterMoves *better);

/* Confetti from @square, from 0 to 1 of its flight. There is none at either end. */
void ks_draw_confetti (const KsDrawContext *context, KsSquare square, int n_pieces,
                       double progress);
