#include "tests/bench/ks-baseline.h"

#include <stdio.h>

static int *
new_distances (gsize count)
{
  return memset (g_new (int, count), -1, count * sizeof (int));
}

static int
finish (int *distance, int **distances, int optimum)
{
  if (distances != NULL)
    *distances = distance;
  else
    g_free (distance);

  return optimum;
}

/* Inlined, so that each caller's number of forms is a constant, as in a program written for it. */
static inline __attribute__ ((always_inline)) int
search_forms (const KsGrid *grid, int **distances, int n_forms)
{
  static const int down[3][8] = { { 1, 2, 2, 1, -1, -2, -2, -1 },
                                  { 1, 1, -1, -1 },
                                  { 1, 0, -1, 0 } };
  static const int across[3][8] = { { 2, 1, -1, -2, -2, -1, 1, 2 },
                                    { 1, -1, 1, -1 },
                                    { 0, 1, 0, -1 } };
  const int rows = grid->rows;
  const int columns = grid->columns;
  const char *letters = grid->letters;
  int *distance = new_distances ((gsize) n_forms * rows * columns);
  g_autofree int *queue = g_new (int, (gsize) n_forms *rows *columns);
  int tail = 1;
  int optimum = -1;

  queue[0] = n_forms * grid->start;
  distance[queue[0]] = 0;
  for (int head = 0; head < tail && (optimum < 0 || distances != NULL); head++)
    {
      int state = queue[head];
      int form = state % n_forms;
      int row = state / n_forms / columns;
      int column = state / n_forms % columns;

      if (state / n_forms == grid->goal)
        {
          optimum = optimum < 0 ? distance[state] : optimum;
          continue;
        }

      for (int i = 0; i < (form == 0 ? 8 : 4); i++)
        {
          int r = row + down[form][i];
          int c = column + across[form][i];
          int next;

          if (r < 0 || r >= rows || c < 0 || c >= columns || letters[r * columns + c] == 'X')
            continue;

          next = n_forms * (r * columns + c) +
                 (guint) (form + (letters[r * columns + c] == 'R')) % n_forms;
          if (distance[next] < 0)
            {
              distance[next] = distance[state] + 1;
              queue[tail++] = next;
            }
        }
    }

  return finish (distance, distances, optimum);
}

int
ks_baseline_knight (const KsGrid *grid, int **distances)
{
  return search_forms (grid, distances, 2);
}

int
ks_baseline_three_forms (const KsGrid *grid, int **distances)
{
  return search_forms (grid, distances, 3);
}

/* Items are a distance above a square, so that they compare as numbers. */
static inline void
heap_push (guint64 *heap, int *size, guint64 item)
{
  int at = (*size)++;

  for (; at > 0 && heap[(at - 1) / 2] > item; at = (at - 1) / 2)
    heap[at] = heap[(at - 1) / 2];
  heap[at] = item;
}

static inline guint64
heap_pop (guint64 *heap, int *size)
{
  guint64 top = heap[0];
  guint64 item = heap[--*size];
  int at = 0;

  for (int child = 1; child < *size; at = child, child = 2 * at + 1)
    {
      child += child + 1 < *size && heap[child + 1] < heap[child];
      if (heap[child] >= item)
        break;
      heap[at] = heap[child];
    }
  heap[at] = item;

  return top;
}

int
ks_baseline_tank (const KsGrid *grid, int **distances)
{
  static const int down[] = { 1, 0, -1, 0 };
  static const int across[] = { 0, 1, 0, -1 };
  const int rows = grid->rows;
  const int columns = grid->columns;
  const char *letters = grid->letters;
  int *distance = new_distances ((gsize) rows * columns);
  g_autofree guint64 *heap = g_new (guint64, (gsize) rows * columns);
  int size = 0;

  distance[grid->start] = 0;
  heap_push (heap, &size, grid->start);
  while (size > 0 && (distance[grid->goal] < 0 || distances != NULL))
    {
      int square = (int) (guint32) heap_pop (heap, &size);

      for (int i = 0; i < 4 && square != grid->goal; i++)
        {
          int r = square / columns + down[i];
          int c = square % columns + across[i];
          int next = r * columns + c;

          /* A square costs the same from every side, so its first distance is its best. */
          if (r < 0 || r >= rows || c < 0 || c >= columns || distance[next] >= 0 ||
              letters[next] == 'S' || letters[next] == 'R')
            continue;

          distance[next] = distance[square] + (letters[next] == 'B' ? 2 : 1);
          heap_push (heap, &size, (guint64) distance[next] << 32 | next);
        }
    }

  return finish (distance, distances, distance[grid->goal]);
}

int
ks_baseline_main (void)
{
  g_autofree char *letters = NULL;
  char size[32];
  char *end;
  KsGrid grid;
  gboolean is_tank;

  if (fgets (size, sizeof size, stdin) == NULL)
    return EXIT_FAILURE;

  grid.rows = (int) strtol (size, &end, 10);
  grid.columns = (int) strtol (end, NULL, 10);
  grid.letters = letters = g_malloc0 ((gsize) grid.rows * grid.columns + 2);
  for (gsize row = 0; row < (gsize) grid.rows; row++)
    if (fgets (letters + row * grid.columns, grid.columns + 2, stdin) == NULL)
      return EXIT_FAILURE;

  is_tank = strchr (letters, 'Y') != NULL;
  grid.start = (int) strcspn (letters, is_tank ? "Y" : "S");
  grid.goal = (int) strcspn (letters, is_tank ? "T" : "G");
  printf ("%d\n", (is_tank ? ks_baseline_tank : ks_baseline_knight) (&grid, NULL));

  return EXIT_SUCCESS;
}
