#include "tests/model/ks-test-document.h"
#include "ui/model/analysis/ks-improver.h"

static KsInsight *
new_insight (const char *board)
{
  g_autoptr (KsDocument) document = ks_document_new (ks_test_pack (board));
  g_autoptr (KsToolbox) toolbox = ks_toolbox_new (document);
  KsInsight *insight = ks_insight_new (toolbox);

  g_object_set (insight, "active", TRUE, "wants-facts", TRUE, NULL);
  ks_job_wait_for_all ();

  return insight;
}

static void
test_offers (void)
{
  static const struct
  {
    const char *board;
    gboolean offers[4];
  } cases[] = {
    { "YST", { [KS_IMPROVE_SOLVABLE] = TRUE } },
    { "YBT", { [KS_IMPROVE_HARDER] = TRUE } },
    { "YE/ET", { [KS_IMPROVE_UNIQUE] = TRUE, [KS_IMPROVE_HARDER] = TRUE } },
    { "YTB", { [KS_IMPROVE_HARDER] = TRUE, [KS_IMPROVE_TIDY] = TRUE } },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (KsInsight) insight = new_insight (cases[i].board);

      for (guint kind = 0; kind < G_N_ELEMENTS (cases[i].offers); kind++)
        g_assert_cmpint (ks_report_offers (ks_insight_get_report (insight), kind), ==,
                         cases[i].offers[kind]);
    }
}

