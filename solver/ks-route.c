#include "solver/ks-route.h"

/* A packed step. */
enum
{
  CODE_MOVE_MASK = KS_MAX_MOVES - 1,
  CODE_FIRES = 1 << 3,
  CODE_SECOND_FORM = 1 << 4,
};

typedef struct
{
  KsPiece before; /* the piece before the chunk's first step */
  KsSquare low;
  KsSquare high;
} Chunk;

struct KsRoute
{
  const KsRules *rules;
  GByteArray *codes;
  GArray *chunks;
  GHashTable *ranges; /* by step, where not 1; only a player fires such shots, so mostly NULL */
};

struct KsRouteBuilder
{
  KsRoute *route;
  KsPiece piece;
};

KsRoute *
ks_route_ref (const KsRoute *self)
{
  return g_atomic_rc_box_acquire ((KsRoute *) self);
}

static void
clear_route (KsRoute *self)
{
  g_byte_array_unref (self->codes);
  g_array_unref (self->chunks);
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
  g_autoptr (KsRoute) previous = *slot;

  *slot = route != NULL ? ks_route_ref (route) : NULL;
}

const KsRules *
ks_route_get_rules (const KsRoute *self)
{
  return self->rules;
}

int
ks_route_get_moves (const KsRoute *self)
{
  return (int) self->codes->len - 1;
}

static int
get_range (const KsRoute *self, int number)
{
  const int *range = self->ranges != NULL ? g_hash_table_lookup (self->ranges, &number) : NULL;

  return range != NULL ? range[1] : 1;
}

static KsStep
unpack (const KsRoute *self, int number, KsPiece before)
{
  KsStep step = { .number = number, .before = before, .piece = before };
  guint8 code = self->codes->data[number];

  if (number == 0)
    return step;

  step.action.offset = self->rules->forms[before.form].moves[code & CODE_MOVE_MASK];
  if (code & CODE_FIRES)
    {
      step.action.kind = KS_ACTION_FIRE;
      step.range = get_range (self, number);
    }
  else
    {
      step.action.kind = KS_ACTION_MOVE;
      step.piece.square = ks_square_add (before.square, step.action.offset);
      step.piece.form = code & CODE_SECOND_FORM ? 1 : 0;
    }

  return step;
}

KsStep
ks_route_get_step (const KsRoute *self, int number)
{
  int chunk = number / KS_ROUTE_CHUNK_STEPS;
  KsStep step;

  g_assert (number >= 0 && number <= ks_route_get_moves (self));

  step = unpack (self, chunk * KS_ROUTE_CHUNK_STEPS,
                 g_array_index (self->chunks, Chunk, chunk).before);
  while (step.number < number)
    ks_route_next (self, &step);

  return step;
}

gboolean
ks_route_next (const KsRoute *self, KsStep *step)
{
  if (step->number >= ks_route_get_moves (self))
    return FALSE;

  *step = unpack (self, step->number + 1, step->piece);
  return TRUE;
}

int
ks_route_count_chunks (const KsRoute *self)
{
  return (int) self->chunks->len;
}

KsArea
ks_route_get_chunk_area (const KsRoute *self, int chunk)
{
  const Chunk *found = &g_array_index (self->chunks, Chunk, chunk);

  return ks_area_spanning (found->low, found->high);
}

/* Adds a step that begins where the piece is and reaches as far as @end. */
static void
append (KsRouteBuilder *self, guint8 code, KsSquare end)
{
  KsRoute *route = self->route;
  Chunk *chunk;

  if (route->codes->len % KS_ROUTE_CHUNK_STEPS == 0)
    g_array_append_vals (route->chunks,
                         &(Chunk){ self->piece, self->piece.square, self->piece.square }, 1);

  chunk = &g_array_index (route->chunks, Chunk, route->chunks->len - 1);
  chunk->low = (KsSquare){ MIN (chunk->low.row, end.row), MIN (chunk->low.column, end.column) };
  chunk->high = (KsSquare){ MAX (chunk->high.row, end.row), MAX (chunk->high.column, end.column) };
  g_byte_array_append (route->codes, &code, 1);
}

KsRouteBuilder *
ks_route_builder_new (const KsRules *rules, KsPiece start)
{
  KsRouteBuilder *self = g_new (KsRouteBuilder, 1);

  self->piece = start;
  self->route = g_atomic_rc_box_new0 (KsRoute);
  self->route->rules = rules;
  self->route->codes = g_byte_array_new ();
  self->route->chunks = g_array_new (FALSE, FALSE, sizeof (Chunk));
  append (self, 0, start.square);

  return self;
}

void
ks_route_builder_move (KsRouteBuilder *self, int move, int form)
{
  KsOffset offset = self->route->rules->forms[self->piece.form].moves[move];
  KsPiece piece = { ks_square_add (self->piece.square, offset), form };

  append (self, (guint8) (move | (form == 1 ? CODE_SECOND_FORM : 0)), piece.square);
  self->piece = piece;
}

void
ks_route_builder_fire (KsRouteBuilder *self, int direction, int range)
{
  KsRoute *route = self->route;
  KsStep shot = { .piece = self->piece, .range = range };

  if (range != 1)
    {
      const int number_and_range[] = { (int) route->codes->len, range };

      if (route->ranges == NULL)
        route->ranges = g_hash_table_new_full (g_int_hash, g_int_equal, g_free, NULL);
      g_hash_table_add (route->ranges, g_memdup2 (number_and_range, sizeof number_and_range));
    }

  shot.action.offset = route->rules->forms[self->piece.form].moves[direction];
  append (self, (guint8) (direction | CODE_FIRES), ks_step_get_impact (&shot));
}

KsRoute *
ks_route_builder_end (KsRouteBuilder *self)
{
  KsRoute *route = self->route;

  g_free (self);

  return route;
}
