/* A board with its numbered steps, for a terminal. */

#pragma once

#include "solver/board/ks-board.h"
#include "solver/board/ks-route.h"

/* Appends the drawing, unless it is too large for the terminal on standard output. */
void ks_text_board_append (GString *text, const KsBoard *board, const KsRoute *route);
