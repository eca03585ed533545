#include "tests/support/ks-king.h"

static const KsTileInfo tiles[] = {
  { 'O', "Floor", "floor", KS_TILE_ART_CHECKER, .passage = KS_PASSAGE_OPEN },
  { 'M', "Mat", "mat", KS_TILE_ART_RED, .passage = KS_PASSAGE_OPEN },
  { 'K', "Start", "start", KS_TILE_ART_START, .passage = KS_PASSAGE_OPEN },
  { 'Q', "Queen", "queen", KS_TILE_ART_FLAG, .passage = KS_PASSAGE_OPEN },
  { 'W', "Wall", "wall", KS_TILE_ART_STEEL, .passage = KS_PASSAGE_BLOCKED,
    .refusal = "There is a wall" },
};

static const KsOffset steps[] = {
  { -1, 0 }, { -1, 1 }, { 0, 1 }, { 1, 1 }, { 1, 0 }, { 1, -1 }, { 0, -1 }, { -1, -1 },
};

static const KsFormInfo forms[] = {
  { "king", "King", KS_PIECE_ART_BISHOP, steps, G_N_ELEMENTS (steps), "A king takes one step" },
};

const KsRules ks_king_rules = {
  .id = "king",
  .name = "King",
  .summary = "Walk to the queen.",
  .specials = "mats",
  .tiles = tiles,
  .n_tiles = G_N_ELEMENTS (tiles),
  .forms = forms,
  .n_forms = G_N_ELEMENTS (forms),
  .judge = { .name = "No judge", .min_side = 1, .max_side = KS_MAX_SIDE },
};
