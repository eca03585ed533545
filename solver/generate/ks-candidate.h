/* A knight or tank board that has a start but no goal yet. One search tells what every square would
 * be like as the goal, so the generator changes the tiles and lets the goal follow. One thread at a
 * time. */

#pragma once

#include "solver/generate/ks-appearance.h"
#include "solver/generate/ks-random.h"
#include "solver/search/ks-scratch-solver.h"

#define KS_CANDIDATE_MAX_STROKES 6

typedef struct
{
  KsScratchSolver *solver;
  KsScratchBoard *scratch; /* the solver's. Its start is a plain tile, and no tile is a marker. */
  KsRandom rng;
  KsSymmetry symmetry;          /* that changes keep to */
  KsTile palette[KS_MAX_TILES]; /* plain, special, and then the obstacles allowed */
  int n_palette;

  struct
  {
    int cell;
    KsTile tile;
  } strokes[KS_CANDIDATE_MAX_STROKES]; /* what the latest change painted over */
  int n_strokes;
  int former_start;
  int plain_start; /* from which the plain search last ran */
} KsCandidate;

/* Borrows @cancellable. Once that is cancelled, results mean nothing. */
KsCandidate *ks_candidate_new (const KsRules *rules, int rows, int columns,
                               gboolean allows_extensions, GCancellable *cancellable);
void ks_candidate_free (KsCandidate *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (KsCandidate, ks_candidate_free)

/* Begins afresh with random tiles, so many special squares and obstacles in each @whole. */
void ks_candidate_scatter (KsCandidate *self, int specials, int obstacles, int whole);

/* Takes the tiles and the start of a board of the same shape. */
void ks_candidate_load (KsCandidate *self, const KsBoard *board);

/* Changes, of which the latest can be undone. A mutation is a small random one. */
void ks_candidate_mutate (KsCandidate *self);
void ks_candidate_mutate_near (KsCandidate *self, int state);
void ks_candidate_move_start (KsCandidate *self, int cell);
void ks_candidate_clear_cell (KsCandidate *self, int cell);
void ks_candidate_undo (KsCandidate *self);

/* Brings the plain search up to date. */
void ks_candidate_search_plain (KsCandidate *self);

/* Released seeds depend on cell numbers in a layout with two cells of padding all round. */
int ks_candidate_get_seed_number (const KsCandidate *self, KsSquare square);

/* The board with its goal on @goal. Each connected group of obstacles is of one kind. */
KsBoard *ks_candidate_to_board (const KsCandidate *self, int goal);

/* The label that the square of @state, an entry of the search's queue, would have if it were the
 * goal. 0 if it cannot be the goal, or is reached sooner in the other form. */
static inline KsLabel
ks_candidate_label_as_goal (const KsCandidate *self, int state)
{
  const KsScratchBoard *scratch = self->scratch;
  const KsLabel *labels = self->solver->search->labels;
  int cell = state >= scratch->n_cells ? state - scratch->n_cells : state;
  KsLabel other = 0;

  if (state < 0 || scratch->tiles[cell] != KS_TILE_PLAIN || cell == scratch->start)
    return 0;

  if (scratch->rules->n_forms > 1)
    other = labels[state == cell ? cell + scratch->n_cells : cell];
  if (other / KS_LABEL_MOVE == labels[state] / KS_LABEL_MOVE)
    return labels[state] | other | KS_LABEL_MANY_WAYS;

  return other != 0 && other < labels[state] ? 0 : labels[state];
}
