/* A board with its numbered steps, for a terminal. */

#pragma once

#include "solver/ks-board.h"
#include "solver/ks-route.h"

/* Appends the drawing, unless it is too large for the terminal on standard output. */
void ks_sketch_route (GString *text, const KsBoard *board, const KsRoute *route);
