#pragma once

#include "solver/board/ks-board.h"
#include "solver/board/ks-route.h"

/* Plays @route from @position by the rules, with shots that change the board. Asserts that each
 * step is legal and is what the route says it is, and that the last one, and no other, is on the
 * goal.
 */
void ks_assert_route_wins (const KsBoard *board, KsPosition position, const KsRoute *route);
