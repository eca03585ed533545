/* Changing a board's rules: the edits, what becomes of the boards, and the way back. */

#include "solver/board/ks-locks.h"
#include "solver/rules/ks-notation.h"
#include "solver/rules/ks-shipped-rules.h"
#include "solver/text/file/ks-files.h"
#include "solver/text/ks-writer.h"
#include "tests/model/ks-test-document.h"
#include "tests/support/ks-extreme-rules.h"
#include "tests/support/ks-random-rules.h"
#include "ui/model/rules/ks-closed-tiles.h"
#include "ui/model/rules/ks-ideas.h"
#include "ui/model/rules/ks-leap-set.h"
#include "ui/model/rules/ks-rules-editor.h"
#include "ui/model/rules/ks-rules-text.h"

#define COMMON_TILES "tile .: plain\ntile S: start\ntile G: goal\n"
#define WALKER "piece walker: W\n" COMMON_TILES
#define N_SEEDS 200
#define N_BOARDS 600

typedef struct
{
  KsDocument *document;
  KsToolbox *toolbox;
  KsRulesEditor *editor;
} Bench;

static Bench
open_pack (KsPack *pack)
{
  KsDocument *document = ks_document_new (pack);
  KsToolbox *toolbox = ks_toolbox_new (document);

  return (Bench){ document, toolbox, ks_rules_editor_new (toolbox) };
}

static void
bench_clear (Bench *bench)
{
  g_object_unref (bench->editor);
  g_object_unref (bench->toolbox);
  g_object_unref (bench->document);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Bench, bench_clear)

static const KsBoard *
get_board (const Bench *bench, guint position)
{
  return ks_pack_get (ks_document_get_pack (bench->document), position)->board;
}

static char
get_brush_letter (const Bench *bench)
{
  KsTile brush = ks_toolbox_get_state (bench->toolbox)->brush.tile;

  return ks_rules_editor_get_rules (bench->editor)->tiles[brush].letter;
}

static gboolean
add_idea (const Bench *bench, int idea)
{
  KsRulesEdit edit = ks_rules_editor_begin (bench->editor);

  ks_tile_idea_add (idea, edit.definition, &edit.error);

  return ks_rules_editor_commit (bench->editor, &edit);
}

static gboolean
apply_text (const Bench *bench, const char *text)
{
  KsRulesEdit edit = { 0 };

  edit.definition = ks_rules_text_parse (text, "Typed", &(KsRulesTextPlace){ 0 }, &edit.error);

  return ks_rules_editor_commit (bench->editor, &edit);
}

static void
assert_notation (const KsDefinition *definition, const char *expected)
{
  g_autofree char *text = ks_notation_write (definition);

  g_assert_cmpstr (text, ==, expected);
}

static void
assert_survives_saving (const Bench *bench)
{
  g_autoptr (GBytes) text = ks_write_pack (ks_document_get_pack (bench->document));
  g_autoptr (KsLoaded) loaded = ks_load_bytes (text, NULL, NULL, NULL);

  g_assert_nonnull (loaded);
  g_assert_true (ks_pack_equal (loaded->pack, ks_document_get_pack (bench->document)));
}

static void
test_every_idea_on_every_shipped_set (void)
{
  for (int index = 0; index < ks_shipped_rules_count (); index++)
    for (int idea = 0; idea < ks_tile_idea_count (); idea++)
      {
        const KsRules *shipped = ks_shipped_rules_get (index);
        g_autoptr (GRand) rand = g_rand_new_with_seed (idea);
        g_autoptr (KsBoard) board = ks_test_random_board (rand, shipped, 4, 4);
        g_autofree char *rows = ks_test_spell (board);
        g_auto (Bench) bench = open_pack (ks_test_pack_of (shipped, rows));
        KsTile known;

        g_assert_true (add_idea (&bench, idea));
        g_assert_true (g_str_has_prefix (get_board (&bench, 0)->rules->name, "My "));
        g_assert_false (ks_rules_find_tile (shipped, get_brush_letter (&bench), &known));
        ks_assert_board (get_board (&bench, 0), rows);
        assert_survives_saving (&bench);

        ks_document_undo (bench.document);
        g_assert_true (ks_board_equal (get_board (&bench, 0), board));
        g_assert_false (ks_document_can_undo (bench.document));
      }
}

