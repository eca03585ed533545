/* What the step list and the slider say of each step. */

#include "tests/draw/ks-picture.h"
#include "tests/support/ks-king.h"
#include "tests/support/ks-test.h"
#include "ui/shared/ks-step-phrases.h"

#define TILES "\ntile .: plain\ntile S: start\ntile G: goal\ntile #: wall\n"
#define WALKER "piece walker: W" TILES

static void
test_steps (void)
{
  static const char *const cases[][3] = {
    { WALKER "tile m: costs 3", "Sm.G", "3 moves|||" },
    { WALKER "item key\ntile k: gives key\ntile D: spends key", "SkkDG",
      "Picks up the key||Spends the key||" },
    { WALKER "item power\ntile L: toggles power", "SLLG", "Turns power on|Turns power off||" },
    { "piece vaulter: W, D spends pole" TILES "item pole: 1 of 3\ntile P: gives pole", "S#P#G",
      "Spends pole × 1 · Picks up pole × 3|Spends pole × 1|" },
    { WALKER "tile *: star", "*.*SG", "Collects a star||Collects a star|||||" },
    { WALKER "tile ~: ice, star\ntile @: portal", "S~@#@G",
      "Skids · Collects a star · Goes through a portal||" },
    { WALKER "piece <b>%s: R\ntile R: swaps", "S.R..G", "Walker|Becomes <b>%s|<b>%s|" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (KsBoard) board =
          ks_test_board_of (ks_test_rules ("Test", cases[i][0]), cases[i][1]);
      g_autoptr (KsRoute) route = solve (board);
      g_autoptr (GString) text = g_string_new (NULL);

      for (KsStep step = ks_route_get_step (route, 0); ks_route_next (route, &step);)
        {
          g_autofree char *phrase = ks_phrase_step (route, &step);

          g_string_append_printf (text, "%s|", phrase ?: "");
        }
      g_assert_cmpstr (text->str, ==, cases[i][2]);
    }
}

int
main (int argc, char *argv[])
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/step-phrases/steps", test_steps);

  return g_test_run ();
}
