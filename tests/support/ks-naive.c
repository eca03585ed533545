#include "tests/support/ks-naive.h"

#define UNREACHED G_MAXINT

/* A place is an index into the letters, so the slashes have places too, which nothing reaches. */
typedef struct
{
  const char *letters;
  int width;
  int length;
} Grid;

typedef struct
{
  int place;
  int state; /* the knight's form, or a bit for each brick that the tank has shot */
} Position;

/* A breadth-first search. */
typedef struct
{
  Grid grid;
  int *turns; /* by position */
  GArray *queue;
} Search;

typedef void (*Expand) (Search *search, Position from, int turn);

static const int compass[][2] = { { 0, 1 }, { 1, 0 }, { 0, -1 }, { -1, 0 } };

static Grid
grid_of (const char *letters)
{
  return (Grid){ letters, (int) strcspn (letters, "/"), (int) strlen (letters) };
}

static int
place_of (Grid grid, int row, int column)
{
  int place = row * (grid.width + 1) + column;

  return row >= 0 && column >= 0 && column < grid.width && place < grid.length ? place : -1;
}

static int
shift (Grid grid, int place, int down, int right)
{
  return place_of (grid, place / (grid.width + 1) + down, place % (grid.width + 1) + right);
}

static int
count_bricks_before (Grid grid, int place)
{
  int count = 0;

  for (int i = 0; i < place; i++)
    count += grid.letters[i] == 'B';

  return count;
}

static void
visit (Search *search, Position position, int turn)
{
  int *known = &search->turns[position.state * search->grid.length + position.place];

  if (*known == 0)
    {
      *known = turn + 1; /* Zero is for what is yet to be visited. */
      g_array_append_val (search->queue, position);
    }
}

static int
search_for (char goal, Grid grid, int n_states, Position first, Expand expand)
{
  g_autofree int *turns = g_new0 (int, (gsize) n_states *grid.length);
  g_autoptr (GArray) queue = g_array_new (FALSE, FALSE, sizeof (Position));
  Search search = { grid, turns, queue };

  visit (&search, first, 0);
  for (guint i = 0; i < queue->len; i++)
    {
      Position position = g_array_index (queue, Position, i);
      int turn = turns[position.state * grid.length + position.place] - 1;

      if (grid.letters[position.place] == goal)
        return turn;
      expand (&search, position, turn + 1);
    }

  return -1;
}

static void
expand_knight (Search *search, Position from, int turn)
{
  int squared_length = from.state == 0 ? 5 : 2;

  for (int down = -2; down <= 2; down++)
    for (int right = -2; right <= 2; right++)
      {
        int to;

        if (down * down + right * right != squared_length)
          continue;

        to = shift (search->grid, from.place, down, right);
        if (to >= 0 && search->grid.letters[to] != 'X')
          visit (search, (Position){ to, from.state ^ (search->grid.letters[to] == 'R') }, turn);
      }
}

int
ks_naive_knight (const char *letters, int row, int column, gboolean as_bishop)
{
  Grid grid = grid_of (letters);
  Position first = { place_of (grid, row, column), as_bishop ? 1 : 0 };

  return search_for ('G', grid, 2, first, expand_knight);
}

/* The letter at @place once the bricks in @shot are gone. Beyond the edge is as good as steel. */
static int
look (Grid grid, int place, int shot)
{
  if (place < 0)
    return 'S';
  if (grid.letters[place] == 'B' && shot != 0 && (shot & 1 << count_bricks_before (grid, place)))
    return 'E';

  return grid.letters[place];
}

static void
expand_tank (Search *search, Position from, int turn)
{
  Grid grid = search->grid;

  for (gsize i = 0; i < G_N_ELEMENTS (compass); i++)
    {
      int ahead = shift (grid, from.place, compass[i][0], compass[i][1]);

      if (strchr ("EYT", look (grid, ahead, from.state)) != NULL)
        visit (search, (Position){ ahead, from.state }, turn);

      while (strchr ("EYTR", look (grid, ahead, from.state)) != NULL)
        ahead = shift (grid, ahead, compass[i][0], compass[i][1]);
      if (look (grid, ahead, from.state) == 'B')
        visit (search,
               (Position){ from.place, from.state | 1 << count_bricks_before (grid, ahead) }, turn);
    }
}

int
ks_naive_tank_by_play (const char *letters, int row, int column)
{
  Grid grid = grid_of (letters);
  int n_bricks = count_bricks_before (grid, grid.length);
  Position first = { place_of (grid, row, column), 0 };

  g_assert_cmpint (n_bricks, <=, KS_NAIVE_MAX_BRICKS);

  return search_for ('T', grid, 1 << n_bricks, first, expand_tank);
}

/* Lowers the cost of each neighbour that is cheaper by way of @place. */
static gboolean
relax (Grid grid, int *costs, int place)
{
  gboolean lowered = FALSE;

  for (gsize i = 0; i < G_N_ELEMENTS (compass); i++)
    {
      int to = shift (grid, place, compass[i][0], compass[i][1]);
      int letter = look (grid, to, 0);
      int cost = costs[place] + (letter == 'B' ? 2 : 1);

      if (letter != 'S' && letter != 'R' && cost < costs[to])
        {
          costs[to] = cost;
          lowered = TRUE;
        }
    }

  return lowered;
}

int
ks_naive_tank_by_cost (const char *letters, int row, int column)
{
  Grid grid = grid_of (letters);
  g_autofree int *costs = g_new (int, grid.length);
  gsize target = strcspn (letters, "T");
  gboolean lowered = TRUE;

  for (int place = 0; place < grid.length; place++)
    costs[place] = place == place_of (grid, row, column) ? 0 : UNREACHED;

  while (lowered)
    {
      lowered = FALSE;
      for (int place = 0; place < grid.length; place++)
        if (costs[place] != UNREACHED)
          lowered |= relax (grid, costs, place);
    }

  return costs[target] == UNREACHED ? -1 : costs[target];
}

int
ks_naive_solve_from (const char *letters, int row, int column, int form)
{
  Grid grid = grid_of (letters);

  if (strchr (letters, 'G') != NULL)
    return ks_naive_knight (letters, row, column, form == 1);
  if (grid.length <= 80 && count_bricks_before (grid, grid.length) <= KS_NAIVE_MAX_BRICKS)
    return ks_naive_tank_by_play (letters, row, column);

  return ks_naive_tank_by_cost (letters, row, column);
}

int
ks_naive_solve (const char *letters)
{
  int stride = grid_of (letters).width + 1;
  int start = (int) strcspn (letters, strchr (letters, 'G') != NULL ? "S" : "Y");

  return ks_naive_solve_from (letters, start / stride, start % stride, 0);
}
