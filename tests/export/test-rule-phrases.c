#include "solver/search/ks-solve.h"
#include "tests/support/ks-king.h"
#include "tests/support/ks-test.h"
#include "ui/shared/ks-legend-entries.h"
#include "ui/shared/ks-phrases.h"
#include "ui/shared/ks-rule-phrases.h"
#include "ui/shared/ks-step-phrases.h"

#define OTHERS                                                                                     \
  "\npiece %%s: W\npiece <b>: W\nitem key\nitem lever\nitem coin: 2 of 3\n"                        \
  "tile S: start, gives key\ntile G: goal\ntile ?: toggles lever"

static void
assert_phrase (char *phrase, const char *expected)
{
  g_assert_cmpstr (phrase, ==, expected);
  g_free (phrase);
}

static void
test_pieces (void)
{
  static const char *const cases[][2] = {
    { "W", "Steps one square along a row or a column." },
    { "K", "Steps one square straight or diagonally." },
    { "fWfF", "Steps one square up, up-right or up-left." },
    { "B", "Slides any distance diagonally." },
    { "W3F", "Slides up to 3 squares along a row or a column. Steps one square diagonally." },
    { "NN", "Jumps 2 squares one way and 1 sideways, any number of times in a line." },
    { "A2", "Jumps 2 squares diagonally, up to 2 times in a line." },
    { "sH", "Jumps 3 squares right or left." },
    { "(7,-2)(-2,7)", "Jumps 2 up and 7 right or 7 down and 2 left." },
    { "bW, lW spends coin",
      "Steps one square down. Steps one square left, which uses up one coin." },
    { "rW becomes <b>", "Steps one square right, which changes you into the <b>." },
    { "rW spends key becomes %s",
      "Steps one square right, which uses up one key and changes you into the %s." },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autofree char *definition = g_strdup_printf ("piece a: %s" OTHERS, cases[i][0]);

      assert_phrase (ks_phrase_piece_rule (ks_test_rules ("Test", definition), 0), cases[i][1]);
    }
}

static void
test_tiles (void)
{
  static const char *const cases[][3] = {
    { "plain", "Plain", "An ordinary square." },
    { "wall, looks steel", "Steel", "Cannot be entered." },
    { "wall", "Wall", "Cannot be entered." },
    { "hole", "Hole", "Cannot be entered, but a move along a line passes over it." },
    { "only %s <b>", "Fence", "Closed unless you are the %s or <b>." },
    { "needs no key", "Barrier", "Closed while you have the key." },
    { "needs lever", "Gate", "Closed unless the lever is on." },
    { "spends lever", "Door", "Closed unless the lever is on. Switches the lever off." },
    { "spends coin", "Door", "Takes 1 coin each time you enter, and is closed without one." },
    { "spends key", "Door", "Takes the key each time you enter, and is closed without it." },
    { "toggles key", "Lever (x)", "Switches the key on or off. It starts off." },
    { "ice", "Ice", "You skid on until the ice ends or something stops you." },
    { "needs coin", "Door", "Closed unless you have at least 1 coin." },
    { "costs 3", "Mud", "Costs 3 moves to enter." },
    { "gives coin", "Supply", "Fills your coin supply to 3." },
    { "toggles coin", "Lever (x)", "Empties your coin supply, or fills it to 3 if it is empty." },
    { "swaps", "Swap", "Changes you into the next piece: a → %s → <b> → a." },
    { "portal, costs 2", "Portal", "Costs 2 moves to enter. Takes you to the matching portal." },
    { "ice, becomes a, star, needs key, costs 2", "Star",
      "Closed unless you have the key. Changes you into the a. Land here to collect the star. "
      "You need them all to win. "
      "Costs 2 moves to enter. You skid on until the ice ends or something stops you." },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autofree char *definition = g_strdup_printf ("piece a: R\ntile x: %s" OTHERS, cases[i][0]);
      const KsRules *rules = ks_test_rules ("Test", definition);

      assert_phrase (ks_phrase_tile (rules, KS_TILE_PLAIN), cases[i][1]);
      assert_phrase (ks_phrase_tile_rule (rules, KS_TILE_PLAIN), cases[i][2]);
    }
}

static void
test_summary (void)
{
  g_autofree char *definition =
      g_strdup_printf ("piece a: %s\ntile * My star: star\ntile ~: ice" OTHERS, "N");
  const KsRules *rules = ks_test_rules ("Test", definition);

  assert_phrase (ks_phrase_aim (rules, ks_rules_get_parts (rules)),
                 "Collect every star, then reach the goal. You start as the a.");
  assert_phrase (ks_phrase_tile (rules, KS_TILE_PLAIN), "My star");
  assert_phrase (ks_phrase_tile_rule (rules, KS_TILE_START),
                 "You start here. The rest counts only if you come back. Gives you the key.");
  assert_phrase (ks_phrase_tile_rule (rules, KS_TILE_GOAL), "End a move here to win.");
  assert_phrase (ks_phrase_tile_rule (rules, rules->listed_tiles[1]),
                 "You skid: the same step or whole jump is made again, until the ice ends or "
                 "something stops you.");
  assert_phrase (ks_phrase_item_rule (rules, 2), "You start with 2, and can carry 3.");
}

