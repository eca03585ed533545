#include "tests/support/ks-king.h"

#include "solver/rules/ks-notation.h"

const KsRules *
ks_test_rules (const char *name, const char *notation)
{
  g_auto (GStrv) lines = g_strsplit (notation, "\n", -1);
  g_autoptr (GError) error = NULL;
  g_autoptr (KsDefinition) definition =
      ks_notation_parse (name, (const char *const *) lines, NULL, &error);

  g_assert_no_error (error);
  return ks_rules_intern (definition, NULL);
}

const KsRules *
ks_rules_king (void)
{
  return ks_test_rules ("King", "piece king: K\n"
                                "tile O Floor: plain\n"
                                "tile M Mat: plain\n"
                                "tile K: start\n"
                                "tile Q Queen: goal\n"
                                "tile W: wall");
}
