#include "tests/support/ks-one-way.h"

static const KsOffset jumps[] = { { -2, 1 }, { 0, 2 }, { 1, 2 }, { 2, -1 }, { -1, -2 } };
static const KsOffset steps[] = { { -1, -1 }, { 0, 1 }, { 1, 0 } };

static const KsFormInfo forms[] = {
  { "jumper", "Jumper", KS_PIECE_ART_KNIGHT, jumps, G_N_ELEMENTS (jumps), "No such jump" },
  { "stepper", "Stepper", KS_PIECE_ART_BISHOP, steps, G_N_ELEMENTS (steps), "No such step" },
};

const KsRules *
ks_get_one_way_knight_rules (void)
{
  static KsRules rules;

  rules = ks_knight_rules;
  rules.forms = forms;
  return &rules;
}

const KsRules *
ks_get_one_way_tank_rules (void)
{
  static KsRules rules;

  rules = ks_tank_rules;
  rules.forms = &forms[1];
  return &rules;
}
