#include "solver/board/ks-locks.h"
#include "solver/text/ks-writer.h"
#include "tests/model/ks-test-document.h"
#include "ui/model/analysis/ks-improver.h"
#include "ui/model/document/ks-toolbox.h"

/* The boards here are the knight's, on which a lock is spelt as a red square. */
static void
assert_locks (KsDocument *document, const char *expected)
{
  g_assert_nonnull (ks_document_get_entry (document)->locks);
  ks_assert_board (ks_document_get_entry (document)->locks, expected);
}

static void
stroke (KsToolbox *toolbox, KsSquare from, KsSquare to, KsStrokeFlags flags)
{
  ks_toolbox_begin (toolbox, from, flags);
  ks_toolbox_extend (toolbox, to);
  ks_toolbox_end (toolbox);
}

static KsToolbox *
new_lock_tool (KsDocument *document)
{
  KsToolbox *toolbox = ks_toolbox_new (document);

  ks_toolbox_set_tool (toolbox, KS_TOOL_LOCK);

  return toolbox;
}

static void
test_tool (void)
{
  g_autoptr (KsDocument) document = ks_document_new (ks_test_pack ("SRR./...G"));
  g_autoptr (KsToolbox) toolbox = new_lock_tool (document);
  guint64 revision = ks_document_get_revision (document);
  g_autoptr (GBytes) before = ks_write_pack (ks_document_get_pack (document));
  g_autoptr (GBytes) after = NULL;

  stroke (toolbox, (KsSquare){ 0, 0 }, (KsSquare){ 0, 3 }, 0);
  assert_locks (document, "RRRR/....");
  stroke (toolbox, (KsSquare){ 0, 1 }, (KsSquare){ 0, 1 }, 0);
  assert_locks (document, "R.RR/....");
  stroke (toolbox, (KsSquare){ 0, 1 }, (KsSquare){ 0, 2 }, KS_STROKE_ERASES);
  assert_locks (document, "R..R/....");

  ks_toolbox_begin (toolbox, (KsSquare){ 1, 0 }, 0);
  ks_assert_board (ks_toolbox_get_locks (toolbox), "R..R/R...");
  ks_toolbox_abandon (toolbox);
  ks_assert_board (ks_toolbox_get_locks (toolbox), "R..R/....");

  after = ks_write_pack (ks_document_get_pack (document));
  g_assert_true (g_bytes_equal (after, before));
  g_assert_cmpuint (ks_document_get_revision (document), ==, revision);

  for (int i = 0; i < 3; i++)
    ks_document_undo (document);
  g_assert_null (ks_document_get_entry (document)->locks);
  stroke (toolbox, (KsSquare){ 0, 1 }, (KsSquare){ 0, 2 }, KS_STROKE_ERASES);
  g_assert_false (ks_document_can_undo (document));
}

static void
test_follow_the_board (void)
{
  static const char *const states[] = { ".R./...",     ".R./...",     "../.R/..",   "../R./..",
                                        ".../.R./...", ".../.../.R.", ".../.../.R." };
  g_autoptr (KsDocument) document = ks_document_new (ks_test_pack ("SR./..G S../..G"));
  g_autoptr (KsToolbox) toolbox = new_lock_tool (document);

  stroke (toolbox, (KsSquare){ 0, 1 }, (KsSquare){ 0, 1 }, 0);
  ks_test_paint (document, 0, 2, KS_TILE_SPECIAL);
  ks_document_transform (document, KS_TURN_CLOCKWISE);
  ks_document_transform (document, KS_FLIP_LEFT_RIGHT);
  ks_document_resize (document, 3, 3, (KsSquare){ 0, 2 });
  ks_toolbox_select (toolbox, (KsArea){ 1, 1, 1, 1 });
  stroke (toolbox, (KsSquare){ 1, 1 }, (KsSquare){ 2, 1 }, 0);
  ks_document_set_details (document, &(KsEntry){ .title = (char *) "Moat" }, NULL);

  ks_document_set_position (document, 1);
  g_assert_null (ks_document_get_entry (document)->locks);
  ks_document_set_position (document, 0);

  for (gsize i = G_N_ELEMENTS (states); i > 0; i--)
    {
      assert_locks (document, states[i - 1]);
      ks_document_undo (document);
    }
  g_assert_null (ks_document_get_entry (document)->locks);
  for (gsize i = 0; i < G_N_ELEMENTS (states); i++)
    {
      ks_document_redo (document);
      assert_locks (document, states[i]);
    }
}

static void
test_improver_obeys (void)
{
  g_autoptr (KsDocument) document = ks_document_new (ks_test_pack ("YST"));
  g_autoptr (KsToolbox) toolbox = new_lock_tool (document);
  g_autoptr (KsImprover) improver = ks_improver_new (document);

  stroke (toolbox, (KsSquare){ 0, 1 }, (KsSquare){ 0, 1 }, 0);
  ks_improver_start (improver, KS_IMPROVE_SOLVABLE);
  ks_job_wait_for_all ();
  ks_assert_board (ks_document_get_board (document), "YST");
  g_assert_nonnull (strstr (ks_improver_get_message (improver), "Locked squares"));
}

int
main (int argc, char *argv[])
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/locks/tool", test_tool);
  g_test_add_func ("/locks/follow-the-board", test_follow_the_board);
  g_test_add_func ("/locks/improver-obeys", test_improver_obeys);

  return ks_test_run_with_jobs ();
}
