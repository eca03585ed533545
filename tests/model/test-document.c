#include "tests/model/ks-test-document.h"
#include "ui/model/document/ks-history.h"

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
                     ks_solve_moves (board, ks_board_get_start_position (board), NULL));
}

static void
test_burst_of_edits (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);
  g_autoptr (KsBoard) first = ks_test_random_board (rand, ks_rules_tank (), 60, 60);
  g_autoptr (KsDocument) document = ks_document_new (ks_test_pack ("YT"));

  ks_document_set_board (document, first);
  g_signal_connect (document, "notify::answer", G_CALLBACK (assert_answer_is_current), NULL);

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
assert_authors (KsDocument *document, const char *expected)
{
  const KsPack *pack = ks_document_get_pack (document);
  g_autoptr (GString) authors = g_string_new (NULL);

  for (guint i = 0; i < ks_pack_count (pack); i++)
    g_string_append (authors, ks_pack_get (pack, i)->author ?: "-");
  g_assert_cmpstr (authors->str, ==, expected);
}

static void
test_pack_details (void)
{
  g_autoptr (KsDocument) document = ks_document_new (ks_test_pack ("SG GS"));
  g_autoptr (KsPack) added = ks_test_pack ("S.G");

  ks_document_set_details (document, &(KsEntry){ .author = (char *) "A" },
                           &(KsPackDetails){ .opens_in_play = TRUE, .has_one_author = TRUE });
  ks_document_insert (document, added);
  assert_authors (document, "AAA");
  g_assert_true (ks_document_get_pack (document)->opens_in_play);

  ks_document_set_details (document, &(KsEntry){ .author = (char *) "B" }, &(KsPackDetails){ 0 });
  ks_document_insert (document, added);
  assert_authors (document, "AB-A");

  for (int i = 0; i < 4; i++)
    ks_document_undo (document);
  assert_authors (document, "--");
  g_assert_false (ks_document_get_pack (document)->opens_in_play);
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

static KsBoard *
new_striped_board (int side)
{
  KsBoardBuilder *builder = ks_board_builder_new (ks_rules_knight (), side, side);

  for (int row = 0; row < side; row++)
    for (int column = 0; column < side; column += 2)
      ks_board_builder_edit_row (builder, row)[column] = KS_TILE_SPECIAL;

  return ks_board_builder_end (builder);
}

/* Changes from one board to the other until well past the limit. Each step holds a little more than
 * @step_size. */
static void
assert_history_is_capped (const KsBoard *even, const KsBoard *odd, gsize step_size)
{
  const KsBoard *boards[] = { even, odd };
  g_autoptr (KsEntry) entry = ks_entry_new_for_board (even);
  g_autoptr (KsHistory) history = ks_history_new (ks_pack_new_for_entry (entry));
  int n_fitting = (int) (KS_HISTORY_MAX_SIZE / step_size) - 1;
  int n_steps = n_fitting + 3;
  g_autofree guint64 *revisions = g_new (guint64, n_steps + 1);

  for (int step = 1; step <= n_steps; step++)
    {
      ks_history_set_board (history, 0, boards[step % 2], NULL);
      revisions[step] = ks_history_get_revision (history);
      g_assert_cmpuint (ks_history_get_size (history), <=, KS_HISTORY_MAX_SIZE);
    }

  for (int step = n_steps - 1; step >= n_steps - n_fitting; step--)
    {
      g_assert_true (ks_history_can_undo (history));
      ks_history_undo (history);
      g_assert_cmpuint (ks_history_get_revision (history), ==, revisions[step]);
      g_assert_true (
          ks_board_equal (ks_pack_get (ks_history_get_pack (history), 0)->board, boards[step % 2]));
    }
  g_assert_false (ks_history_can_undo (history));

  /* The steps that can no longer be redone stop counting. */
  ks_history_set_board (history, 0, boards[(n_steps - n_fitting + 1) % 2], NULL);
  g_assert_cmpuint (ks_history_get_size (history) / step_size, ==, 1);
}

static void
test_history_of_boards_is_capped (void)
{
  g_autoptr (KsBoard) knight = ks_board_new (ks_rules_knight (), 4096, 4096);
  g_autoptr (KsBoard) tank = ks_board_new (ks_rules_tank (), 4096, 4096);

  assert_history_is_capped (knight, tank, (gsize) 16 << 20);
}

static void
test_history_of_patches_is_capped (void)
{
  g_autoptr (KsBoard) plain = ks_board_new (ks_rules_knight (), 2048, 2048);
  g_autoptr (KsBoard) striped = new_striped_board (2048);

  assert_history_is_capped (plain, striped, (gsize) 8 << 20);
}

static void
test_history_keeps_the_latest_step (void)
{
  g_autoptr (KsBoard) board = ks_board_new (ks_rules_knight (), 4096, 4096);
  g_autoptr (KsEntry) entry = ks_entry_new_for_board (board);
  g_autoptr (KsHistory) history = ks_history_new (ks_test_pack ("S.G"));
  const KsEntry *added[20];

  for (gsize i = 0; i < G_N_ELEMENTS (added); i++)
    added[i] = entry;
  ks_history_splice (history, (KsSplice){ 1, 0, G_N_ELEMENTS (added), 0 }, added, 0);
  ks_history_splice (history, (KsSplice){ 1, G_N_ELEMENTS (added), 0, 0 }, NULL, 0);
  g_assert_cmpuint (ks_history_get_size (history), >, KS_HISTORY_MAX_SIZE);

  ks_history_undo (history);
  g_assert_cmpuint (ks_pack_count (ks_history_get_pack (history)), ==, 1 + G_N_ELEMENTS (added));
  g_assert_false (ks_history_can_undo (history));
}

int
main (int argc, char *argv[])
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/document/burst-of-edits", test_burst_of_edits);
  g_test_add_func ("/document/draft", test_draft);
  g_test_add_func ("/document/paste", test_paste);
  g_test_add_func ("/document/pack-details", test_pack_details);
  g_test_add_func ("/document/undo-shows-its-board", test_undo_shows_its_board);
  g_test_add_func ("/document/finalized-while-solving", test_finalized_while_solving);
  g_test_add_func ("/document/history-of-boards-is-capped", test_history_of_boards_is_capped);
  g_test_add_func ("/document/history-of-patches-is-capped", test_history_of_patches_is_capped);
  g_test_add_func ("/document/history-keeps-the-latest-step", test_history_keeps_the_latest_step);

  return ks_test_run_with_jobs ();
}