static void
test_catalogue (void)
{
  g_auto (Bench) bench =
      open_pack (ks_test_pack_of (ks_test_rules ("Walk", WALKER "tile #: wall"), "S.G"));
  KsRulesEdit edit = ks_rules_editor_begin (bench.editor);

  for (int i = 0; i < ks_catalogue_count (); i++)
    g_assert_true (ks_definition_check (ks_catalogue_get_example (i)->definition, NULL));

  ks_catalogue_replace (2, edit.definition, 0);
  g_assert_true (ks_catalogue_add (2, edit.definition, NULL));
  g_assert_true (ks_rules_editor_commit (bench.editor, &edit));
  assert_notation (ks_rules_editor_get_definition (bench.editor),
                   "piece rook: R\npiece rook-2: R\n" COMMON_TILES
                   "tile #: wall\ntile R Rook square: becomes rook-2\n");
}

static void
test_an_empty_edit_keeps_shipped_rules (void)
{
  g_auto (Bench) bench = open_pack (ks_test_pack ("S.R/..G"));
  KsRulesEdit edit = ks_rules_editor_begin (bench.editor);

  g_assert_true (ks_rules_editor_commit (bench.editor, &edit));
  g_assert_false (ks_document_can_undo (bench.document));
}

static void
test_bad_names_change_nothing (void)
{
  static const struct
  {
    KsNameKind kind;
    const char *text;
    const char *remark;
  } cases[] = {
    { KS_NAME_OF_RULES, " KNIGHT ", "“KNIGHT” is the name of built-in rules; choose another" },
    { KS_NAME_OF_RULES, "tank", "“tank” is the name of built-in rules; choose another" },
    { KS_NAME_OF_RULES, " ", "Write a name" },
    { KS_NAME_OF_PIECE, "mini bishop", "“mini-bishop” is taken; choose another name" },
    { KS_NAME_OF_PIECE, "a,b", "This name cannot have “,” in it" },
    { KS_NAME_OF_TILE, "a: wall", "This name cannot have “:” in it" },
  };
  g_auto (Bench) bench = open_pack (ks_test_pack ("S.R/..G"));

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      KsRulesEdit edit = ks_rules_editor_begin (bench.editor);

      ks_definition_rename (edit.definition, cases[i].kind, 0, cases[i].text, &edit.error);
      g_assert_false (ks_rules_editor_commit (bench.editor, &edit));
      g_assert_cmpstr (ks_rules_editor_get_remark (bench.editor), ==, cases[i].remark);
      g_assert_false (ks_document_can_undo (bench.document));
    }
}

static void
test_awkward_names_are_saved (void)
{
  static const char *const names[] = { KS_AWKWARD_NAME, "鍵", "a\nb", "# x", "\"q\"",
                                       "rules: x",      "no", "2",    "a;b", "looks" };

  for (gsize i = 0; i < G_N_ELEMENTS (names); i++)
    for (KsNameKind kind = KS_NAME_OF_RULES; kind <= KS_NAME_OF_TILE; kind++)
      {
        g_auto (Bench) bench = open_pack (ks_test_pack ("S.R/..G"));
        KsRulesEdit edit;

        g_assert_true (add_idea (&bench, 0));
        edit = ks_rules_editor_begin (bench.editor);
        ks_definition_rename (edit.definition, kind, 0, names[i], &edit.error);
        g_assert_true (ks_rules_editor_commit (bench.editor, &edit) ||
                       ks_rules_editor_get_remark (bench.editor) != NULL);
        assert_survives_saving (&bench);
      }
}

static void
test_removing_a_tile (void)
{
  const KsRules *rules = ks_test_rules ("Walk", WALKER "tile a: wall\ntile b: wall\ntile c: ice");
  g_auto (Bench) bench = open_pack (ks_test_pack_of (rules, "SaabcG"));
  g_autoptr (KsBoard) unlocked = ks_locks_ref_or_new (NULL, get_board (&bench, 0));
  g_autoptr (KsBoard) locks = ks_board_paint (unlocked, (KsSquare){ 0, 1 }, KS_TILE_LOCKED);
  KsRulesEdit edit = ks_rules_editor_begin (bench.editor);

  ks_document_set_board_and_locks (bench.document, get_board (&bench, 0), locks);
  ks_toolbox_set_tile (bench.toolbox, 5);
  ks_definition_remove_tile (edit.definition, 3);
  g_assert_true (ks_rules_editor_commit (bench.editor, &edit));
  ks_assert_board (get_board (&bench, 0), "S..bcG");
  g_assert_cmpint (get_brush_letter (&bench), ==, 'c');
  g_assert_true (ks_locks_contain (ks_toolbox_get_locks (bench.toolbox), (KsSquare){ 0, 1 }));
  g_assert_cmpstr (ks_rules_editor_get_remark (bench.editor), ==,
                   "2 squares lost their tiles; Undo brings them back");

  ks_document_undo (bench.document);
  ks_assert_board (get_board (&bench, 0), "SaabcG");
  g_assert_cmpint (get_brush_letter (&bench), ==, 'c');
  g_assert_null (ks_rules_editor_get_remark (bench.editor));
}

