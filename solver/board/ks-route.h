/* The steps that a piece takes. A route can have millions, so each is packed, and any of them is
 * played again from the nearest chunk boundary. Immutable and reference-counted. */

#pragma once

#include "solver/rules/ks-move.h"

#define KS_ROUTE_CHUNK_STEPS 256

typedef struct KsRoute KsRoute;

/* Step 0 is the start. Each further step is one action. */
typedef struct
{
  int number;
  KsAction action;
  KsPosition before;
  KsPosition position; /* after the action */
  int range;           /* of a shot, in squares */
  int cost;
  int moves;     /* the cost of all steps up to and with this one */
  KsOffset leap; /* the single leap that a move, its ride and its skid are made of */
  int skids;     /* the leaps beyond the square aimed at */
} KsStep;

/* The step after @previous, in which @action has @effect. */
KsStep ks_step_new (const KsRules *rules, const KsStep *previous, KsAction action,
                    const KsEffect *effect);

KsRoute *ks_route_ref (const KsRoute *self);
void ks_route_unref (KsRoute *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (KsRoute, ks_route_unref)

/* Makes *@slot hold a reference to @route. Either may be NULL. */
void ks_route_set (KsRoute **slot, const KsRoute *route);

const KsRules *ks_route_get_rules (const KsRoute *self);

/* The board that it is played on. Under simple rules it may keep none, and then this is NULL. */
const KsBoard *ks_route_get_board (const KsRoute *self);

/* What the route costs, which is what users know as its moves. */
int ks_route_get_moves (const KsRoute *self);

/* The number of its last step. That is less than its moves where a step costs more than one. */
int ks_route_get_length (const KsRoute *self);
KsStep ks_route_get_step (const KsRoute *self, int number);

/* Advances @step to the next one, unless it is the last. */
gboolean ks_route_next (const KsRoute *self, KsStep *step);

/* Fills @numbers with the first steps that bring the piece to @square, and returns how many. */
int ks_route_find_visits (const KsRoute *self, KsSquare square, int *numbers, int most);

/* Chunk n has the steps from n * KS_ROUTE_CHUNK_STEPS on. Its area holds every square where one of
 * them begins, lands or ends, shots too, so that drawing can skip the chunks that are out of view.
 */
int ks_route_count_chunks (const KsRoute *self);
KsArea ks_route_get_chunk_area (const KsRoute *self, int chunk);

static inline gboolean
ks_step_transforms (const KsStep *step)
{
  return step->before.form != step->position.form;
}

static inline KsSquare
ks_step_get_aim (const KsStep *step)
{
  return ks_square_add (step->before.square, step->action.offset);
}

/* The last square that a move enters. The piece ends there, unless it is a portal. */
static inline KsSquare
ks_step_get_landing (const KsStep *step)
{
  if (step->action.kind != KS_ACTION_MOVE)
    return step->position.square;

  return ks_square_add (ks_step_get_aim (step), ks_offset_scale (step->leap, step->skids));
}

/* The square where a shot ended, or for any other step, where the piece stands. */
static inline KsSquare
ks_step_get_impact (const KsStep *step)
{
  return ks_square_add (step->position.square, ks_offset_scale (step->action.offset, step->range));
}

/* A step of the kernel's in one byte: the index of its move, and these. */
typedef guint8 KsPackedStep;
enum
{
  KS_PACKED_MOVE_MASK = 7,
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

KsRouteBuilder *ks_route_builder_new (const KsBoard *board, KsPosition start);

/* As in a KsEffect. The moves must be legal, once the bricks are shot. */
void ks_route_builder_move (KsRouteBuilder *self, int move, int leaps);
void ks_route_builder_fire (KsRouteBuilder *self, int move, int range);

/* Frees the builder, and returns the route that it made. */
KsRoute *ks_route_builder_end (KsRouteBuilder *self);
