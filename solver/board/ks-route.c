#include "solver/board/ks-route.h"

typedef struct
{
  KsPosition before; /* the chunk's first step */
  int moves_before;
  KsSquare low;
  KsSquare high;
} Chunk;

typedef struct
{
  guint8 move;
  guint8 fires;
  guint16 count; /* of leaps, or the range of a shot */
} Action;

struct KsRoute
{
  const KsRules *rules;
  int length;
  int moves;
  Chunk *chunks;

  /* By step. Either the kernel's, */
  KsPackedStep *packed;

  /* or what the step function plays on the board. */
  Action *actions;
  KsBoard *board;
};

struct KsRouteBuilder
{
  KsBoard *board;
  KsPosition start;
  GArray *actions;
};

KsStep
ks_step_new (const KsRules *rules, const KsStep *previous, KsAction action, const KsEffect *effect)
{
  return (KsStep){ .number = previous->number + 1,
                   .action = action,
                   .before = previous->position,
                   .position = effect->position,
                   .range = effect->range,
                   .cost = effect->cost,
                   .moves = previous->moves + effect->cost,
                   .leap = rules->forms[previous->position.form].moves[effect->move],
                   .skids = effect->skids };
}

KsRoute *
ks_route_ref (const KsRoute *self)
{
  return g_atomic_rc_box_acquire ((KsRoute *) self);
}

static void
clear_route (KsRoute *self)
{
  g_free (self->chunks);
  g_free (self->packed);
  g_free (self->actions);
  ks_board_set (&self->board, NULL);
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

const KsBoard *
ks_route_get_board (const KsRoute *self)
{
  return self->board;
}

int
ks_route_get_moves (const KsRoute *self)
{
  return self->moves;
}

int
ks_route_get_length (const KsRoute *self)
{
  return self->length;
}

static inline void
advance_packed (const KsRoute *self, KsStep *step)
{
  KsPackedStep code = self->packed[++step->number];
  gboolean fires = (code & KS_PACKED_FIRES) != 0;

  step->before = step->position;
  step->leap = self->rules->forms[step->before.form].moves[code & KS_PACKED_MOVE_MASK];
  step->action = (KsAction){ fires ? KS_ACTION_FIRE : KS_ACTION_MOVE, step->leap };
  step->range = fires;
  step->cost = 1;
  step->moves++;
  if (!fires)
    {
      step->position.square = ks_square_add (step->before.square, step->leap);
      step->position.form = code & KS_PACKED_SECOND_FORM ? 1 : 0;
    }
}

static void
advance_played (const KsRoute *self, KsStep *step)
{
  Action played = self->actions[step->number + 1];
  KsOffset leap = self->rules->forms[step->position.form].moves[played.move];
  KsAction action = { KS_ACTION_FIRE, leap };
  KsEffect effect = { step->position, .move = played.move, .range = played.count };

  if (!played.fires)
    {
      action = (KsAction){ KS_ACTION_MOVE, ks_offset_scale (leap, played.count) };
      if (!ks_move_make (self->board, step->position, played.move, played.count, &effect))
        g_assert_not_reached ();
    }

  /* The shot that clears a brick is a step of its own. */
  if (self->rules->can_fire)
    effect.cost = 1;
  *step = ks_step_new (self->rules, step, action, &effect);
}

static inline void
advance (const KsRoute *self, KsStep *step)
{
  if (self->packed != NULL)
    advance_packed (self, step);
  else
    advance_played (self, step);
}

KsStep
ks_route_get_step (const KsRoute *self, int number)
{
  const Chunk *chunk = &self->chunks[number / KS_ROUTE_CHUNK_STEPS];
  KsStep step;

  g_assert (number >= 0 && number <= self->length);

  step = (KsStep){ .number = MAX (number - number % KS_ROUTE_CHUNK_STEPS - 1, 0),
                   .before = chunk->before,
                   .position = chunk->before,
                   .moves = chunk->moves_before };
  while (step.number < number)
    advance (self, &step);

  return step;
}

gboolean
ks_route_next (const KsRoute *self, KsStep *step)
{
  if (step->number >= self->length)
    return FALSE;

  advance (self, step);
  return TRUE;
}

int
ks_route_count_chunks (const KsRoute *self)
{
  return self->length / KS_ROUTE_CHUNK_STEPS + 1;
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

/* Returns a copy of @fields with its chunks and its moves. */
static KsRoute *
new_route (KsRoute fields, KsPosition start)
{
  KsRoute *self = g_atomic_rc_box_dup (sizeof fields, &fields);
  KsStep step = { .position = start };

  self->chunks = g_new (Chunk, ks_route_count_chunks (self));
  for (int first = 0; first <= self->length; first += KS_ROUTE_CHUNK_STEPS)
    {
      Chunk chunk = { step.position, step.moves, step.position.square, step.position.square };
      int last = MIN (first + KS_ROUTE_CHUNK_STEPS - 1, self->length);

      while (step.number < last)
        {
          advance (self, &step);
          include (&chunk, ks_step_get_impact (&step));
          if (self->packed == NULL)
            include (&chunk, ks_step_get_landing (&step));
        }

      self->chunks[first / KS_ROUTE_CHUNK_STEPS] = chunk;
    }
  self->moves = step.moves;

  return self;
}

KsRoute *
ks_route_new_take (const KsRules *rules, KsPosition start, KsPackedStep *steps, int moves)
{
  return new_route ((KsRoute){ .rules = rules, .length = moves, .packed = steps }, start);
}

KsRouteBuilder *
ks_route_builder_new (const KsBoard *board, KsPosition start)
{
  KsRouteBuilder *self = g_new (KsRouteBuilder, 1);

  *self =
      (KsRouteBuilder){ ks_board_ref (board), start, g_array_new (FALSE, TRUE, sizeof (Action)) };
  g_array_set_size (self->actions, 1);

  return self;
}

void
ks_route_builder_move (KsRouteBuilder *self, int move, int leaps)
{
  Action action = { move, FALSE, leaps };

  g_array_append_val (self->actions, action);
}

void
ks_route_builder_fire (KsRouteBuilder *self, int move, int range)
{
  Action action = { move, TRUE, range };

  g_array_append_val (self->actions, action);
}

KsRoute *
ks_route_builder_end (KsRouteBuilder *self)
{
  KsRoute fields = { self->board->rules, (int) self->actions->len - 1, .board = self->board };
  KsPosition start = self->start;

  fields.actions = (Action *) g_array_free (self->actions, FALSE);
  g_free (self);

  return new_route (fields, start);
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