static void
test_squares_follow_their_tiles (void)
{
  const KsRules *rules = ks_test_rules ("Walk", WALKER "tile a: wall\ntile b: ice");
  g_auto (Bench) bench = open_pack (ks_test_pack_of (rules, "S.abG"));

  g_assert_true (apply_text (&bench, WALKER "tile *: star\ntile b: ice\ntile #: wall"));
  ks_assert_board (get_board (&bench, 0), "S.#bG");
  g_assert_cmpint (get_brush_letter (&bench), ==, '*');

  g_assert_true (ks_rules_editor_start_from (bench.editor, ks_rules_knight (), FALSE));
  ks_assert_board (get_board (&bench, 0), "S.X.G");
  g_assert_cmpstr (ks_rules_editor_get_remark (bench.editor), ==,
                   "1 square lost its tile; Undo brings it back");
}

static void
test_the_tank_without_shots (void)
{
  g_auto (Bench) bench = open_pack (ks_test_pack ("YBEB/EERE/SSTE"));

  g_assert_true (ks_rules_editor_make_copy (bench.editor));
  g_assert_false (get_board (&bench, 0)->rules->can_fire);
  g_assert_cmpint (ks_solve_moves (get_board (&bench, 0),
                                   ks_board_get_start_position (get_board (&bench, 0)), NULL),
                   ==, 8);

  ks_document_undo (bench.document);
  g_assert_true (ks_rules_editor_start_from (bench.editor, ks_shipped_rules_find ("Siege"), FALSE));
  ks_assert_board (get_board (&bench, 0), "SB.B/..~./##G.");
}

static void
test_one_board_or_all (void)
{
  g_autoptr (KsPack) pair = ks_test_pack ("S.R/..G YBT");
  g_autoptr (KsPack) before = ks_pack_new ();
  g_auto (Bench) bench = open_pack (ks_pack_copy (pair));

  for (guint i = 0; i < 2 * N_BOARDS; i++)
    ks_pack_append (before, ks_pack_get (pair, i % 2));
  ks_document_reset (bench.document, ks_pack_copy (before));
  ks_document_set_position (bench.document, N_BOARDS);
  g_assert_cmpuint (ks_rules_editor_count_boards (bench.editor), ==, N_BOARDS);

  g_assert_true (add_idea (&bench, 0));
  g_assert_cmpuint (ks_rules_editor_count_boards (bench.editor), ==, 1);
  ks_document_undo (bench.document);

  ks_rules_editor_set_changes_all (bench.editor, TRUE);
  g_assert_true (add_idea (&bench, 0));
  for (guint i = 0; i < 2 * N_BOARDS; i++)
    g_assert_cmpstr (get_board (&bench, i)->rules->name, ==, i % 2 == 0 ? "My Knight" : "Tank");
  g_assert_cmpuint (ks_document_get_position (bench.document), ==, N_BOARDS);
  assert_survives_saving (&bench);

  ks_document_undo (bench.document);
  g_assert_true (ks_pack_equal (ks_document_get_pack (bench.document), before));
  g_assert_false (ks_document_can_undo (bench.document));
}

