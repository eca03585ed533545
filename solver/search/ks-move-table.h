/* The rules' table of changes in the terms of a scratch board: cells, layers and states.
 * ks-state-moves.h makes whole moves of it. */

#pragma once

#include "solver/search/ks-divisor.h"
#include "solver/search/ks-scratch-board.h"

/* What entering a tile does to a piece in one form. */
typedef struct
{
  const KsChange *change; /* NULL if it is closed to the form */
  guint32 words;
  int extra_cost;
  gboolean is_special;

  /* Entering goes without a condition and changes nothing but the form, or else it is refused. The
   * search then needs only these two. */
  gboolean is_simple;
  int state_change;
  int cost; /* of the whole move; 0 if it is refused */
} KsTableTile;

typedef struct KsTableMove KsTableMove;

struct KsTableMove
{
  int form;
  int index; /* among those of the form */
  int step;
  int range;
  const KsChange *change; /* what its group does first, or NULL */

  guint64 rivals;    /* a bit for each earlier move of the form that can aim at the same square */
  int contested;     /* The rivals reach no farther than so many leaps. */
  gboolean is_plain; /* It is a single leap, with no change and no rival. */

  /* The bits, if any were left, with which a search marks the states that it has passed. */
  guint32 ride_mark;
  guint32 skid_mark;

  const KsTableMove *next_alike; /* with the same leap, in any form */
  gboolean is_first_alike;
};

typedef struct
{
  const KsScratchBoard *board;
  KsTableTile tiles[KS_MAX_FORMS][KS_TILE_PADDING + 1];
  KsTableMove *moves; /* form after form */
  int n_moves;
  const KsTableMove *forms[KS_MAX_FORMS]; /* the first move of each */
  int max_moves;                          /* that a position can have */
  gboolean needs_marks;
  KsDivisor by_cells;
  KsDivisor by_forms;

  /* What one more of an item, or the first star, adds to a layer. */
  int item_weights[KS_MAX_ITEMS];
  int star_weight;

  /* As of ks_move_table_update(). */
  int stars[KS_MAX_STARS]; /* their cells */
  int n_stars;
  int portal_sums[KS_MAX_TILES]; /* of the two cells with a tile */
  int n_layers;
  int n_states;
  int first_winning_layer; /* From it on, every star is collected. */
} KsMoveTable;

/* A piece before, during or after a move. */
typedef struct
{
  int cell;
  int layer;
  int form;
  int cost; /* of the move so far */
} KsMovingPiece;

/* Borrows @board. */
void ks_move_table_init (KsMoveTable *self, const KsScratchBoard *board);
void ks_move_table_clear (KsMoveTable *self);

/* Takes @tiles, a bit for each, to have no special words, and the others to have theirs. */
void ks_move_table_ignore_words (KsMoveTable *self, guint32 tiles);

/* Finds the stars and portals where they are now. Returns FALSE, and leaves one layer, if a portal
 * has no single twin or the board passes a limit. */
gboolean ks_move_table_update (KsMoveTable *self);

int ks_move_table_pack (const KsMoveTable *self, KsPosition position);
KsPosition ks_move_table_unpack (const KsMoveTable *self, int state);

/* The state in which the game begins. */
int ks_move_table_get_start (const KsMoveTable *self);

/* What the star on @cell adds to a layer. */
static inline int
ks_move_table_weigh_star (const KsMoveTable *self, int cell)
{
  int star = 0;

  while (self->stars[star] != cell)
    star++;

  return self->star_weight << star;
}

static inline int
ks_move_table_count_item (const KsMoveTable *self, int layer, int item)
{
  return layer / self->item_weights[item] % (self->board->rules->items[item].most + 1);
}

static inline gboolean
ks_move_table_has_word (const KsMoveTable *self, int cell, KsWordKind kind)
{
  return (self->tiles[0][self->board->tiles[cell]].words & KS_WORD_BIT (kind)) != 0;
}

/* Whether no piece can ever stand on @tile, which may be the padding. */
static inline gboolean
ks_move_table_is_blocked (const KsMoveTable *self, KsTile tile)
{
  return (self->tiles[0][tile].words & (KS_WORD_BIT (KS_WORD_WALL) | KS_WORD_BIT (KS_WORD_HOLE))) !=
         0;
}

/* A piece that is about to move from @state. */
static inline KsMovingPiece
ks_move_table_get_piece (const KsMoveTable *self, int state)
{
  int layer = ks_divide (state, self->by_cells);

  return (KsMovingPiece){ state - layer * self->board->n_cells, layer,
                          layer - ks_divide (layer, self->by_forms) * self->board->rules->n_forms,
                          1 };
}

static inline int
ks_move_table_get_state (const KsMoveTable *self, KsMovingPiece piece)
{
  return piece.layer * self->board->n_cells + piece.cell;
}

static inline gboolean
ks_move_table_is_won (const KsMoveTable *self, KsMovingPiece piece)
{
  return piece.cell == self->board->goal && piece.layer >= self->first_winning_layer;
}

/* Like ks_change_apply(). @change may be NULL, for none. */
static inline gboolean
ks_move_table_apply (const KsMoveTable *self, const KsChange *change, KsMovingPiece *piece)
{
  int layer = piece->layer;

  if (change == NULL)
    return TRUE;
  if (change->form_after[piece->form] == KS_REFUSED)
    return FALSE;

  for (guint64 items = change->items; items != 0;)
    {
      int item = ks_take_bit (&items);
      int count = ks_move_table_count_item (self, piece->layer, item);

      if (change->count_after[item][count] == KS_REFUSED)
        return FALSE;
      layer += (change->count_after[item][count] - count) * self->item_weights[item];
    }

  piece->layer = layer + change->form_after[piece->form] - piece->form;
  piece->form = (guint8) change->form_after[piece->form];
  return TRUE;
}

/* Returns FALSE, and leaves @piece as it is, if it cannot enter @cell. */
static inline gboolean
ks_move_table_enter (const KsMoveTable *self, int cell, KsMovingPiece *piece)
{
  KsTile tile = self->board->tiles[cell];
  const KsTableTile *entry = &self->tiles[piece->form][tile];

  if (entry->change == NULL || !ks_move_table_apply (self, entry->change, piece))
    return FALSE;

  if (entry->words & KS_WORD_BIT (KS_WORD_STAR))
    {
      int weight = ks_move_table_weigh_star (self, cell);

      piece->layer += piece->layer / weight % 2 == 0 ? weight : 0;
    }
  piece->cell = entry->words & KS_WORD_BIT (KS_WORD_PORTAL) ? self->portal_sums[tile] - cell : cell;
  piece->cost += entry->extra_cost;

  return TRUE;
}

/* Whether a ride goes on over @cell. */
static inline gboolean
ks_move_table_can_pass (const KsMoveTable *self, int cell, KsMovingPiece piece)
{
  const KsTableTile *entry = &self->tiles[piece.form][self->board->tiles[cell]];

  return entry->change != NULL ? ks_move_table_apply (self, entry->change, &piece)
                               : (entry->words & KS_WORD_BIT (KS_WORD_HOLE)) != 0;
}
