/* A board that has a start but no goal yet. One survey tells what every square would be like as
 * the goal, so a search changes the ground and lets the goal follow. One thread at a time. */

#pragma once

#include "solver/generate/ks-random.h"
#include "solver/search/ks-scratch-board.h"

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

#define KS_CANDIDATE_NO_CELL 0 /* It is in the padding. */
#define KS_CANDIDATE_MAX_STROKES 6
#define KS_CANDIDATE_MAX_SHORTCUT 10

typedef struct
{
  KsScratchBoard *scratch; /* Its start is a plain tile, and no tile is a marker. */
  KsRandom rng;
  KsSymmetry symmetry;          /* that changes keep to */
  KsTile palette[KS_MAX_TILES]; /* plain, special, and then the obstacles allowed */
  int n_palette;

  /* Set by ks_candidate_survey(), like the scratch board's order. */
  KsMark *marks;

  guint8 *exits; /* by position: a bit for each move that is not blocked */
  struct
  {
    int cell;
    KsTile tile;
  } strokes[KS_CANDIDATE_MAX_STROKES]; /* what the latest change painted over */
  int n_strokes;
  int former_start;
} KsCandidate;

/* Borrows @cancellable. Once that is cancelled, results mean nothing. */
KsCandidate *ks_candidate_new (const KsRules *rules, int rows, int columns,
                               gboolean allows_extensions, GCancellable *cancellable);
void ks_candidate_free (KsCandidate *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (KsCandidate, ks_candidate_free)

/* Begins afresh with random ground, with these percentages of special squares and obstacles. */
void ks_candidate_scatter (KsCandidate *self, int specials, int obstacles);

/* Takes the ground and the start of a board of the same shape. */
void ks_candidate_load (KsCandidate *self, const KsBoard *board);

/* Changes, of which the latest can be undone. A mutation is a small random one. */
void ks_candidate_mutate (KsCandidate *self);
void ks_candidate_mutate_near (KsCandidate *self, int position);
void ks_candidate_move_start (KsCandidate *self, int cell);
void ks_candidate_clear_cell (KsCandidate *self, int cell);
void ks_candidate_undo (KsCandidate *self);

void ks_candidate_survey (KsCandidate *self);

/* Finishes a survey whose marks and order are as they were when it came to entry @head. It
 * gives up, with FALSE, on a way that is more than KS_CANDIDATE_MAX_SHORTCUT moves shorter than in
 * the marks @former, which may be NULL. */
gboolean ks_candidate_resume_survey (KsCandidate *self, int head, const KsMark *former);

/* The board with its goal on @goal. Each connected group of obstacles is of one kind. */
KsBoard *ks_candidate_to_board (const KsCandidate *self, int goal);

static inline int
ks_mark_get_moves (KsMark mark)
{
  return (int) (mark / KS_MARK_MOVE) - 1;
}

/* How the square of @position, an entry of the order, would be reached if it were the goal. 0 if it
 * cannot be the goal, or is reached sooner in the other form. */
static inline KsMark
ks_candidate_mark_as_goal (const KsCandidate *self, int position)
{
  const KsScratchBoard *scratch = self->scratch;
  int cell = ks_scratch_board_cell_of (scratch, position);
  KsMark other = 0;
  KsMark mark;

  if (position < 0 || scratch->tiles[cell] != KS_TILE_PLAIN || cell == scratch->start)
    return 0;

  mark = self->marks[position];
  if (scratch->rules->n_forms > 1)
    other = self->marks[position == cell ? cell + scratch->n_cells : cell];
  if (other / KS_MARK_MOVE == mark / KS_MARK_MOVE)
    return mark | other | KS_MARK_MANY;

  return other != 0 && other < mark ? 0 : mark;
}