static void
test_boards_that_are_too_large (void)
{
  g_autoptr (KsBoard) wide = ks_board_new (ks_rules_knight (), 1, KS_MAX_USER_SIDE + 1);
  g_autoptr (KsEntry) entry = ks_entry_new_for_board (wide);
  g_autoptr (KsPack) added = ks_pack_new_for_entry (entry);
  g_auto (Bench) bench = open_pack (ks_test_pack ("S.R/..G"));

  ks_document_insert (bench.document, added);
  g_assert_false (add_idea (&bench, 0));
  g_assert_cmpstr (ks_rules_editor_get_remark (bench.editor), ==,
                   "Such rules allow at most 512 squares a side; resize the board first");

  ks_document_set_position (bench.document, 0);
  ks_rules_editor_set_changes_all (bench.editor, TRUE);
  g_assert_true (add_idea (&bench, 0));
  g_assert_true (get_board (&bench, 1) == wide);
  g_assert_cmpstr (ks_rules_editor_get_remark (bench.editor), ==,
                   "1 board is too large, and keeps its rules\nPaint “Key” on the board (F6)");

  ks_toolbox_set_tile (bench.toolbox, KS_TILE_START);
  g_assert_null (ks_rules_editor_get_remark (bench.editor));
}

static void
test_starting_from_other_rules (void)
{
  const KsRules *rules = ks_test_rules ("Walk", WALKER "tile *: star");
  g_auto (Bench) bench = open_pack (ks_test_pack_of (rules, "S**G S.*G S..G"));

  ks_document_set_position (bench.document, 2);
  g_assert_true (ks_rules_editor_get_changes_all (bench.editor));
  g_assert_true (ks_rules_editor_start_from (bench.editor, ks_rules_tank (), FALSE));
  ks_assert_board (get_board (&bench, 0), "S**G");
  ks_assert_board (get_board (&bench, 2), "YEET");
  g_assert_null (ks_rules_editor_get_remark (bench.editor));

  ks_document_undo (bench.document);
  g_assert_true (ks_rules_editor_start_from (bench.editor, ks_rules_tank (), TRUE));
  g_assert_cmpstr (ks_rules_editor_get_remark (bench.editor), ==,
                   "Boards 1, 2 lost squares (3 in all); Undo brings them back");
}

static void
test_closed_tiles (void)
{
  static const struct
  {
    const char *lines;
    const char *rows;
    const char *reason;
  } cases[] = {
    { "tile G: goal, needs key", "S.G", "No square gives the key that “Goal” needs" },
    { "tile G: goal, needs key", "SkG", NULL },
    { "tile G: goal", "S#G", NULL },
    { "tile G: goal\ntile D Door: spends key", "SDG", "No square gives the key that “Door” needs" },
    { "tile G: goal\ntile D: needs key\ntile * Gem: star, needs key", "SD*G",
      "No square gives the key that “Gem” needs" },
    { "tile G: goal, needs key\ntile L: toggles key", "S.G",
      "No square switches the key for “Goal”" },
    { "tile G: goal, needs no coin", "S.G", "Nothing takes the coin that closes “Goal”" },
    { "tile G: goal, needs no coin\ntile $: spends coin", "S$G", NULL },
    { "tile G: goal, only rook\npiece rook: R", "S.G",
      "You never become a piece that may enter “Goal”" },
    { "tile G: goal, needs no coin\npiece rook: R spends coin", "S.G", NULL },
    { "tile G: goal\ntile T Trap: spends key, needs no key", "SkTG",
      "“Trap” is always closed: its words disagree about the key" },
  };
  g_auto (Bench) bench = open_pack (ks_test_pack ("S.R/..G"));

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autofree char *text =
          g_strconcat ("piece walker: W\nitem key\nitem coin: 2 of 2\ntile .: plain\n"
                       "tile S: start\ntile #: wall\ntile k: gives key\n",
                       cases[i].lines, NULL);
      g_autoptr (KsBoard) board = ks_test_board_of (ks_test_rules ("Test", text), cases[i].rows);
      g_autofree char *reason = ks_explain_closed_tile (board);

      g_assert_cmpstr (reason, ==, cases[i].reason);
    }

  g_assert_true (apply_text (&bench, WALKER "item key\ntile R Trap: needs key, needs no key"));
  g_assert_cmpstr (ks_rules_editor_get_remark (bench.editor), ==,
                   "“Trap” is always closed: its words disagree about the key");
}

static void
test_references_follow (void)
{
  const KsRules *rules = ks_test_rules (
      "Three", "piece a: W, D spends y becomes c\npiece b: F spends x\npiece c: N becomes b\n"
               "item x\nitem y\n" COMMON_TILES
               "tile 1: only b c, gives x, needs y\ntile 2: becomes b\ntile 3: becomes a");
  g_autoptr (KsDefinition) definition = ks_definition_copy (rules->definition);

  ks_definition_remove_item (definition, 0);
  ks_definition_remove_piece (definition, 1);
  ks_definition_move_piece_first (definition, 1);
  assert_notation (definition, "piece c: N\npiece a: W, D spends y becomes c\nitem y\n" COMMON_TILES
                               "tile 1: only c, needs y\ntile 2: plain\ntile 3: becomes a\n");
}

