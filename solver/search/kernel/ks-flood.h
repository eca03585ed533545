/* A breadth-first flood over a board's positions, a level (one turn) at a time. Private to the
 * searches; docs/performance.md explains it.
 *
 * A plane has a bit for each square, in strips 16 columns wide with a 16-bit word to a row. A block
 * is 16 rows of a strip, and so one vector. A border of blocked blocks lies around the board. A
 * square's place is the index of its bit. */

#pragma once

#include "solver/search/kernel/ks-bits.h"

#include <gio/gio.h>

#define KS_BLOCK_SQUARES 256
#define KS_MOVE_BITS 3

/* The most positions that a level may begin with in the queue. */
#define KS_MAX_QUEUED 4096

/* An item of the queue is a place, with these. */
#define KS_QUEUED_FORM_SHIFT 30
#define KS_QUEUED_WAITS (1U << 31) /* for a shot, and moves on a level later */
#define KS_QUEUED_PLACE ((1U << KS_QUEUED_FORM_SHIFT) - 1)

/* By place: 1 more than the level at which it was reached, or 0. In halves, because writing is what
 * takes the time, and on most boards the upper half is never touched. */
typedef struct
{
  guint16 *low;
  guint16 *high;
} KsLevels;

static inline void
ks_levels_set (KsLevels levels, gsize place, guint32 value)
{
  levels.low[place] = (guint16) value;
  if (value > G_MAXUINT16)
    levels.high[place] = (guint16) (value >> 16);
}

typedef enum
{
  KS_FLOOD_TO_GOAL,
  KS_FLOOD_TO_GOAL_WITH_MOVES, /* keeps the move by which each position was reached */
  KS_FLOOD_EVERYWHERE,         /* keeps the level at which it was, and goes not through the goal */
} KsFloodKind;

typedef struct
{
  const KsBoard *board;
  KsFloodKind kind;
  int n_forms;
  int strip_blocks; /* from one strip to the next */
  gsize n_blocks;
  int strides[KS_KERNEL_FORMS][KS_BLOCK_SIDE][KS_KERNEL_MOVES]; /* what a move adds to a place */
  guint32 goal;
  int level;

  /* Planes. */
  guint16 *open[KS_KERNEL_FORMS];     /* not blocked, and not reached yet */
  guint16 *transforms;                /* NULL if the rules have no such tile */
  guint16 *needs_shot;                /* likewise */
  guint16 *front[2][KS_KERNEL_FORMS]; /* by the level's parity. Bits of old levels do no harm. */
  guint16 *waiting[KS_KERNEL_FORMS];  /* They join the front a level late. */
  guint16 *moves[KS_KERNEL_FORMS][KS_MOVE_BITS]; /* by the form that moved, at the square reached */

  KsLevels levels[KS_KERNEL_FORMS]; /* the caller's */

  /* A wide front is a list of blocks, and a thin one a queue of positions. */
  gboolean is_wide;
  guint32 *lists[2]; /* by the level's parity, for either */
  guint32 counts[2];
  int *listed_at; /* the level for which each block was last listed */

  guint8 *memory; /* of all the above, if it is not `nearby` */
  _Alignas(32) guint8 nearby[48 * 1024];
} KsFlood;

/* A small board takes no allocation. */
void ks_flood_init (KsFlood *self, const KsBoard *board, KsFloodKind kind);
void ks_flood_clear (KsFlood *self);

void ks_flood_add_source (KsFlood *self, KsPosition position);

/* The level at which the goal is reached, or -1: always, for KS_FLOOD_EVERYWHERE. */
int ks_flood_run (KsFlood *self, GCancellable *cancellable);

/* Each of these floods @n_levels, or until the flood is over. */
void ks_flood_blocks (KsFlood *self, int n_levels);
void ks_flood_queue (KsFlood *self, int n_levels);

/* Calls @function, which is always inlined, with the flood's kind and motion as constants. */
#define KS_WITH_KIND_AND_MOTION(self, function, n_levels)                                          \
  ((self)->kind == KS_FLOOD_TO_GOAL                                                                \
       ? KS_WITH_MOTION ((self)->board->rules, function, self, n_levels, KS_FLOOD_TO_GOAL)         \
   : (self)->kind == KS_FLOOD_EVERYWHERE                                                           \
       ? KS_WITH_MOTION ((self)->board->rules, function, self, n_levels, KS_FLOOD_EVERYWHERE)      \
       : KS_WITH_MOTION ((self)->board->rules, function, self, n_levels,                           \
                         KS_FLOOD_TO_GOAL_WITH_MOVES))

/* Lets tests run the path that this processor would pass over. Call it while no search runs. */
void ks_flood_allow_avx2 (gboolean allowed);

static inline guint32
ks_flood_place_in (int strip_blocks, KsSquare square)
{
  guint32 column = square.column + KS_BLOCK_SIDE;

  return column / KS_BLOCK_SIDE * strip_blocks * KS_BLOCK_SQUARES +
         (square.row + KS_BLOCK_SIDE) * KS_BLOCK_SIDE + column % KS_BLOCK_SIDE;
}

static inline guint32
ks_flood_get_place (const KsFlood *self, KsSquare square)
{
  return ks_flood_place_in (self->strip_blocks, square);
}

static inline gboolean
ks_plane_has (const guint16 *plane, guint32 place)
{
  return plane[place / KS_BLOCK_SIDE] >> place % KS_BLOCK_SIDE & 1;
}

static inline void
ks_plane_add (guint16 *plane, guint32 place)
{
  plane[place / KS_BLOCK_SIDE] |= 1 << place % KS_BLOCK_SIDE;
}

static inline void
ks_plane_remove (guint16 *plane, guint32 place)
{
  plane[place / KS_BLOCK_SIDE] &= ~(1 << place % KS_BLOCK_SIDE);
}

static inline gboolean
ks_flood_is_at_goal (const KsFlood *self)
{
  return self->kind != KS_FLOOD_EVERYWHERE &&
         !(ks_plane_has (self->open[0], self->goal) &&
           ks_plane_has (self->open[self->n_forms - 1], self->goal));
}

static inline gboolean
ks_flood_is_over (const KsFlood *self)
{
  return self->counts[self->level & 1] == 0 || ks_flood_is_at_goal (self);
}
