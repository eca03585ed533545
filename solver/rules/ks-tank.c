/* POJ 2312: a tank that shoots its way through bricks. */

#include "solver/board/ks-board.h"
#include "solver/search/kernel/ks-kernel-moves.h"

#include <glib/gi18n-lib.h>

enum
{
  TILE_BRICK = KS_TILE_SPECIAL,
  TILE_STEEL = KS_N_COMMON_TILES,
  TILE_RIVER,
};

static const KsTileInfo tiles[] = {
  { 'E', N_ ("Empty"), N_ ("empty square"), KS_TILE_ART_GROUND, KS_PASSAGE_OPEN, FALSE },
  { 'B', N_ ("Brick"), N_ ("brick"), KS_TILE_ART_BRICK, KS_PASSAGE_NEEDS_SHOT, FALSE },
  { 'Y', N_ ("Start"), N_ ("start"), KS_TILE_ART_DEPOT, KS_PASSAGE_OPEN, FALSE },
  { 'T', N_ ("Target"), N_ ("target"), KS_TILE_ART_TARGET, KS_PASSAGE_OPEN, FALSE },
  { 'S', N_ ("Steel"), N_ ("steel"), KS_TILE_ART_STEEL, KS_PASSAGE_BLOCKED, FALSE },
  { 'R', N_ ("River"), N_ ("river"), KS_TILE_ART_RIVER, KS_PASSAGE_BLOCKED, FALSE },
};

static const KsFormInfo forms[] = {
  { "tank", N_ ("Tank"), KS_PIECE_ART_TANK, ks_straight_steps, G_N_ELEMENTS (ks_straight_steps) },
};

static const KsLesson lessons[] = {
  { "EET\nYEE", N_ ("Reach the target, one square a turn.") },
  { "SSS\nYBT", N_ ("A shot takes a turn, and clears the first brick in its line.") },
  { "YRT\nEEE", N_ ("Steel and rivers block the tank. Shots fly over rivers.") },
};

static const KsKnownTest samples[] = { { "sample-1", "YBEB\nEERE\nSSTE" } };

static const KsKnownTest corners[] = {
  { "smallest", "YT\nEE" },
  { "smallest-bricks", "TB\nBY" },
  { "unsolvable-steel", "YS\nST" },
  { "unsolvable-river", "YRT\nERE" },
  { "around-bricks", "YBBBT\nEEEEE" },
  { "through-bricks", "YBT\nESE\nEEE" },
};

static const KsMistake mistakes[] = {
  { "plain-queue", "Uses a plain queue in spite of bricks", .fault = KS_FAULT_PLAIN_QUEUE },
  { "crosses-rivers", "Drives over rivers", KS_FAULT_OPENS_TILE, .tile = TILE_RIVER },
  { "crosses-steel", "Drives through steel", KS_FAULT_OPENS_TILE, .tile = TILE_STEEL },
  { "shoots-steel", "Shoots steel away like brick", KS_FAULT_SHOOTS_TILE, .tile = TILE_STEEL },
  { "free-shots", "Does not count shots as turns", KS_FAULT_OPENS_TILE, .tile = TILE_BRICK },
  { "never-shoots", "Takes bricks for steel", KS_FAULT_BLOCKS_TILE, .tile = TILE_BRICK },
  { "never-retreats", "Only ever drives toward the target", .fault = KS_FAULT_NEVER_RETREATS },
  { "wraps-rows", "Lets a move off one side come back on the other", .fault = KS_FAULT_WRAPS_ROWS },
  { "zero-for-no-route", "Answers 0 where there is no route", .fault = KS_FAULT_ZERO_FOR_NO_ROUTE },
  { "16-bit-distance", "Keeps distances in 16 bits", KS_FAULT_OVERFLOWS, .bits = 16 },
};

static KsEffect
fire (const KsBoard *board, KsPosition position, KsOffset direction)
{
  KsEffect effect = { .position = position };

  for (KsSquare square = ks_square_add (position.square, direction);
       ks_board_has_square (board, square); square = ks_square_add (square, direction))
    {
      KsTile tile = ks_board_get (board, square);

      effect.range++;
      effect.destroys = tile == TILE_BRICK;
      if (tile == TILE_BRICK || tile == TILE_STEEL)
        break;
    }

  return effect;
}

static const char *
act (const KsBoard *board, KsPosition position, KsAction action, KsEffect *effect)
{
  KsSquare target = ks_square_add (position.square, action.offset);

  if (ABS (action.offset.rows) + ABS (action.offset.columns) != 1)
    return action.kind == KS_ACTION_FIRE ? _ ("The tank fires along its row or its column")
                                         : _ ("The tank moves one square up, down, left or right");

  if (action.kind == KS_ACTION_FIRE)
    {
      *effect = fire (board, position, action.offset);
      return NULL;
    }

  if (!ks_board_has_square (board, target))
    return _ ("That move would leave the board");

  switch (ks_board_get (board, target))
    {
    case TILE_BRICK:
      return _ ("A brick is in the way: shoot it first");
    case TILE_STEEL:
      return _ ("Steel stops the tank and its shots");
    case TILE_RIVER:
      return _ ("The tank cannot cross a river, though its shots can");
    default:
      *effect = (KsEffect){ .position = { target, position.form } };
      return NULL;
    }
}

const KsRules ks_tank_rules = {
  .id = "tank",
  .name = N_ ("Tank"),
  .summary = N_ ("Reach the target. Each turn, drive one square or fire. A shot clears one brick; "
                 "steel and rivers block the way."),
  .specials = N_ ("bricks"),
  .tiles = tiles,
  .n_tiles = G_N_ELEMENTS (tiles),
  .forms = forms,
  .n_forms = G_N_ELEMENTS (forms),
  .can_fire = TRUE,
  .judge = {
    .name = "POJ 2312",
 .min_side = 2,
 .max_side = 300,
 .takes_many = TRUE,
    .samples = samples,
    .n_samples = G_N_ELEMENTS (samples),
    .corners = corners,
    .n_corners = G_N_ELEMENTS (corners),
    .mistakes = mistakes,
    .n_mistakes = G_N_ELEMENTS (mistakes),
},
  .lessons = lessons,
  .n_lessons = G_N_ELEMENTS (lessons),
  .act = act,
};
