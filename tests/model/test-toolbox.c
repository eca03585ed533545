#include "solver/board/ks-transform.h"
#include "solver/text/file/ks-files.h"
#include "solver/text/ks-writer.h"
#include "tests/model/ks-test-document.h"
#include "ui/model/document/ks-toolbox.h"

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

static void
assert_stroke (const char *before, KsTool tool, KsMirror mirror, KsSquare from, KsSquare to,
               const char *after)
{
  g_autoptr (KsDocument) document = ks_document_new (ks_test_pack (before));
  g_autoptr (KsToolbox) toolbox = ks_toolbox_new (document);

  ks_toolbox_set_tool (toolbox, tool);
  ks_toolbox_set_mirror (toolbox, mirror);
  ks_toolbox_begin (toolbox, from, 0);
  ks_toolbox_extend (toolbox, to);
  ks_assert_board (ks_document_get_board (document), after);
  ks_toolbox_abandon (toolbox);
  ks_assert_board (ks_document_get_board (document), before);
  g_assert_false (ks_document_can_undo (document));

  stroke (toolbox, from, to, 0);
  ks_assert_board (ks_document_get_entry (document)->board, after);
}

static void
test_tools (void)
{
  const KsSquare corner = { 0, 0 };
  const KsSquare across = { 2, 2 };

  assert_stroke ("..G/.../S..", KS_TOOL_LINE, 0, corner, across, "R.G/.R./S.R");
  assert_stroke ("EET/EEE/YEE", KS_TOOL_LINE, 0, corner, across, "BBT/EBB/YEB");
  assert_stroke ("..G./..../S...", KS_TOOL_RECTANGLE, 0, across, corner, "RRG./RRR./SRR.");
  assert_stroke (".X./.XG/SX.", KS_TOOL_FILL, 0, corner, corner, "RX./RXG/SX.");
  assert_stroke (".../SG./...", KS_TOOL_BRUSH, KS_MIRROR_LEFT_RIGHT | KS_MIRROR_TOP_BOTTOM, corner,
                 corner, "R.R/SG./R.R");
  assert_stroke ("S../.R./G..", KS_TOOL_BRUSH, 0, corner, across, ".../.R./G.S");
}

static void
test_join_and_pick (void)
{
  g_autoptr (KsDocument) document = ks_document_new (ks_test_pack ("..../SXG."));
  g_autoptr (KsToolbox) toolbox = ks_toolbox_new (document);
  g_autoptr (KsBoard) predicted = NULL;

  stroke (toolbox, (KsSquare){ 1, 1 }, (KsSquare){ 1, 1 }, KS_STROKE_COPIES);
  stroke (toolbox, (KsSquare){ 0, 0 }, (KsSquare){ 0, 0 }, 0);
  predicted = ks_toolbox_predict (toolbox, (KsSquare){ 0, 2 }, KS_STROKE_JOINS);
  ks_assert_board (predicted, "XXX./SXG.");
  stroke (toolbox, (KsSquare){ 0, 2 }, (KsSquare){ 0, 2 }, KS_STROKE_JOINS);
  ks_assert_board (ks_document_get_board (document), "XXX./SXG.");
}

static void
test_selection (void)
{
  g_autoptr (KsDocument) document = ks_document_new (ks_test_pack ("SR../..../...G"));
  g_autoptr (KsToolbox) toolbox = ks_toolbox_new (document);

  ks_toolbox_set_tool (toolbox, KS_TOOL_SELECT);
  stroke (toolbox, (KsSquare){ 0, 1 }, (KsSquare){ -4, -4 }, 0);
  stroke (toolbox, (KsSquare){ 0, 0 }, (KsSquare){ 1, 9 }, 0);
  ks_assert_board (ks_document_get_board (document), "..../..SR/...G");
  stroke (toolbox, (KsSquare){ 1, 2 }, (KsSquare){ 0, 0 }, KS_STROKE_COPIES);
  ks_assert_board (ks_document_get_board (document), ".R../..SR/...G");
}

static void
assert_and_free (KsBoard *board, const char *rows)
{
  ks_assert_board (board, rows);
  ks_board_unref (board);
}

static void
test_whole_board (void)
{
  g_autoptr (KsBoard) board = ks_test_board ("SR./..G");

  assert_and_free (ks_board_transform (board, KS_TURN_CLOCKWISE), ".S/.R/G.");
  assert_and_free (ks_board_transform (board, KS_TURN_ANTICLOCKWISE), ".G/R./S.");
  assert_and_free (ks_board_transform (board, KS_FLIP_LEFT_RIGHT), ".RS/G..");
  assert_and_free (ks_board_transform (board, KS_FLIP_TOP_BOTTOM), "..G/SR.");
  assert_and_free (ks_board_resize (board, 3, 2, (KsSquare){ 2, 2 }), "../R./.G");
  assert_and_free (ks_board_resize (board, 2, 5, (KsSquare){ 1, 1 }), ".SR../...G.");
}

static void
test_scatter (void)
{
  g_autoptr (KsBoard) plain = ks_board_new (ks_rules_knight (), 10, 20);
  g_autoptr (KsBoard) board = ks_paint_scatter (plain, (KsBrush){ .tile = KS_TILE_SPECIAL }, 30, 1);
  g_autofree char *letters = ks_test_spell (board);
  g_auto (GStrv) between = g_strsplit (letters, "R", -1);

  g_assert_cmpuint (g_strv_length (between) - 1, ==, 60);
}

