#include "tests/model/ks-test-document.h"
#include "ui/model/ks-toolbox.h"

static void
stroke (KsToolbox *toolbox, KsSquare from, KsSquare to, KsStrokeFlags flags)
{
  ks_toolbox_begin (toolbox, from, flags);
  ks_toolbox_extend (toolbox, to);
  ks_toolbox_end (toolbox);
}

static void
test_brush (void)
{
  g_autoptr (KsDocument) document = ks_document_new (ks_test_pack (".S.G./....."));
  g_autoptr (KsToolbox) toolbox = ks_toolbox_new (document);

  stroke (toolbox, (KsSquare){ 0, -3 }, (KsSquare){ 0, 9 }, 0);
  ks_assert_board (ks_document_get_board (document), "RSRGR/.....");
  stroke (toolbox, (KsSquare){ 0, 3 }, (KsSquare){ 0, 3 }, KS_STROKE_ERASES);
  ks_assert_board (ks_document_get_board (document), "RSR.R/.....");

  ks_document_undo (document);
  ks_document_undo (document);
  ks_assert_board (ks_document_get_board (document), ".S.G./.....");
}

static void
test_start_and_goal (void)
{
  g_autoptr (KsDocument) document = ks_document_new (ks_test_pack ("SRG/..."));
  g_autoptr (KsToolbox) toolbox = ks_toolbox_new (document);

  ks_toolbox_set_tile (toolbox, KS_TILE_START);
  stroke (toolbox, (KsSquare){ 0, 1 }, (KsSquare){ 1, 1 }, 0);
  ks_assert_board (ks_document_get_board (document), ".RG/.S.");
  stroke (toolbox, (KsSquare){ 0, 2 }, (KsSquare){ 0, 2 }, 0);
  ks_assert_board (ks_document_get_board (document), ".RS/.G.");
}

int
main (int argc, char *argv[])
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/toolbox/brush", test_brush);
  g_test_add_func ("/toolbox/start-and-goal", test_start_and_goal);

  return ks_test_run_with_jobs ();
}
