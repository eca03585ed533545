#include "tests/support/ks-king.h"

#include "solver/board/ks-board.h"

static const KsTileInfo tiles[] = {
  { 'O', "Floor", "floor", KS_TILE_ART_CHECKER, KS_PASSAGE_OPEN, FALSE },
  { 'M', "Mat", "mat", KS_TILE_ART_RED, KS_PASSAGE_OPEN, FALSE },
  { 'K', "Start", "start", KS_TILE_ART_START, KS_PASSAGE_OPEN, FALSE },
  { 'Q', "Queen", "queen", KS_TILE_ART_FLAG, KS_PASSAGE_OPEN, FALSE },
  { 'W', "Wall", "wall", KS_TILE_ART_STEEL, KS_PASSAGE_BLOCKED, FALSE },
};

static const KsOffset steps[] = {
  { -1, 0 }, { -1, 1 }, { 0, 1 }, { 1, 1 }, { 1, 0 }, { 1, -1 }, { 0, -1 }, { -1, -1 },
};

static const KsFormInfo forms[] = {
  { "king", "King", KS_PIECE_ART_BISHOP, steps, G_N_ELEMENTS (steps) },
};

static const char *
act (const KsBoard *board, KsPosition position, KsAction action, KsEffect *effect)
{
  position.square = ks_square_add (position.square, action.offset);
  if (action.kind != KS_ACTION_MOVE || ks_rules_find_move (board->rules, 0, action.offset) < 0)
    return "A king takes one step";
  if (!ks_board_has_square (board, position.square) ||
      ks_board_get_passage (board, position.square) == KS_PASSAGE_BLOCKED)
    return "There is a wall";

  *effect = (KsEffect){ .position = position };
  return NULL;
}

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
  .act = act,
};
