#include "ui/draw/route/ks-visits.h"

typedef struct
{
  const KsStep *steps[KS_MAX_SHARING]; /* the oldest first */
  int count;
  KsCrossings crossings;
} Square;

struct KsVisits
{
  GHashTable *squares;
  int most;
};

KsVisits *
ks_visits_new (void)
{
  KsVisits *self = g_new0 (KsVisits, 1);

  self->squares = g_hash_table_new_full (NULL, NULL, NULL, g_free);
  return self;
}

void
ks_visits_free (KsVisits *self)
{
  g_hash_table_unref (self->squares);
  g_free (self);
}

static gpointer
make_key (KsSquare square)
{
  return GINT_TO_POINTER (square.row * KS_MAX_SIDE + square.column);
}

static Square *
find_square (const KsVisits *self, KsSquare square)
{
  return g_hash_table_lookup (self->squares, make_key (square));
}

/* The index of the step with @position, or else the count. */
static int
find_index (const Square *square, KsPosition position)
{
  int index = 0;

  while (index < square->count && !ks_position_equal (square->steps[index]->position, position))
    index++;

  return index;
}

void
ks_visits_add (KsVisits *self, const KsStep *step)
{
  Square *square = find_square (self, step->position.square);
  int index;

  if (square == NULL)
    {
      square = g_new0 (Square, 1);
      g_hash_table_insert (self->squares, make_key (step->position.square), square);
    }

  /* It replaces an earlier visit in the same position or, on a full square, the oldest. */
  index = find_index (square, step->position) % KS_MAX_SHARING;
  square->count = MAX (square->count, index + 1);
  for (; index + 1 < square->count; index++)
    square->steps[index] = square->steps[index + 1];
  square->steps[index] = step;
  self->most = MAX (self->most, square->count);
}

void
ks_visits_add_crossings (KsVisits *self, const KsStep *step)
{
  for (int leaps = ks_step_count_leaps (step) - 1; leaps > 0; leaps--)
    {
      Square *square = find_square (
          self, ks_square_add (step->before.square, ks_offset_scale (step->leap, leaps)));

      if (square != NULL)
        square->crossings |= ks_crossing_of_leap (step->leap);
    }
}

KsCrossings
ks_visits_get_crossings (const KsVisits *self, KsSquare square)
{
  const Square *found = find_square (self, square);

  return found != NULL ? found->crossings : 0;
}

int
ks_visits_get_most (const KsVisits *self)
{
  return self->most;
}

const KsStep *
ks_visits_find (const KsVisits *self, KsPosition position)
{
  const Square *square = find_square (self, position.square);
  int index = square != NULL ? find_index (square, position) : 0;

  return square != NULL && index < square->count ? square->steps[index] : NULL;
}

static int
compare (const KsPosition *a, const KsPosition *b)
{
  if (a->form != b->form)
    return a->form - b->form;
  if (a->collected != b->collected)
    return a->collected - b->collected;

  return memcmp (a->items, b->items, sizeof a->items);
}

int
ks_visits_count (const KsVisits *self, KsPosition position, int *place)
{
  const Square *square = find_square (self, position.square);
  int count = 1;

  *place = 0;
  for (int i = 0; square != NULL && i < square->count && count < KS_MAX_SHARING; i++)
    {
      int order = compare (&square->steps[i]->position, &position);

      count += order != 0;
      *place += order < 0;
    }

  return count;
}
