/* What the insights say of boards under users' rules. */

#include "tests/model/ks-test-document.h"
#include "tests/support/ks-king.h"
#include "ui/model/analysis/ks-improver.h"

static const KsRules *
get_rules (void)
{
  return ks_test_rules ("Errands", "piece walker: W\n"
                                   "item key\n"
                                   "item coin: 0 of 99\n"
                                   "tile .: plain\n"
                                   "tile S: start\n"
                                   "tile G: goal\n"
                                   "tile #: wall\n"
                                   "tile k Key: gives key\n"
                                   "tile D Door: needs key\n"
                                   "tile m Mud: costs 3\n"
                                   "tile @: portal\n"
                                   "tile *: star");
}

static KsInsight *
new_insight (const char *rows, const char *layer, char brush)
{
  g_autoptr (KsDocument) document = ks_document_new (ks_test_pack_of (get_rules (), rows));
  g_autoptr (KsToolbox) toolbox = ks_toolbox_new (document);
  KsInsight *insight = ks_insight_new (toolbox);
  KsTile tile;

  g_assert_true (ks_rules_find_tile (get_rules (), brush, &tile));
  ks_toolbox_set_tile (toolbox, tile);
  g_object_set (insight, "active", TRUE, "wants-facts", TRUE, "wants-caught", TRUE, NULL);
  ks_insight_choose_layer (insight, layer);
  ks_job_wait_for_all ();

  return insight;
}

static void
test_figures (void)
{
  static const char *const cases[][2] = {
    { "k.SDGm", "Optimal routes: 1; Moves onto special squares: 2; Forks: 0; Detours: 2; "
                "Without special squares: 2 moves; "
                "Key: Matters; Door: Matters; Mud: Does not matter; " },
    { "SG#*", "Reachable squares: 2; Goal without every star: 1 move; "
              "Without special squares: 1 move; Star: In the way; " },
    { "S*#G", "Reachable squares: 2; Nearest: Row 1, column 2; "
              "Without special squares: No route; " },
    { "SmDGk", "Reachable squares: 2; Nearest: Row 1, column 2; "
               "Without special squares: 3 moves; Door: In the way; " },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (KsInsight) insight = new_insight (cases[i][0], "none", '#');

      ks_assert_figures (insight, cases[i][1]);
      g_assert_null (ks_insight_get_report (insight)->caught);
    }
}

static void
test_empty_layers_say_why (void)
{
  static const char *const cases[][4] = {
    { "SG#*", "routes", "#", "No route reaches the goal with every star" },
    { "SG#*#*", "to-goal", "#", "No route reaches the goal with every star from the form walker" },
    { "S.G#", "useless", "#", "The board has no special squares" },
    { "SmG", "useless", "#", "Each of the special squares makes a difference" },
    { "S.G", "what-if", "@",
      "Portals come in pairs, so one more makes a draft. Try another tile." },
    { "S.G", "what-if", "k", "Wherever you paint Key, it still takes 2 moves. Try another tile." },
    { "S@#@G", "what-if", "#",
      "Wherever you paint Wall, the moves stay the same, a portal loses its twin or the board "
      "passes a limit. Try another tile." },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (KsInsight) insight = new_insight (cases[i][0], cases[i][1], cases[i][2][0]);
      g_autofree char *why = ks_insight_explain_empty_shading (insight);

      g_assert_cmpstr (why, ==, cases[i][3]);
    }
}

static void
test_nothing_searches_an_incomplete_board (void)
{
  static const char *const cases[][3] = {
    { "S@G", "Draft", "The portal (@) at row 1, column 2 has no twin" },
    { "S*************G", "Too Large", "The board has 13 stars, and the limit is 12" },
    { "S************G/..............", "Too Large",
      "The board passes the limit of 16777216 positions: it has 28 squares × 2 for key × 100 for "
      "coin × 4096 for 12 stars" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (KsInsight) insight = new_insight (cases[i][0], "what-if", '#');
      KsDocument *document = ks_insight_get_document (insight);
      const KsBoard *board = ks_document_get_board (document);
      g_autoptr (KsImprover) improver = ks_improver_new (document);
      g_autofree char *answer = ks_phrase_answer (board, ks_document_get_answer (document));
      g_autoptr (GError) error = NULL;
      gboolean can_start;

      g_assert_false (ks_board_check_complete (board, &error));
      g_assert_cmpstr (ks_name_incomplete (error), ==, cases[i][1]);
      g_assert_cmpstr (answer, ==, cases[i][2]);
      g_assert_cmpint (ks_document_get_answer (document)->kind, ==, KS_ANSWER_INCOMPLETE);
      g_assert_null (ks_insight_get_report (insight));
      g_assert_null (ks_insight_get_shading (insight));
      g_object_set (improver, "active", TRUE, NULL);
      g_object_get (improver, "can-start", &can_start, NULL);
      g_assert_false (can_start);
    }
}

/* Neither board has a useless square, but on the second it would take too long to find that out. */
static void
test_report_does_not_wait_for_useless_squares (void)
{
  g_autoptr (KsInsight) insight = new_insight ("SmG", "none", '#');

  g_assert_false (ks_report_offers (ks_insight_get_report (insight), KS_IMPROVE_TIDY));
  ks_document_resize (ks_insight_get_document (insight), 1, KS_MAX_USER_SIDE, (KsSquare){ 0, 0 });
  ks_job_wait_for_all ();
  g_assert_true (ks_report_offers (ks_insight_get_report (insight), KS_IMPROVE_TIDY));
}

int
main (int argc, char *argv[])
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/insight-rules/figures", test_figures);
  g_test_add_func ("/insight-rules/empty-layers-say-why", test_empty_layers_say_why);
  g_test_add_func ("/insight-rules/nothing-searches-an-incomplete-board",
                   test_nothing_searches_an_incomplete_board);
  g_test_add_func ("/insight-rules/report-does-not-wait-for-useless-squares",
                   test_report_does_not_wait_for_useless_squares);

  return ks_test_run_with_jobs ();
}
