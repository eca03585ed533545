/* POJ 2312: a tank that shoots its way through bricks. */

#include "solver/search/kernel/ks-kernel-moves.h"

#include <glib/gi18n-lib.h>

enum
{
  TILE_BRICK = KS_TILE_SPECIAL,
  TILE_STEEL = KS_N_COMMON_TILES,
  TILE_RIVER,
};

static const KsTileInfo tiles[] = {
  { 'E', N_ ("Empty"), N_ ("empty square"), KS_TILE_ART_GROUND, .passage = KS_PASSAGE_OPEN },
  { 'B', N_ ("Brick"), N_ ("brick"), KS_TILE_ART_BRICK, .passage = KS_PASSAGE_NEEDS_SHOT,
    .refusal = N_ ("A brick is in the way: shoot it first") },
  { 'Y', N_ ("Start"), N_ ("start"), KS_TILE_ART_DEPOT, .passage = KS_PASSAGE_OPEN },
  { 'T', N_ ("Target"), N_ ("target"), KS_TILE_ART_TARGET, .passage = KS_PASSAGE_OPEN },
  { 'S', N_ ("Steel"), N_ ("steel"), KS_TILE_ART_STEEL, .passage = KS_PASSAGE_BLOCKED,
    .refusal = N_ ("Steel stops the tank and its shots"), .stops_shots = TRUE },
  { 'R', N_ ("River"), N_ ("river"), KS_TILE_ART_RIVER, .passage = KS_PASSAGE_BLOCKED,
    .refusal = N_ ("The tank cannot cross a river, though its shots can") },
};

static const KsFormInfo forms[] = {
  { "tank", N_ ("Tank"), KS_PIECE_ART_TANK, ks_straight_steps, G_N_ELEMENTS (ks_straight_steps),
    N_ ("The tank moves one square up, down, left or right") },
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
  .shot_refusal = N_ ("The tank fires along its row or its column"),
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
};
