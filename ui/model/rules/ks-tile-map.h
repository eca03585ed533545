/* What becomes of each tile when a board gets other rules. */

#pragma once

#include "solver/board/ks-pack.h"

typedef struct
{
  const KsRules *rules; /* the new ones */
  KsTile tiles[KS_MAX_TILES];
  guint32 lost; /* a bit for each old tile that has no counterpart, and is erased */
} KsTileMap;

/* For an edit: a tile keeps its letter, or else has only had that changed. */
KsTileMap ks_tile_map_by_letters (const KsRules *from, const KsRules *to);

/* For unrelated rules: a tile becomes one that does much the same. */
KsTileMap ks_tile_map_by_words (const KsRules *from, const KsRules *to);

/* Adds the number of squares that are erased to @n_erased. */
KsEntry *ks_tile_map_convert (const KsTileMap *self, const KsEntry *entry, guint *n_erased);

/* @board under @rules, or NULL unless these have a tile of the same words for each that it uses. */
KsBoard *ks_board_convert_exactly (const KsBoard *board, const KsRules *rules);
