#include "solver/board/ks-route.h"

typedef struct
{
  KsPosition before; /* the chunk's first step */
  KsSquare low;
  KsSquare high;
} Chunk;

struct KsRoute
{
  const KsRules *rules;
  KsPackedStep *steps;
  int moves;
  Chunk *chunks;
  GHashTable *ranges; /* by step, where not 1; only a player fires such shots, so mostly NULL */
};

struct KsRouteBuilder
{
  const KsRules *rules;
  KsPosition start;
  GByteArray *steps;
  GHashTable *ranges;
};

KsRoute *
ks_route_ref (const KsRoute *self)
{
  return g_atomic_rc_box_acquire ((KsRoute *) self);
}

static void
clear_route (KsRoute *self)
{
  g_free (self->steps);
  g_free (self->chunks);
  g_clear_pointer (&self->ranges, g_hash_table_unref);
}

void
ks_route_unref (KsRoute *self)
{
  g_atomic_rc_box_release_full (self, (GDestroyNotify) clear_route);
}

void
ks_route_set (KsRoute **slot, const KsRoute *route)
{
  KsRoute *previous = *slot;

  *slot = route != NULL ? ks_route_ref (route) : NULL;
  g_clear_pointer (&previous, ks_route_unref);
}

const KsRules *
ks_route_get_rules (const KsRoute *self)
{
  return self->rules;
}

int
ks_route_get_moves (const KsRoute *self)
{
  return self->moves;
}

static int
get_range (const KsRoute *self, int number)
{
  const int *range = self->ranges != NULL ? g_hash_table_lookup (self->ranges, &number) : NULL;

  return range != NULL ? range[1] : 1;
}

static inline KsStep
unpack (const KsRoute *self, int number, KsPosition before)
{
  KsStep step = { .number = number, .before = before, .position = before };
  KsPackedStep code = self->steps[number];

  if (number == 0)
    return step;

  step.action.offset = self->rules->forms[before.form].moves[code & KS_PACKED_MOVE_MASK];
  if (code & KS_PACKED_FIRES)
    {
      step.action.kind = KS_ACTION_FIRE;
      step.range = get_range (self, number);
    }
  else
    {
      step.action.kind = KS_ACTION_MOVE;
      step.position.square = ks_square_add (before.square, step.action.offset);
      step.position.form = code & KS_PACKED_SECOND_FORM ? 1 : 0;
    }

  return step;
}

KsStep
ks_route_get_step (const KsRoute *self, int number)
{
  int chunk = number / KS_ROUTE_CHUNK_STEPS;
  KsStep step;

  g_assert (number >= 0 && number <= ks_route_get_moves (self));

  step = unpack (self, chunk * KS_ROUTE_CHUNK_STEPS, self->chunks[chunk].before);
  while (step.number < number)
    ks_route_next (self, &step);

  return step;
}

gboolean
ks_route_next (const KsRoute *self, KsStep *step)
{
  if (step->number >= ks_route_get_moves (self))
    return FALSE;

  *step = unpack (self, step->number + 1, step->position);
  return TRUE;
}

int
ks_route_count_chunks (const KsRoute *self)
{
  return self->moves / KS_ROUTE_CHUNK_STEPS + 1;
}

KsArea
ks_route_get_chunk_area (const KsRoute *self, int chunk)
{
  const Chunk *found = &self->chunks[chunk];

  return ks_area_spanning (found->low, found->high);
}

static inline void
include (Chunk *chunk, KsSquare square)
{
  chunk->low =
      (KsSquare){ MIN (chunk->low.row, square.row), MIN (chunk->low.column, square.column) };
  chunk->high =
      (KsSquare){ MAX (chunk->high.row, square.row), MAX (chunk->high.column, square.column) };
}

static void
find_chunks (KsRoute *self, KsPosition position)
{
  self->chunks = g_new (Chunk, ks_route_count_chunks (self));

  for (int first = 0; first <= self->moves; first += KS_ROUTE_CHUNK_STEPS)
    {
      Chunk chunk = { position, position.square, position.square };
      int last = MIN (first + KS_ROUTE_CHUNK_STEPS - 1, self->moves);

      for (int number = first; number <= last; number++)
        {
          KsStep step = unpack (self, number, position);

          position = step.position;
          include (&chunk, ks_step_get_impact (&step));
        }

      self->chunks[first / KS_ROUTE_CHUNK_STEPS] = chunk;
    }
}

static KsRoute *
new_route (const KsRules *rules, KsPosition start, KsPackedStep *steps, int moves,
           GHashTable *ranges)
{
  KsRoute *self = g_atomic_rc_box_new (KsRoute);

  *self = (KsRoute){ .rules = rules, .moves = moves, .ranges = ranges };
  self->steps = steps;
  find_chunks (self, start);

  return self;
}

KsRoute *
ks_route_new_take (const KsRules *rules, KsPosition start, KsPackedStep *steps, int moves)
{
  return new_route (rules, start, steps, moves, NULL);
}

static void
append (KsRouteBuilder *self, KsPackedStep step)
{
  g_byte_array_append (self->steps, &step, 1);
}

KsRouteBuilder *
ks_route_builder_new (const KsRules *rules, KsPosition start)
{
  KsRouteBuilder *self = g_new (KsRouteBuilder, 1);

  *self = (KsRouteBuilder){ rules, start, g_byte_array_new (), NULL };
  append (self, 0);

  return self;
}

void
ks_route_builder_move (KsRouteBuilder *self, int move, int form)
{
  append (self, ks_packed_move (move, form));
}

void
ks_route_builder_fire (KsRouteBuilder *self, int direction, int range)
{
  if (range != 1)
    {
      const int number_and_range[] = { (int) self->steps->len, range };

      if (self->ranges == NULL)
        self->ranges = g_hash_table_new_full (g_int_hash, g_int_equal, g_free, NULL);
      g_hash_table_add (self->ranges, g_memdup2 (number_and_range, sizeof number_and_range));
    }

  append (self, ks_packed_shot (direction));
}

KsRoute *
ks_route_builder_end (KsRouteBuilder *self)
{
  int moves = (int) self->steps->len - 1;
  KsRoute *route = new_route (self->rules, self->start, g_byte_array_free (self->steps, FALSE),
                              moves, self->ranges);

  g_free (self);

  return route;
}

int
ks_route_find_visits (const KsRoute *self, KsSquare square, int *numbers, int most)
{
  int n_found = 0;

  for (int chunk = 0; chunk < ks_route_count_chunks (self) && n_found < most; chunk++)
    {
      KsStep step;

      if (!ks_area_overlaps (ks_route_get_chunk_area (self, chunk),
                             ks_area_spanning (square, square)))
        continue;

      step = ks_route_get_step (self, chunk * KS_ROUTE_CHUNK_STEPS);
      do
        if (step.action.kind != KS_ACTION_FIRE && ks_square_equal (step.position.square, square))
          numbers[n_found++] = step.number;
      while (n_found < most && ks_route_next (self, &step) &&
             step.number % KS_ROUTE_CHUNK_STEPS != 0);
    }

  return n_found;
}
