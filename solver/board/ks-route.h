/* The steps that a piece takes. A route can have millions, so each is one byte, and any of them is
 * found from the nearest chunk boundary. Immutable and reference-counted. */

#pragma once

#include "solver/rules/ks-rules.h"

#define KS_ROUTE_CHUNK_STEPS 256

typedef struct KsRoute KsRoute;

/* Step 0 is the start, so a route has one step more than it has moves. */
typedef struct
{
  int number;
  KsAction action;
  KsPosition before;
  KsPosition position; /* after the action */
  int range;           /* of a shot, in squares */
} KsStep;

KsRoute *ks_route_ref (const KsRoute *self);
void ks_route_unref (KsRoute *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (KsRoute, ks_route_unref)

/* Makes *@slot hold a reference to @route. Either may be NULL. */
void ks_route_set (KsRoute **slot, const KsRoute *route);

const KsRules *ks_route_get_rules (const KsRoute *self);
int ks_route_get_moves (const KsRoute *self);
KsStep ks_route_get_step (const KsRoute *self, int number);

/* Advances @step to the next one, unless it is the last. */
gboolean ks_route_next (const KsRoute *self, KsStep *step);

/* Fills @numbers with the first steps that bring the piece to @square, and returns how many. */
int ks_route_find_visits (const KsRoute *self, KsSquare square, int *numbers, int most);

/* Chunk n has the steps from n * KS_ROUTE_CHUNK_STEPS on. Its area holds every square where one of
 * them begins or ends, shots too, so that drawing can skip the chunks that are out of view. */
int ks_route_count_chunks (const KsRoute *self);
KsArea ks_route_get_chunk_area (const KsRoute *self, int chunk);

static inline gboolean
ks_step_transforms (const KsStep *step)
{
  return step->before.form != step->position.form;
}

/* The square where a shot ended, or for any other step, where the piece stands. */
static inline KsSquare
ks_step_get_impact (const KsStep *step)
{
  KsOffset direction = step->action.offset;

  return ks_square_add (step->position.square, (KsOffset){ direction.rows * step->range,
                                                           direction.columns * step->range });
}

/* A step in one byte: the index of its move, and these. */
typedef guint8 KsPackedStep;
enum
{
  KS_PACKED_MOVE_MASK = KS_MAX_MOVES - 1,
  KS_PACKED_FIRES = 1 << 3,
  KS_PACKED_SECOND_FORM = 1 << 4,
};

/* @move indexes the moves of the piece's present form; @form is the one that it arrives in. */
static inline KsPackedStep
ks_packed_move (int move, int form)
{
  return (KsPackedStep) (move | form * KS_PACKED_SECOND_FORM);
}

static inline KsPackedStep
ks_packed_shot (int direction)
{
  return (KsPackedStep) (direction | KS_PACKED_FIRES);
}

/* Takes @steps, which has @moves of them after a first that is not used. Shots go one square. */
KsRoute *ks_route_new_take (const KsRules *rules, KsPosition start, KsPackedStep *steps, int moves);

/* For a route that is made a step at a time. */
typedef struct KsRouteBuilder KsRouteBuilder;

KsRouteBuilder *ks_route_builder_new (const KsRules *rules, KsPosition start);

/* As for ks_packed_move() and ks_packed_shot(). */
void ks_route_builder_move (KsRouteBuilder *self, int move, int form);
void ks_route_builder_fire (KsRouteBuilder *self, int direction, int range);

/* Frees the builder, and returns the route that it made. */
KsRoute *ks_route_builder_end (KsRouteBuilder *self);
