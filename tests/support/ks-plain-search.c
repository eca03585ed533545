#include "tests/support/ks-plain-search.h"

/* A move costs 1 or 2, so three lists in a ring order the positions as a heap would. */
#define N_LISTS 3

typedef struct
{
  const KsBoard *board;
  int *distances;
  GArray *waiting[N_LISTS]; /* of KsPosition, by distance modulo N_LISTS */
} Search;

static void
reach (Search *self, KsPosition position, int distance)
{
  int *known = &self->distances[ks_position_index (self->board, position)];

  if (*known == KS_NO_ROUTE || distance < *known)
    {
      *known = distance;
      g_array_append_val (self->waiting[distance % N_LISTS], position);
    }
}

/* Reaches every position from which one move leads to @position. */
static void
expand (Search *self, KsPosition position, int distance)
{
  const KsBoard *board = self->board;
  KsPassage passage = ks_board_get_passage (board, position.square);
  int form = ks_plain_form (passage, position.form);
  const KsFormInfo *info = &board->rules->forms[form];

  for (int i = 0; i < info->n_moves; i++)
    {
      KsSquare origin = ks_square_subtract (position.square, info->moves[i]);

      if (ks_board_has_square (board, origin) &&
          ks_board_get_passage (board, origin) != KS_PASSAGE_BLOCKED)
        reach (self, ks_position_at (origin, form), distance + ks_plain_cost (passage));
    }
}

static void
run (Search *self)
{
  for (int distance = 0, n_empty = 0; n_empty < N_LISTS; distance++)
    {
      GArray *list = self->waiting[distance % N_LISTS];

      n_empty = list->len == 0 ? n_empty + 1 : 0;
      for (guint i = 0; i < list->len; i++)
        {
          KsPosition position = g_array_index (list, KsPosition, i);

          if (self->distances[ks_position_index (self->board, position)] == distance)
            expand (self, position, distance);
        }
      g_array_set_size (list, 0);
    }
}

int *
ks_plain_search (const KsBoard *board)
{
  gsize n_positions = (gsize) board->rows * board->columns * board->rules->n_forms;
  Search search = { .board = board, .distances = g_new (int, n_positions) };

  for (gsize i = 0; i < n_positions; i++)
    search.distances[i] = KS_NO_ROUTE;
  for (int i = 0; i < N_LISTS; i++)
    search.waiting[i] = g_array_new (FALSE, FALSE, sizeof (KsPosition));

  for (int form = 0; form < board->rules->n_forms; form++)
    reach (&search, ks_position_at (board->goal, form), 0);
  run (&search);

  for (int i = 0; i < N_LISTS; i++)
    g_array_unref (search.waiting[i]);

  return search.distances;
}
