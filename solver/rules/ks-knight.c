/* yukicoder No. 367, with holes added: a knight that changes form on every red square. */

#include "solver/rules/ks-compile.h"

#include <glib/gi18n-lib.h>

#define TILE_HOLE KS_TILE_FIRST_OBSTACLE

static const char notation[] = "piece knight: N\n"
                               "piece mini-bishop: F\n"
                               "tile .: plain\n"
                               "tile R: swaps\n"
                               "tile S: start\n"
                               "tile G: goal\n"
                               "tile X: hole";

static const KsTileLabels labels[] = {
  [KS_TILE_PLAIN] = { N_ ("Plain"), N_ ("plain square"), KS_TILE_ART_CHECKER, NULL },
  [KS_TILE_SPECIAL] = { N_ ("Red"), N_ ("red square"), KS_TILE_ART_RED, NULL },
  [KS_TILE_START] = { N_ ("Start"), N_ ("start"), KS_TILE_ART_START, NULL },
  [KS_TILE_GOAL] = { N_ ("Goal"), N_ ("goal"), KS_TILE_ART_FLAG, NULL },
  [TILE_HOLE] = { N_ ("Hole"), N_ ("hole"), KS_TILE_ART_HOLE, N_ ("No move may end on a hole") },
};

static const KsLesson lessons[] = {
  { "..G\nS..", N_ ("Reach the flag. A knight jumps in an L, as in chess.") },
  { "..R.\nS..G", N_ ("Land on red to become a mini-bishop, which steps one square diagonally. Red "
                      "again changes you back.") },
  { "XXG\nSXX", N_ ("Jump over holes, but never land in one.") },
};

static const KsKnownTest samples[] = {
  { "sample-1", "...G\n.RR.\n.RR.\nS..." },
  { "sample-2", "...G\n....\nS..." },
  { "sample-3", ".R.\nRGR\nSR." },
};

static const KsKnownTest corners[] = {
  { "smallest-row", "SG" },
  { "smallest-column", "G\nS" },
  { "one-move", "S..\n..G" },
  { "unsolvable-center", "S..\n.G.\n..." },
  { "unsolvable-all-red", "RGR\nRRR\nRSR" },
  { "revisits", "RRS.\nRRGR" },
  { "deep-strip", "......SR\nRR....RG" },
};

static const KsMistake mistakes[] = {
  { "forgets-form", "Marks squares as visited without the form", .fault = KS_FAULT_FORGETS_FORM },
  { "stands-still", "Lets a mini-bishop stand still on red", .fault = KS_FAULT_STANDS_STILL },
  { "switches-once", "Switches form only once", .fault = KS_FAULT_TRANSFORMS_ONCE },
  { "bishop-only-on-red", "Is a mini-bishop only while on red",
    .fault = KS_FAULT_TRANSFORMS_BRIEFLY },
  { "wins-as-knight", "Reaches the goal only as a knight", .fault = KS_FAULT_WINS_IN_FIRST_FORM },
  { "avoids-start", "Never returns to the start", .fault = KS_FAULT_AVOIDS_START },
  { "ignores-red", "Takes red squares for plain ones", KS_FAULT_OPENS_TILE,
    .tile = KS_TILE_SPECIAL },
  { "wraps-rows", "Lets a move off one side come back on the other", .fault = KS_FAULT_WRAPS_ROWS },
  { "zero-for-no-route", "Answers 0 where there is no route", .fault = KS_FAULT_ZERO_FOR_NO_ROUTE },
  { "8-bit-distance", "Keeps distances in 8 bits", KS_FAULT_OVERFLOWS, .bits = 8 },
  { "searches-backwards", "Searches from the goal to the start, as if a route could be reversed",
    KS_FAULT_SWAPS_ENDS, .goes_backwards = TRUE },
  { "backwards-any-form", "Searches from the goal, and forgets that the first move is a knight's",
    KS_FAULT_STARTS_IN_ANY_FORM, .goes_backwards = TRUE },
  { "distance-limit", "Takes a long route for none, as its infinity is too small",
    KS_FAULT_GIVES_UP, .limit = 400 },
  { "8-bit-start", "Keeps the row and the column of the start in 8 bits", KS_FAULT_TRUNCATES_START,
    .bits = 8 },
};

static const KsJudge judge = {
  .name = "yukicoder No. 367",
  .min_side = 1,
  .max_side = 500,
  .samples = samples,
  .n_samples = G_N_ELEMENTS (samples),
  .corners = corners,
  .n_corners = G_N_ELEMENTS (corners),
  .mistakes = mistakes,
  .n_mistakes = G_N_ELEMENTS (mistakes),
  .n_early_mistakes = 10,
  .slow_strip = "R...\n..R.",
};

static const KsRules *
compile (void)
{
  KsRules *rules = ks_compile_built_in ("knight", notation);

  rules->name = N_ ("Knight");
  rules->specials = N_ ("red squares");
  rules->judge = judge;
  rules->lessons = lessons;
  rules->n_lessons = G_N_ELEMENTS (lessons);
  ks_compile_label_tiles (rules, labels);
  rules->tiles[TILE_HOLE].is_extension = TRUE;

  rules->forms[0].name = N_ ("Knight");
  rules->forms[0].refusal = N_ ("A knight jumps two squares one way and one square sideways");
  rules->forms[1].name = N_ ("Mini-bishop");
  rules->forms[1].refusal = N_ ("A mini-bishop steps one square diagonally");

  return rules;
}

const KsRules *
ks_rules_knight (void)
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