static void
test_move_notes (void)
{
  static const char *const cases[][2] = {
    { "K", NULL },
    { "N", "A jump passes over anything." },
    { "W, D spends key", "A jump passes over anything." },
    { "W spends key, K", "If two moves can reach one square, the one named first counts." },
    { "W spends key\ntile x: needs key",
      "A move uses up its item first: what you have left decides whether a square is open." },
    { "W spends key\ntile x: only a", NULL },
    { "W becomes <b>\ntile x: only a",
      "A move changes your piece first: the new piece decides whether a square is open." },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autofree char *definition = g_strdup_printf ("piece a: %s" OTHERS, cases[i][0]);
      const KsRules *rules = ks_test_rules ("Test", definition);

      assert_phrase (ks_phrase_move_notes (rules, ks_rules_get_parts (rules)), cases[i][1]);
    }
}

static void
test_legend_of_a_board (void)
{
  static const char *const cases[][3] = {
    { "S.G", "Reach the exit.", "Walker Exit " },
    { "SkD*G", "Collect every star, then reach the exit.", "Walker Exit Key Door Star " },
    { "SAAG", "Reach the exit.", "Walker Exit Red portal " },
    { "SAABBLG", "Reach the exit.", "Walker Exit Portals Lever " },
    { "SrG", "Reach the exit. You start as the walker.",
      "Walker Rook Bishop Exit Change Lamp oil " },
  };
  const KsRules *rules = ks_test_rules (
      "Test", "piece walker: W\npiece rook: R, F spends lamp-oil becomes bishop\npiece bishop: B\n"
              "piece king: K\nitem key\nitem lamp-oil: 1 of 2\ntile .: plain\ntile S: start\n"
              "tile G Exit: goal\ntile k: gives key\ntile D: needs key\ntile *: star\n"
              "tile r: becomes rook\ntile A Red portal: portal\ntile B: portal\n"
              "item power\ntile L: toggles power");

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (KsBoard) board = ks_test_board_of (rules, cases[i][0]);
      g_autoptr (GArray) entries = ks_list_legend_entries (rules, ks_board_get_parts (board));
      g_autoptr (GString) titles = g_string_new (NULL);

      for (guint entry = 0; entry < entries->len; entry++)
        g_string_append_printf (titles, "%s ", g_array_index (entries, KsLegendEntry, entry).title);
      assert_phrase (ks_phrase_aim (rules, ks_board_get_parts (board)), cases[i][1]);
      g_assert_cmpstr (titles->str, ==, cases[i][2]);
    }
}

static void
test_steps (void)
{
  const KsRules *rules =
      ks_test_rules ("%s", "piece a: W\npiece %n: W\nitem key\ntile S: start\ntile G: goal\n"
                           "tile .: plain\ntile ~ %d: ice, gives key, costs 3, star, swaps");
  g_autoptr (KsBoard) board = ks_test_board_of (rules, "S~.G");
  g_autoptr (KsRoute) route = ks_solve_route (board, ks_board_get_start_position (board), NULL);
  KsStep first = ks_route_get_step (route, 1);
  KsStep second = ks_route_get_step (route, 2);

  assert_phrase (ks_phrase_action (&first), "Row 1, column 2, ending on row 1, column 3");
  assert_phrase (ks_phrase_step (route, &first),
                 "Skids · Picks up the key · Collects a star · Becomes %n · 3 moves");
  assert_phrase (ks_phrase_action (&second), "Row 1, column 4");
  assert_phrase (ks_phrase_step (route, &second), "%n");
  assert_phrase (ks_phrase_items (rules, first.before), NULL);
  assert_phrase (ks_phrase_items (rules, first.position), "Key: 1");
  assert_phrase (ks_phrase_square (board, (KsSquare){ 0, 1 }), "Row 1, column 2: %d");
  assert_phrase (ks_phrase_board (board), "%s · 1 × 4");
}

int
main (int argc, char *argv[])
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/rule-phrases/pieces", test_pieces);
  g_test_add_func ("/rule-phrases/tiles", test_tiles);
  g_test_add_func ("/rule-phrases/summary", test_summary);
  g_test_add_func ("/rule-phrases/move-notes", test_move_notes);
  g_test_add_func ("/rule-phrases/legend-of-a-board", test_legend_of_a_board);
  g_test_add_func ("/rule-phrases/steps", test_steps);

  return g_test_run ();
}
