/* A board that has a start but no goal yet. One survey tells what every square would be like as
 * the goal, so a search changes the ground and lets the goal follow. One thread at a time. */

#pragma once

#include "solver/generate/ks-dice.h"
#include "solver/search/ks-trial.h"

/* How a position is reached: KS_MARK_MOVE * (1 + the fewest moves) and these flags, or 0. */
typedef guint32 KsMark;
enum
{
  KS_MARK_MANY = 1,   /* by more than one optimal route */
  KS_MARK_BYPASS = 2, /* by an optimal route without a special square */
  KS_MARK_MOVE = 4,
};

typedef enum
{
  KS_SYMMETRY_NONE,
  KS_SYMMETRY_HALF_TURN,
  KS_SYMMETRY_MIRROR,
  KS_N_SYMMETRIES,
} KsSymmetry;

#define KS_TERRAIN_NO_CELL 0 /* It is in the padding. */
#define KS_TERRAIN_MAX_STROKES 6
#define KS_TERRAIN_MAX_SHORTCUT 10

typedef struct
{
  KsTrial *trial; /* Its start is a plain tile, and no tile is a marker. */
  KsDice dice;
  KsSymmetry symmetry;          /* that changes keep to */
  KsTile palette[KS_MAX_TILES]; /* plain, special, and then the obstacles allowed */
  int n_palette;

  /* Set by ks_terrain_survey(), like the trial's order. */
  KsMark *marks;

  guint8 *exits; /* by position: a bit for each move that is not blocked */
  struct
  {
    int cell;
    KsTile tile;
  } strokes[KS_TERRAIN_MAX_STROKES]; /* what the latest change painted over */
  int n_strokes;
  int former_start;
} KsTerrain;

/* Borrows @cancellable. Once that is cancelled, results mean nothing. */
KsTerrain *ks_terrain_new (const KsRules *rules, int rows, int columns, gboolean allows_extensions,
                           GCancellable *cancellable);
void ks_terrain_free (KsTerrain *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (KsTerrain, ks_terrain_free)

/* Begins afresh with random ground, with these percentages of special squares and obstacles. */
void ks_terrain_scatter (KsTerrain *self, int specials, int obstacles);

/* Takes the ground and the start of a board of the same shape. */
void ks_terrain_load (KsTerrain *self, const KsBoard *board);

/* Changes, of which the latest can be undone. A mutation is a small random one. */
void ks_terrain_mutate (KsTerrain *self);
void ks_terrain_mutate_near (KsTerrain *self, int position);
void ks_terrain_move_start (KsTerrain *self, int cell);
void ks_terrain_clear_cell (KsTerrain *self, int cell);
void ks_terrain_undo (KsTerrain *self);

void ks_terrain_survey (KsTerrain *self);

/* Finishes a survey whose marks and order are as they were when it came to entry @head. It
 * gives up, with FALSE, on a way that is more than KS_TERRAIN_MAX_SHORTCUT moves shorter than in
 * the marks @former, which may be NULL. */
gboolean ks_terrain_resume_survey (KsTerrain *self, int head, const KsMark *former);

/* The board with its goal on @goal. Each connected group of obstacles is of one kind. */
KsBoard *ks_terrain_to_board (const KsTerrain *self, int goal);

static inline int
ks_mark_get_moves (KsMark mark)
{
  return (int) (mark / KS_MARK_MOVE) - 1;
}

/* How the square of @position, an entry of the order, would be reached if it were the goal. 0 if it
 * cannot be the goal, or is reached sooner in the other form. */
static inline KsMark
ks_terrain_mark_as_goal (const KsTerrain *self, int position)
{
  const KsTrial *trial = self->trial;
  int cell = ks_trial_cell_of (trial, position);
  KsMark other = 0;
  KsMark mark;

  if (position < 0 || trial->tiles[cell] != KS_TILE_PLAIN || cell == trial->start)
    return 0;

  mark = self->marks[position];
  if (trial->rules->n_forms > 1)
    other = self->marks[position == cell ? cell + trial->n_cells : cell];
  if (other / KS_MARK_MOVE == mark / KS_MARK_MOVE)
    return mark | other | KS_MARK_MANY;

  return other != 0 && other < mark ? 0 : mark;
}
