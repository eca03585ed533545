/* A board under users' rules while the generator works on it. One thread at a time.
 *
 * Where the goal and the ground are both plain, the goal is left off the board: one search then
 * tells what every square of ground would be like as the goal. Otherwise the goal is a tile like
 * any other, which changes move about. */

#pragma once

#include "solver/generate/ks-appearance.h"
#include "solver/generate/ks-repaint.h"
#include "solver/search/ks-scratch-solver.h"

typedef struct
{
  KsScratchSolver *solver;
  KsScratchBoard *scratch; /* the solver's. Its goal is KS_NO_CELL if the goal follows. */
  KsRandom rng;
  KsRepaint repaint;
  KsSymmetry symmetry; /* of the terrain, which changes keep to */
  gboolean goal_follows;
  gboolean has_leapers; /* Some piece jumps, so obstacles need not form walls. */

  /* Sets of tiles, with a bit for each. */
  guint32 wanted;    /* the special ones that may matter */
  guint32 forced;    /* those that no board can do without, whether they matter or not */
  guint32 obstacles; /* walls and holes */
  guint32 terrain;   /* those, and the ice and costs that have no other words */
  guint32 stars;

  gint64 effort; /* grows with each search: a clock that is the same on all machines */

  /* Where changes are likely to tell, as of ks_design_take_bearings(). The arrays are of cells. */
  GArray *route;   /* on an optimal route */
  GArray *ties;    /* on some optimal routes, but not on all */
  GArray *reached; /* no farther than the goal */
  guint32 lacking;
  int goal;

  /* Private. */
  int former_start;
  int former_goal;
  KsLabel *nearest; /* by cell, in any layer */
  KsLabel *as_goal; /* by cell, with every star */
  GArray *goals;
} KsDesign;

/* The request must have passed ks_check_request(). Borrows @cancellable; once that is cancelled,
 * results mean nothing. */
KsDesign *ks_design_new (const KsRules *rules, int rows, int columns, GCancellable *cancellable);
void ks_design_free (KsDesign *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (KsDesign, ks_design_free)

/* The most stars that a design ever has. Each doubles the time of a search. */
int ks_design_get_max_stars (const KsRules *rules, int rows, int columns);

/* Takes the tiles of a complete board of the same shape. */
void ks_design_load (KsDesign *self, const KsBoard *board);
KsBoard *ks_design_to_board (KsDesign *self, int goal);

/* Begins afresh with random tiles, with about this percentage of obstacles, and then @thinning
 * times fewer of every tile. It leaves stars and portals to the changes, which can tell where the
 * piece gets to. */
void ks_design_scatter (KsDesign *self, int obstacles, int thinning);

/* Paints the ground over every square with one of @tiles. It cannot be undone. */
void ks_design_erase (KsDesign *self, guint32 tiles);

/* Notes where the routes to @goal run, on the board that has just been rated in full. @goal is
 * KS_NO_CELL if there are none. Changes will try to add the @lacking tiles. */
void ks_design_take_bearings (KsDesign *self, int goal, guint32 lacking);

/* Changes, of which the latest can be undone. They return FALSE if they did nothing. */
gboolean ks_design_mutate (KsDesign *self, gboolean breaks_ties);
gboolean ks_design_clear_cell (KsDesign *self, int cell);
void ks_design_undo (KsDesign *self);

/* A random one of @tiles, which is not empty. */
KsTile ks_design_pick_tile (KsDesign *self, guint32 tiles);

static inline gboolean
ks_design_has (const KsDesign *self, int cell, guint32 tiles)
{
  return (tiles >> self->scratch->tiles[cell] & 1) != 0;
}

static inline gboolean
ks_design_is_cancelled (const KsDesign *self)
{
  return ks_scratch_board_is_cancelled (self->scratch);
}
