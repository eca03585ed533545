/* A board is an immutable, reference-counted value, so any thread may hold one without a lock.
 * An edit makes a new board, which shares with the old one every band of rows that is unchanged. */

#pragma once

#include "solver/rules/ks-rules.h"

#define KS_BAND_ROWS 16

/* The squares that a move must look up. */
typedef struct
{
  int n_stars;
  KsSquare stars[KS_MAX_STARS]; /* the first of them, row after row */
  int n_portals[KS_MAX_TILES];
  KsSquare portals[KS_MAX_TILES][2]; /* the first two with each tile */
} KsBoardIndex;

typedef struct
{
  const KsRules *rules;
  int rows;
  int columns;
  KsSquare start; /* KS_NO_SQUARE in a draft that has none */
  KsSquare goal;
  KsBoardIndex *index; /* NULL if the rules have neither stars nor portals */
  KsTile *bands[];     /* Read them through ks_board_row(). */
} KsBoard;

/* A board of plain squares. Each side is from 1 to KS_MAX_SIDE. */
KsBoard *ks_board_new (const KsRules *rules, int rows, int columns);
KsBoard *ks_board_ref (const KsBoard *self);
void ks_board_unref (KsBoard *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (KsBoard, ks_board_unref)

/* Makes *@slot hold a reference to @board. Either may be NULL. */
void ks_board_set (KsBoard **slot, const KsBoard *board);

/* The tiles of a row. The rows of one band follow each other in memory. While two boards are both
 * alive, a row that has the same address in both is the same. */
static inline const KsTile *
ks_board_row (const KsBoard *self, int row)
{
  return self->bands[row / KS_BAND_ROWS] + (gsize) (row % KS_BAND_ROWS) * self->columns;
}

static inline KsTile
ks_board_get (const KsBoard *self, KsSquare square)
{
  return ks_board_row (self, square.row)[square.column];
}

static inline KsPassage
ks_board_get_passage (const KsBoard *self, KsSquare square)
{
  return self->rules->tiles[ks_board_get (self, square)].passage;
}

static inline KsArea
ks_board_get_area (const KsBoard *self)
{
  return (KsArea){ 0, 0, self->rows, self->columns };
}

static inline gboolean
ks_board_has_square (const KsBoard *self, KsSquare square)
{
  return ks_area_contains (ks_board_get_area (self), square);
}

static inline int
ks_board_count_stars (const KsBoard *self)
{
  return self->index != NULL ? self->index->n_stars : 0;
}

/* The number of the star on @square, which must have one. */
int ks_board_find_star (const KsBoard *self, KsSquare square);

/* The other square with the tile of @square, which must be a portal of a complete board. */
KsSquare ks_board_find_twin (const KsBoard *self, KsSquare square);

KsPosition ks_board_get_start_position (const KsBoard *self);

static inline int
ks_board_count_stars_left (const KsBoard *self, KsPosition position)
{
  return ks_board_count_stars (self) - __builtin_popcount (position.collected);
}

static inline gboolean
ks_board_is_won (const KsBoard *self, KsPosition position)
{
  return ks_square_equal (position.square, self->goal) &&
         ks_board_count_stars_left (self, position) == 0;
}

/* Whether both have the same rules and size. */
gboolean ks_board_same_shape (const KsBoard *a, const KsBoard *b);
gboolean ks_board_equal (const KsBoard *a, const KsBoard *b);
gboolean ks_board_contains (const KsBoard *self, KsTile tile);

/* A bit for each tile that the board contains. */
guint32 ks_board_list_tiles (const KsBoard *self);

/* Whether it can be solved and played. Fails with KS_ERROR_INCOMPLETE, saying what a draft lacks,
 * or with KS_ERROR_TOO_LARGE, saying which limit it passes. */
gboolean ks_board_check_complete (const KsBoard *self, GError **error);

/* Fails with KS_ERROR_OUTSIDE_JUDGE, saying which of the judge's limits the board is outside. */
gboolean ks_board_check_judge_limits (const KsBoard *self, GError **error);

/* Squares * forms * each item's most plus one * 2^@n_stars. It can be too large for any integer. */
double ks_count_positions (const KsRules *rules, int rows, int columns, int n_stars);

/* The same tiles under @rules, which must have them all. */
KsBoard *ks_board_with_rules (const KsBoard *self, const KsRules *rules);

/* The board with @square painted. A start or a goal moves from where it was, and one placed on the
 * other swaps with it. */
KsBoard *ks_board_paint (const KsBoard *self, KsSquare square, KsTile tile);

/* Builds a board row by row. It must end with no more than one start and one goal. */
typedef struct KsBoardBuilder KsBoardBuilder;

KsBoardBuilder *ks_board_builder_new (const KsRules *rules, int rows, int columns);
KsBoardBuilder *ks_board_builder_new_from (const KsBoard *board);
KsTile *ks_board_builder_edit_row (KsBoardBuilder *self, int row);

/* What a builder has made of a board so far. It has no index, and the start and goal of before. */
const KsBoard *ks_board_builder_peek (const KsBoardBuilder *self);

/* Frees the builder, and returns the board that it made. */
KsBoard *ks_board_builder_end (KsBoardBuilder *self);
void ks_board_builder_free (KsBoardBuilder *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (KsBoardBuilder, ks_board_builder_free)
