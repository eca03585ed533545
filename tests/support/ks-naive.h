/* The judge of the solver: slow searches, written from the puzzles' statements, that share no code
 * with it. A board is its letters, as in "S.R/..G". Rows and columns count from 0. Each function
 * gives the fewest moves from a square to the goal, or -1. */

#pragma once

#include <glib.h>

#define KS_NAIVE_MAX_BRICKS 12

int ks_naive_knight (const char *letters, int row, int column, gboolean as_bishop);

/* Plays every move and shot, on every state of at most KS_NAIVE_MAX_BRICKS bricks. */
int ks_naive_tank_by_play (const char *letters, int row, int column);

/* Takes a brick for two turns, which is quick enough for larger boards. */
int ks_naive_tank_by_cost (const char *letters, int row, int column);

/* The most literal of those that can cope with the board. Form 1 is the mini-bishop. */
int ks_naive_solve_from (const char *letters, int row, int column, int form);

/* The same from the start. */
int ks_naive_solve (const char *letters);