static void
test_corridors_can_be_driven (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (4);
  g_autoptr (KsBoard) plain = ks_board_new (ks_rules_tank (), 40, 40);
  g_autoptr (KsBoard) steel =
      ks_paint_area (plain, (KsBrush){ .tile = KS_TILE_FIRST_OBSTACLE }, ks_board_get_area (plain));

  for (int i = 0; i < 200; i++)
    {
      KsSquare from = { g_rand_int_range (rand, 0, 40), g_rand_int_range (rand, 0, 40) };
      KsSquare to = { g_rand_int_range (rand, 0, 40), g_rand_int_range (rand, 0, 40) };
      g_autoptr (KsBoard) cut = ks_paint_line (steel, (KsBrush){ .tile = KS_TILE_PLAIN }, from, to);
      g_autoptr (KsBoard) board = ks_board_paint (cut, to, KS_TILE_GOAL);

      g_assert_cmpint (ks_solve_moves (board, ks_position_at (from, 0), NULL), ==,
                       ABS (to.row - from.row) + ABS (to.column - from.column));
    }
}

static KsSquare
pick_square (GRand *rand, const KsBoard *board)
{
  return (KsSquare){ g_rand_int_range (rand, -1, board->rows + 1),
                     g_rand_int_range (rand, -1, board->columns + 1) };
}

static void
edit_at_random (KsToolbox *toolbox, GRand *rand)
{
  KsDocument *document = ks_toolbox_get_document (toolbox);
  const KsBoard *board = ks_document_get_board (document);
  guint other = g_rand_int_range (rand, 0, (int) ks_pack_count (ks_document_get_pack (document)));
  g_autofree char *text = g_strdup_printf ("%u", g_rand_int (rand));
  g_autoptr (KsPack) pack = ks_test_pack (g_rand_boolean (rand) ? "YBE/RST" : "S.G G.S");
  g_autoptr (KsBoard) next = NULL;
  KsSquare from = pick_square (rand, board);

  switch (g_rand_int_range (rand, 0, 24))
    {
    case 0:
      next = ks_board_transform (board, g_rand_int_range (rand, 0, 4));
      break;
    case 1:
    case 2:
      next = ks_board_resize (board, g_rand_int_range (rand, 1, 40), g_rand_int_range (rand, 1, 70),
                              (KsSquare){ 1, 2 });
      break;
    case 3:
      next = ks_paint_scatter (board, (KsBrush){ .tile = KS_TILE_SPECIAL }, 20, other);
      break;
    case 4:
      ks_document_paste (document, pack);
      break;
    case 5:
      ks_document_remove (document);
      break;
    case 6:
      ks_document_move (document, ks_document_get_position (document), other);
      break;
    case 7:
      ks_document_set_position (document, other);
      break;
    case 8:
      ks_document_set_details (document, &(KsEntry){ .title = text },
                               &(KsPackDetails){ .title = text });
      break;
    case 9:
      ks_document_undo (document);
      break;
    case 10:
    case 11:
    case 12:
    case 13:
      ks_toolbox_set_tile (toolbox, g_rand_int_range (rand, 0, KS_MAX_TILES));
      ks_toolbox_set_tool (toolbox, g_rand_int_range (rand, 0, KS_N_TOOLS));
      ks_toolbox_set_mirror (toolbox, g_rand_int_range (rand, 0, 4));
      break;
    default:
      stroke (toolbox, from, pick_square (rand, board),
              g_rand_boolean (rand) ? 0 : g_rand_int_range (rand, 0, 16));
    }

  if (next != NULL)
    ks_document_set_board (document, next);
}

static void
test_undo_restores_the_bytes (void)
{
  for (guint32 seed = 0; seed < 40; seed++)
    {
      g_autoptr (GRand) rand = g_rand_new_with_seed (seed);
      g_autoptr (KsDocument) document = ks_document_new (ks_test_pack ("...G/.RR./.RR./S... YT"));
      g_autoptr (KsToolbox) toolbox = ks_toolbox_new (document);
      g_autoptr (GBytes) first = ks_write_pack (ks_document_get_pack (document));
      g_autoptr (GBytes) last = NULL;
      g_autoptr (GBytes) undone = NULL;
      g_autoptr (GBytes) redone = NULL;
      g_autoptr (KsLoaded) read_back = NULL;
      int n_steps = 0;

      for (int i = 0; i < 150; i++)
        edit_at_random (toolbox, rand);
      last = ks_write_pack (ks_document_get_pack (document));

      for (; ks_document_can_undo (document); n_steps++)
        ks_document_undo (document);
      undone = ks_write_pack (ks_document_get_pack (document));
      g_assert_cmpint (n_steps, >, 10);
      while (n_steps-- > 0)
        ks_document_redo (document);
      redone = ks_write_pack (ks_document_get_pack (document));

      g_assert_true (g_bytes_equal (undone, first));
      g_assert_true (g_bytes_equal (redone, last));

      /* The reader would refuse a second start or goal. */
      read_back = ks_load_bytes (last, NULL, NULL, NULL);
      g_assert_nonnull (read_back);
    }
}

int
main (int argc, char *argv[])
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/toolbox/brush", test_brush);
  g_test_add_func ("/toolbox/start-and-goal", test_start_and_goal);
  g_test_add_func ("/toolbox/tools", test_tools);
  g_test_add_func ("/toolbox/join-and-pick", test_join_and_pick);
  g_test_add_func ("/toolbox/selection", test_selection);
  g_test_add_func ("/toolbox/whole-board", test_whole_board);
  g_test_add_func ("/toolbox/scatter", test_scatter);
  g_test_add_func ("/toolbox/corridors-can-be-driven", test_corridors_can_be_driven);
  g_test_add_func ("/toolbox/undo-restores-the-bytes", test_undo_restores_the_bytes);

  return ks_test_run_with_jobs ();
}