static void
test_clicking_leaps (void)
{
  KsMoveGroup group = { g_strdup ("N"), KS_NO_ITEM, KS_SAME_FORM };

  g_assert_false (ks_move_group_toggle_leap (&group, (KsOffset){ 1, 2 }, TRUE, NULL));
  g_assert_true (ks_move_group_toggle_leap (&group, (KsOffset){ 0, 1 }, TRUE, NULL));
  g_assert_true (ks_move_group_toggle_leap (&group, (KsOffset){ 1, 2 }, TRUE, NULL));
  g_assert_cmpstr (group.moves, ==, "W");
  ks_move_group_set_range (&group, KS_NO_LIMIT);
  g_assert_cmpstr (group.moves, ==, "R");
  g_assert_true (ks_move_group_toggle_leap (&group, (KsOffset){ -1, 1 }, FALSE, NULL));
  g_assert_cmpstr (group.moves, ==, "R(-1,1)0");
  g_free (group.moves);
}

static void
test_moves_and_text_round_trip (void)
{
  for (guint32 seed = 0; seed < N_SEEDS; seed++)
    {
      g_autoptr (KsRandomPuzzle) puzzle = ks_random_puzzle_new (seed, 2000);
      g_autoptr (KsDefinition) definition = ks_definition_new_editable (puzzle->board->rules);
      g_autofree char *text = ks_rules_text_write (definition);
      g_autoptr (KsDefinition) read =
          ks_rules_text_parse (text, "Other", &(KsRulesTextPlace){ 0 }, NULL);
      KsLeapSet leaps = ks_leap_set_parse (definition->pieces[0].groups[0].moves);
      g_autofree char *moves = ks_leap_set_write (&leaps);
      KsLeapSet again = ks_leap_set_parse (moves);

      g_assert_true (ks_definition_equal (read, definition));
      g_assert_cmpmem (&again, sizeof again, &leaps, sizeof leaps);
    }
}

static void
test_places_of_mistakes (void)
{
  static const struct
  {
    const char *text;
    KsRulesTextPlace place;
  } cases[] = {
    { "rules: A\n\n" WALKER "#  tile w 壁: wal", { 6, 13, 3 } },
    { WALKER "rules:  Tank", { 4, 8, 4 } },
    { "rules: A\n" COMMON_TILES, { -1, 0, 0 } },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (GError) error = NULL;
      KsRulesTextPlace place;

      g_assert_null (ks_rules_text_parse (cases[i].text, "Typed", &place, &error));
      g_assert_nonnull (error);
      g_assert_cmpmem (&place, sizeof place, &cases[i].place, sizeof place);
    }
}

int
main (int argc, char *argv[])
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/rules-editor/every-idea", test_every_idea_on_every_shipped_set);
  g_test_add_func ("/rules-editor/catalogue", test_catalogue);
  g_test_add_func ("/rules-editor/empty-edit", test_an_empty_edit_keeps_shipped_rules);
  g_test_add_func ("/rules-editor/bad-names", test_bad_names_change_nothing);
  g_test_add_func ("/rules-editor/awkward-names", test_awkward_names_are_saved);
  g_test_add_func ("/rules-editor/removing-a-tile", test_removing_a_tile);
  g_test_add_func ("/rules-editor/squares-follow", test_squares_follow_their_tiles);
  g_test_add_func ("/rules-editor/tank", test_the_tank_without_shots);
  g_test_add_func ("/rules-editor/one-board-or-all", test_one_board_or_all);
  g_test_add_func ("/rules-editor/too-large", test_boards_that_are_too_large);
  g_test_add_func ("/rules-editor/start-from", test_starting_from_other_rules);
  g_test_add_func ("/rules-editor/closed-tiles", test_closed_tiles);
  g_test_add_func ("/rules-editor/references", test_references_follow);
  g_test_add_func ("/rules-editor/leaps", test_clicking_leaps);
  g_test_add_func ("/rules-editor/round-trip", test_moves_and_text_round_trip);
  g_test_add_func ("/rules-editor/places", test_places_of_mistakes);

  return ks_test_run_with_jobs ();
}