static void
test_empty_layers_say_why (void)
{
  static const char *const cases[][3] = {
    { "YE/ET", "what-if", "Wherever you paint Brick, it still takes 2 moves. Try another tile." },
    { "YSST", "what-if", "No single square painted Brick opens a route" },
    { "YET", "what-if", NULL },
    { "YST", "routes", "No route reaches the goal" },
    { "YET", "routes", NULL },
    { "YET", "unreachable", "The piece can reach every open square" },
    { "YET", "useless", "The board has no bricks" },
    { "YBT", "useless", "Each of the bricks makes a difference" },
    { "S../..G", "from-start", "The piece never takes the form Mini-bishop" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (KsInsight) insight = new_insight (cases[i][0]);
      g_autofree char *why = NULL;

      g_object_set (insight, "form", 1, NULL);
      ks_insight_choose_layer (insight, cases[i][1]);
      g_assert_null (ks_insight_explain_empty_shading (insight));
      ks_job_wait_for_all ();
      why = ks_insight_explain_empty_shading (insight);
      g_assert_cmpstr (why, ==, cases[i][2]);
    }
}

static void
test_wrong_solutions_only_on_request (void)
{
  g_autoptr (KsInsight) insight = new_insight ("YBEB/EERE/SSTE");

  g_assert_null (ks_insight_get_report (insight)->caught);
  g_object_set (insight, "wants-caught", TRUE, NULL);
  ks_job_wait_for_all ();
  g_assert_nonnull (strstr (ks_insight_get_report (insight)->caught, "crosses-rivers"));
}

static void
test_only_what_is_asked_for (void)
{
  g_autoptr (KsDocument) document = ks_document_new (ks_test_pack ("YBEB/EERE/SSTE"));
  g_autoptr (KsToolbox) toolbox = ks_toolbox_new (document);
  g_autoptr (KsInsight) insight = ks_insight_new (toolbox);

  ks_job_wait_for_all ();
  g_assert_null (ks_insight_get_report (insight));
  g_assert_null (ks_insight_get_shading (insight));

  g_object_set (insight, "active", TRUE, "wants-facts", TRUE, NULL);
  ks_insight_choose_layer (insight, "what-if");
  ks_job_wait_for_all ();
  g_assert_nonnull (ks_insight_get_shading (insight));
  g_assert_false (ks_insight_is_shading_pending (insight));
  ks_assert_figures (
      insight, "Optimal routes: 1; Shots: 2; Forks: 2; Detours: 1; Without bricks: 6 moves; ");

  /* Nothing of the earlier board stays on show. */
  ks_test_paint (document, 1, 2, KS_TILE_PLAIN);
  g_assert_null (ks_insight_get_report (insight));
  g_assert_null (ks_insight_get_shading (insight));
  ks_job_wait_for_all ();
  g_assert_cmpint (ks_insight_get_report (insight)->facts.moves, ==, 4);
}

static void
test_consequence (void)
{
  g_autoptr (KsDocument) document = ks_document_new (ks_test_pack ("YET"));
  g_autoptr (KsToolbox) toolbox = ks_toolbox_new (document);
  g_autoptr (KsInsight) insight = ks_insight_new (toolbox);
  g_autoptr (KsBoard) considered = ks_test_board ("YBT");

  ks_insight_consider (insight, considered);
  ks_job_wait_for_all ();
  g_assert_cmpstr (ks_insight_get_consequence (insight), ==, "2 → 3 moves");
}

static void
record_cb (GString *names, GParamSpec *pspec)
{
  g_string_append_printf (names, "%s ", pspec->name);
}

/* Each notification redraws or recomputes something. */
static void
test_notifications_in_a_stroke (void)
{
  g_autoptr (GString) names = g_string_new (NULL);
  g_autoptr (KsDocument) document = ks_document_new (ks_test_pack ("YEEET/EEEEE"));
  g_autoptr (KsToolbox) toolbox = ks_toolbox_new (document);
  g_autoptr (KsInsight) insight = ks_insight_new (toolbox);
  g_autoptr (KsImprover) improver = ks_improver_new (document);
  GObject *const objects[] = { G_OBJECT (document), G_OBJECT (toolbox), G_OBJECT (insight),
                               G_OBJECT (improver) };

  ks_toolbox_begin (toolbox, (KsSquare){ 1, 0 }, 0);
  for (gsize i = 0; i < G_N_ELEMENTS (objects); i++)
    g_signal_connect_swapped (objects[i], "notify", G_CALLBACK (record_cb), names);

  ks_toolbox_extend (toolbox, (KsSquare){ 1, 1 });
  g_assert_cmpstr (names->str, ==, "report answer ");

  g_string_truncate (names, 0);
  ks_toolbox_end (toolbox);
  g_assert_cmpstr (names->str, ==, "stroking entry ");
}

static void
test_improving (void)
{
  g_autoptr (KsDocument) document = ks_document_new (ks_test_pack ("YST"));
  g_autoptr (KsImprover) improver = ks_improver_new (document);

  ks_improver_start (improver, KS_IMPROVE_SOLVABLE);
  ks_test_paint (document, 0, 1, KS_TILE_FIRST_OBSTACLE + 1);
  ks_job_wait_for_all ();
  ks_assert_board (ks_document_get_board (document), "YRT");

  ks_improver_start (improver, KS_IMPROVE_SOLVABLE);
  ks_job_wait_for_all ();
  g_assert_cmpint (ks_document_get_answer (document)->kind, ==, KS_ANSWER_ROUTE);
  g_assert_cmpuint (ks_improver_get_changed_squares (improver)->len, ==, 1);

  ks_document_undo (document);
  ks_assert_board (ks_document_get_board (document), "YRT");
  g_assert_null (ks_improver_get_message (improver));
}

int
main (int argc, char *argv[])
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/insight/only-what-is-asked-for", test_only_what_is_asked_for);
  g_test_add_func ("/insight/offers", test_offers);
  g_test_add_func ("/insight/empty-layers-say-why", test_empty_layers_say_why);
  g_test_add_func ("/insight/wrong-solutions-only-on-request",
                   test_wrong_solutions_only_on_request);
  g_test_add_func ("/insight/consequence", test_consequence);
  g_test_add_func ("/insight/notifications-in-a-stroke", test_notifications_in_a_stroke);
  g_test_add_func ("/insight/improving", test_improving);

  return ks_test_run_with_jobs ();
}
