#include "tests/model/ks-test-document.h"

static int
wait_for_moves (KsDocument *document)
{
  const KsAnswer *answer = ks_document_get_answer (document);

  ks_test_wait_until (answer->kind != KS_ANSWER_PENDING);

  return answer->kind == KS_ANSWER_ROUTE ? ks_route_get_moves (answer->route) : KS_NO_ROUTE;
}

static void
assert_answer_is_current (KsDocument *document)
{
  const KsBoard *board = ks_document_get_board (document);
  const KsAnswer *answer = ks_document_get_answer (document);

  g_assert_cmpint (answer->kind == KS_ANSWER_INCOMPLETE, !=, ks_board_check_complete (board, NULL));
  if (answer->kind == KS_ANSWER_ROUTE || answer->kind == KS_ANSWER_NO_ROUTE)
    g_assert_cmpint (answer->route != NULL ? ks_route_get_moves (answer->route) : KS_NO_ROUTE, ==,
                     ks_solve_moves (board, ks_board_get_first_piece (board), NULL));
}

static void
test_burst_of_edits (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);
  g_autoptr (KsBoard) first = ks_test_random_board (rand, &ks_tank_rules, 60, 60);
  g_autoptr (KsDocument) document = ks_document_new (ks_test_pack ("YT"));

  ks_document_set_board (document, first);
  g_signal_connect (document, "changed", G_CALLBACK (assert_answer_is_current), NULL);

  for (int i = 0; i < 400; i++)
    {
      KsSquare square = { g_rand_int_range (rand, 0, 60), g_rand_int_range (rand, 0, 60) };
      g_autoptr (KsBoard) board = ks_board_paint (ks_document_get_board (document), square,
                                                  (KsTile) g_rand_int_range (rand, 0, 6));

      if (g_rand_boolean (rand))
        ks_document_preview (document, board);
      else
        ks_document_set_board (document, board);

      if (i % 50 == 49)
        wait_for_moves (document);
      else
        g_main_context_iteration (NULL, FALSE);
    }

  g_assert_cmpint (ks_document_get_answer (document)->kind, !=, KS_ANSWER_PENDING);
  assert_answer_is_current (document);
}

static void
test_draft (void)
{
  g_autoptr (KsDocument) document = ks_document_new (ks_test_pack ("...G/.RR./.RR./S..."));

  g_assert_cmpint (wait_for_moves (document), ==, 3);
  ks_test_paint (document, 0, 3, KS_TILE_PLAIN);
  g_assert_cmpint (ks_document_get_answer (document)->kind, ==, KS_ANSWER_INCOMPLETE);
  g_assert_null (ks_document_get_answer (document)->route);
  ks_document_undo (document);
  g_assert_cmpint (wait_for_moves (document), ==, 3);
}

static void
test_paste (void)
{
  g_autoptr (KsDocument) document = ks_document_new (ks_test_pack ("S.G"));
  g_autoptr (KsPack) one = ks_test_pack ("YBEB/EERE/SSTE");
  g_autoptr (KsPack) two = ks_test_pack ("SG GS");

  ks_document_set_details (document, &(KsEntry){ .title = (char *) "Mine" }, NULL);
  ks_document_paste (document, one);
  g_assert_cmpint (wait_for_moves (document), ==, 8);
  g_assert_cmpstr (ks_document_get_entry (document)->title, ==, "Mine");

  ks_document_paste (document, two);
  g_assert_cmpuint (ks_pack_count (ks_document_get_pack (document)), ==, 3);
  ks_assert_board (ks_document_get_board (document), "SG");

  ks_document_undo (document);
  ks_document_undo (document);
  g_assert_cmpuint (ks_pack_count (ks_document_get_pack (document)), ==, 1);
  ks_assert_board (ks_document_get_board (document), "S.G");
}

static void
test_undo_shows_its_board (void)
{
  g_autoptr (KsDocument) document = ks_document_new (ks_test_pack ("S.G G.S"));

  ks_test_paint (document, 0, 1, KS_TILE_SPECIAL);
  ks_document_set_position (document, 1);
  ks_document_undo (document);
  g_assert_cmpuint (ks_document_get_position (document), ==, 0);
  ks_assert_board (ks_document_get_board (document), "S.G");
  g_assert_false (ks_document_can_undo (document));
}

static void
test_finalized_while_solving (void)
{
  KsDocument *document = ks_document_new (ks_test_pack ("S.G"));

  g_assert_finalize_object (document);
  ks_job_wait_for_all ();
}

int
main (int argc, char *argv[])
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/document/burst-of-edits", test_burst_of_edits);
  g_test_add_func ("/document/draft", test_draft);
  g_test_add_func ("/document/paste", test_paste);
  g_test_add_func ("/document/undo-shows-its-board", test_undo_shows_its_board);
  g_test_add_func ("/document/finalized-while-solving", test_finalized_while_solving);

  return ks_test_run_with_jobs ();
}
