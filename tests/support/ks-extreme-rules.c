#include "tests/support/ks-extreme-rules.h"

#include "tests/support/ks-king.h"

#define NAME KS_AWKWARD_NAME

const KsRules *
ks_rules_fewest (void)
{
  return ks_test_rules ("Fewest", "piece walker: W\n"
                                  "tile S: start\n"
                                  "tile G: goal\n"
                                  "tile .: costs 2");
}

const KsRules *
ks_rules_most (void)
{
  return ks_test_rules (NAME, "piece " NAME ": W\n"
                              "piece " NAME "2: F\n"
                              "piece " NAME "3: N\n"
                              "piece " NAME "4: R\n"
                              "piece " NAME "5: B\n"
                              "piece " NAME "6: fWfF\n"
                              "piece " NAME "7: W, D spends " NAME "key\n"
                              "piece " NAME "8: K becomes " NAME "\n"
                              "item " NAME "key\n"
                              "tile S " NAME " start: start\n"
                              "tile . " NAME " floor: plain\n"
                              "tile @ " NAME ": portal\n"
                              "tile < " NAME ": portal\n"
                              "tile # " NAME " wall: wall\n"
                              "tile _ " NAME " hole: hole\n"
                              "tile k " NAME " key: gives " NAME "key\n"
                              "tile D " NAME " door: needs " NAME "key\n"
                              "tile & " NAME " gate: needs no " NAME "key\n"
                              "tile % " NAME " toll: spends " NAME "key\n"
                              "tile t " NAME " lever: toggles " NAME "key\n"
                              "tile * " NAME " star: star\n"
                              "tile ~ " NAME " ice: ice\n"
                              "tile 9 " NAME " mud: costs 3\n"
                              "tile o " NAME " pen: only " NAME "\n"
                              "tile R " NAME " red: swaps\n"
                              "tile a " NAME " a: becomes " NAME "2\n"
                              "tile b " NAME " b: becomes " NAME "3\n"
                              "tile c " NAME " c: becomes " NAME "4\n"
                              "tile d " NAME " d: becomes " NAME "5\n"
                              "tile e " NAME " e: becomes " NAME "6\n"
                              "tile f " NAME " f: becomes " NAME "7\n"
                              "tile G " NAME " goal: goal\n"
                              "tile g " NAME " g: becomes " NAME "8");
}
