/* POJ 2312: a tank that shoots its way through bricks. */

#include "solver/rules/ks-compile.h"

#include <glib/gi18n-lib.h>

enum
{
  TILE_BRICK = KS_TILE_SPECIAL,
  TILE_STEEL = KS_TILE_FIRST_OBSTACLE,
  TILE_RIVER,
};

/* The notation has no shots. To a search, a brick is a square that costs one more. */
static const char notation[] = "piece tank: W\n"
                               "tile E: plain\n"
                               "tile B: costs 2\n"
                               "tile Y: start\n"
                               "tile T: goal\n"
                               "tile S: wall\n"
                               "tile R: hole";

static const KsTileLabels labels[] = {
  [KS_TILE_PLAIN] = { N_ ("Empty"), N_ ("empty square"), KS_TILE_ART_GROUND, NULL },
  [TILE_BRICK] = { N_ ("Brick"), N_ ("brick"), KS_TILE_ART_BRICK,
                   N_ ("A brick is in the way: shoot it first") },
  [KS_TILE_START] = { N_ ("Start"), N_ ("start"), KS_TILE_ART_BASE, NULL },
  [KS_TILE_GOAL] = { N_ ("Target"), N_ ("target"), KS_TILE_ART_TARGET, NULL },
  [TILE_STEEL] = { N_ ("Steel"), N_ ("steel"), KS_TILE_ART_STEEL,
                   N_ ("Steel stops the tank and its shots") },
  [TILE_RIVER] = { N_ ("River"), N_ ("river"), KS_TILE_ART_RIVER,
                   N_ ("The tank cannot cross a river, though its shots can") },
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
  { "backwards-plain-queue", "Searches from the target, with a plain queue in spite of bricks",
    KS_FAULT_PLAIN_QUEUE, .goes_backwards = TRUE },
  { "distance-limit", "Takes a long route for none, as its infinity is too small",
    KS_FAULT_GIVES_UP, .limit = 10000 },
  { "8-bit-start", "Keeps the row and the column of the start in 8 bits", KS_FAULT_TRUNCATES_START,
    .bits = 8 },
  { "resets-too-little", "Keeps something from one board for the next", KS_FAULT_KEEPS_MARKS,
    .limit = 100 },
  { "first-board-only", "Answers only the first board", .fault = KS_FAULT_READS_ONE_BOARD },
};

static const KsJudge judge = {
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
  .n_early_mistakes = 10,
};

static const KsRules *
compile (void)
{
  KsRules *rules = ks_compile_built_in ("tank", notation);

  rules->name = N_ ("Tank");
  rules->specials = N_ ("bricks");
  rules->shot_refusal = N_ ("The tank fires along its row or its column");
  rules->judge = judge;
  rules->lessons = lessons;
  rules->n_lessons = G_N_ELEMENTS (lessons);
  ks_compile_label_tiles (rules, labels);

  rules->forms[0].name = N_ ("Tank");
  rules->forms[0].refusal = N_ ("The tank moves one square up, down, left or right");

  rules->can_fire = TRUE;
  rules->tiles[TILE_BRICK].passage = KS_PASSAGE_NEEDS_SHOT;
  rules->tiles[TILE_STEEL].stops_shots = TRUE;
  ks_compile_summarize (rules);

  return rules;
}

const KsRules *
ks_rules_tank (void)
{
  static gsize is_compiled;
  static const KsRules *rules;

  if (g_once_init_enter (&is_compiled))
    {
      rules = compile ();
      g_once_init_leave (&is_compiled, TRUE);
    }

  return rules;
}
