/* A solution to either judge's problem, with the one bug that its argument names, for
 * test_judge.py. It shares nothing with the wrong solutions that Knightshift knows, and orders its
 * moves otherwise.
 *
 * usage: contestant knight|tank BUG */

#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define SIDE 500
#define QUEUE_SIZE (1 << 20)

typedef struct
{
  int row;
  int column;
  int form;
} State;

static bool is_tank;
static const char *bug;
static int rows;
static int columns;
static char board[SIDE][SIDE + 1];
static int known[SIDE][SIDE][2]; /* one more than the distance */
static State queue[QUEUE_SIZE];  /* a ring */
static unsigned tail;

static bool
has (const char *name)
{
  return strstr (bug, name) != NULL;
}

static State
find (char letter)
{
  int row = 0;

  while (strchr (board[row], letter) == NULL)
    row++;

  return (State){ row, (int) (strchr (board[row], letter) - board[row]), 0 };
}

static void
try_move (State from, int row, int column)
{
  char letter = row >= 0 && row < rows && column >= 0 && column < columns ? board[row][column] : 0;
  int cost = known[from.row][from.column][from.form] + 1 + (letter == 'B' && !has ("free-shots"));
  int is_red = !is_tank && letter == 'R';
  int form = has ("switches-once") ? from.form | is_red : from.form ^ is_red;
  int *old;

  if (letter == 0 || (is_tank && (letter == 'S' || (letter == 'R' && !has ("crosses-rivers")))))
    return;

  old = known[row][column];
  if ((has ("forgets-form") && old[!form] != 0) ||
      (old[form] != 0 && (has ("plain-queue") || old[form] <= cost)))
    return;

  old[form] = cost;
  queue[tail++ % QUEUE_SIZE] = (State){ row, column, form };
}

static void
try_moves (State from)
{
  int wanted = is_tank ? 1 : from.form == 0 ? 5 : 2;

  for (int down = -2; down <= 2; down++)
    for (int right = -2; right <= 2; right++)
      if (down * down + right * right == wanted)
        try_move (from, from.row + down, from.column + right);
  if (from.form == 1 && has ("stands-still"))
    try_move (from, from.row, from.column);
}

static int
solve (void)
{
  const char *ends = is_tank ? "YT" : "SG";
  State start = find (ends[has ("backwards")]);
  State goal = find (ends[!has ("backwards")]);
  const int *found = known[goal.row][goal.column];
  int moves;

  for (int row = 0; row < (has ("resets-too-little") ? 80 : rows); row++)
    memset (known[row], 0, sizeof known[row]);
  if (has ("8-bit-start"))
    start = (State){ start.row & 255, start.column & 255, 0 };

  known[start.row][start.column][0] = 1;
  queue[0] = start;
  tail = 1;
  for (unsigned head = 0; head != tail; head++)
    try_moves (queue[head % QUEUE_SIZE]);

  moves = (found[1] == 0 || (found[0] != 0 && found[0] < found[1]) ? found[0] : found[1]) - 1;
  if (has ("8-bit-distance") && moves > 0)
    return moves & 255;
  if (has ("too-narrow") && columns == SIDE && moves > 300)
    return -1;
  if (has ("unknown") && rows >= 3 && columns >= 4)
    return moves + 100;

  return has ("distance-limit") && moves > 410 ? -1 : moves;
}

static int
read_number (void)
{
  char word[16];

  return scanf ("%15s", word) == 1 ? (int) strtol (word, NULL, 10) : 0;
}

int
main (int argc, char *argv[])
{
  is_tank = strcmp (argv[1], "tank") == 0;
  bug = argv[2];

  while ((rows = read_number ()) > 0)
    {
      columns = read_number ();
      for (int row = 0; row < rows; row++)
        if (scanf ("%500s", board[row]) != 1)
          return 1;

      printf (has ("loose-spaces") ? "\r\n \t%d " : "%d\n", solve ());
      if (has ("first-board-only"))
        break;
    }

  return 0;
}
