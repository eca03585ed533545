/* Changes to a scratch board that leave it solvable by the search under any rules: portals stay in
 * pairs, and stars within their limit. The latest change can be undone. */

#pragma once

#include "solver/generate/ks-random.h"
#include "solver/search/ks-scratch-board.h"

#define KS_MAX_STROKES 32

#define KS_COUNTED_WORDS (KS_WORD_BIT (KS_WORD_STAR) | KS_WORD_BIT (KS_WORD_PORTAL))
#define KS_BLOCKING_WORDS (KS_WORD_BIT (KS_WORD_WALL) | KS_WORD_BIT (KS_WORD_HOLE))
#define KS_CONDITION_WORDS                                                                         \
  (KS_WORD_BIT (KS_WORD_ONLY) | KS_WORD_BIT (KS_WORD_NEEDS) | KS_WORD_BIT (KS_WORD_NEEDS_NO) |     \
   KS_WORD_BIT (KS_WORD_SPENDS))

typedef struct
{
  int cell;
  KsTile former;
} KsStroke;

typedef struct
{
  KsScratchBoard *board;
  KsRandom *rng;

  /* These may be changed after ks_repaint_init(). */
  int max_stars;                                      /* at first, all that the limits allow */
  gboolean (*is_locked) (int cell, const void *data); /* or NULL */
  const void *data;

  KsStroke strokes[KS_MAX_STROKES]; /* of the latest change, in order. A cell may be there twice. */
  int n_strokes;
  KsTile ground; /* see ks_rules_find_ground() */
} KsRepaint;

/* A bit for each tile that has any of @words. */
guint32 ks_rules_list_tiles_with (const KsRules *rules, guint32 words);

/* The tile that does least, and of which a board may have any number. If every tile is a star or
 * a portal, it is one of those. */
KsTile ks_rules_find_ground (const KsRules *rules);

/* The most stars that a board of this size can be solved with, or -1 if it is too large anyway. */
int ks_rules_get_max_stars (const KsRules *rules, int rows, int columns);

/* Borrows both. */
void ks_repaint_init (KsRepaint *self, KsScratchBoard *board, KsRandom *rng);

/* Begins a change, which keeps the one before. */
static inline void
ks_repaint_begin (KsRepaint *self)
{
  self->n_strokes = 0;
}

/* Whether @cell is on the board, and is not the start, the goal or locked. */
gboolean ks_repaint_allows (const KsRepaint *self, int cell);

/* Any cell that is not padding. */
int ks_repaint_pick_cell (const KsRepaint *self);

/* Adds to the change: paints @cell, and then whatever else that calls for.
 *
 * - A portal that is painted over takes its twin with it.
 * - A new portal gets a twin on a random square, or replaces one end of the pair that there is.
 * - A star too many replaces a random other one.
 *
 * Returns FALSE, having done nothing, if that is not allowed or the cell has the tile already. */
gboolean ks_repaint_paint (KsRepaint *self, int cell, KsTile tile);

/* Adds to the change: exchanges two different tiles. FALSE as above. */
gboolean ks_repaint_swap (KsRepaint *self, int a, int b);

/* Adds to the change, with no check. There must be room for the stroke. */
static inline void
ks_repaint_set (KsRepaint *self, int cell, KsTile tile)
{
  self->strokes[self->n_strokes++] = (KsStroke){ cell, self->board->tiles[cell] };
  self->board->tiles[cell] = tile;
}

/* Takes back the whole change. */
void ks_repaint_undo (KsRepaint *self);
