/* The textbook searches that the product is measured against, written as a good contestant would:
 * a FIFO queue with an int distance array for the knight, and a binary heap for the tank. */

#pragma once

#include <glib.h>

typedef struct
{
  int rows;
  int columns;
  char *letters; /* row after row */
  int start;
  int goal;
} KsGrid;

/* Each gives the optimum or -1. With @distances it goes everywhere but through the goal, and gives
 * the array too: by square, and for the knight by form within that. */
int ks_baseline_knight (const KsGrid *grid, int **distances);
int ks_baseline_tank (const KsGrid *grid, int **distances);

/* The knight's puzzle with a third form, which steps along rows and columns. */
int ks_baseline_three_forms (const KsGrid *grid, int **distances);

/* A whole judge's solution for one board on standard input. */
int ks_baseline_main (void);
