#include "tests/support/ks-one-way.h"

#include "tests/support/ks-king.h"

static const KsFormInfo *
get_forms (void)
{
  return ks_test_rules ("One-way", "piece jumper: (-2,1)(0,2)(1,2)(2,-1)(-1,-2)\n"
                                   "piece stepper: (-1,-1)(0,1)(1,0)\n"
                                   "tile .: plain\ntile S: start\ntile G: goal")
      ->forms;
}

const KsRules *
ks_get_one_way_knight_rules (void)
{
  static KsRules rules;

  rules = *ks_rules_knight ();
  rules.forms[0] = get_forms ()[0];
  rules.forms[1] = get_forms ()[1];
  rules.moves_mirror = FALSE;
  return &rules;
}

const KsRules *
ks_get_one_way_tank_rules (void)
{
  static KsRules rules;

  rules = *ks_rules_tank ();
  rules.forms[0] = get_forms ()[1];
  rules.moves_mirror = FALSE;
  return &rules;
}
