/* Editing boards under users' rules, and keeping their definitions. */

#include "solver/board/ks-locks.h"
#include "solver/text/ks-text-error.h"
#include "solver/text/ks-writer.h"
#include "tests/model/ks-test-document.h"
#include "tests/support/ks-extreme-rules.h"
#include "tests/support/ks-random-rules.h"
#include "tests/support/ks-test-folder.h"
#include "ui/model/document/ks-paste.h"
#include "ui/model/document/ks-tile-choice.h"
#include "ui/model/document/ks-toolbox.h"
#include "ui/model/file/ks-recovery.h"
#include "ui/shared/ks-phrases.h"

#include <utime.h>

#define WALKER "piece walker: W\ntile .: plain\ntile S: start\ntile G: goal\n"
#define N_SEEDS 150
#define N_EDITS 25

static void
append (KsPack *pack, const KsRules *rules, const char *rows)
{
  g_autoptr (KsPack) one = ks_test_pack_of (rules, rows);

  ks_pack_append (pack, ks_pack_get (one, 0));
}

/* Two of its rule sets have the same name, and the built-in boards fit a user's letters. */
static KsPack *
new_mixed_pack (void)
{
  KsPack *pack = ks_test_pack_of (ks_rules_most (), KS_MOST_ROWS);

  append (pack, ks_rules_knight (), "S.R/..G");
  append (pack, ks_test_rules ("Twice", WALKER "tile R: wall"), "S.RG");
  append (pack, ks_test_rules ("Twice", WALKER "tile R: portal"), "S.RG");
  append (pack, ks_rules_tank (), "YBT");
  append (pack, ks_rules_most (), "##/#.");

  return pack;
}

static void
click (KsToolbox *toolbox, int row, int column)
{
  ks_toolbox_begin (toolbox, (KsSquare){ row, column }, 0);
  ks_toolbox_end (toolbox);
}

static char
get_brush_letter (KsToolbox *toolbox)
{
  const KsRules *rules = ks_document_get_board (ks_toolbox_get_document (toolbox))->rules;

  return rules->tiles[ks_toolbox_get_state (toolbox)->brush.tile].letter;
}

static void
test_brush_follows_the_rules (void)
{
  g_autoptr (KsDocument) document = ks_document_new (ks_test_pack_of (ks_rules_fewest (), "S.G"));
  g_autoptr (KsToolbox) toolbox = ks_toolbox_new (document);
  g_autoptr (KsPack) most = ks_test_pack_of (ks_rules_most (), "S..G");

  g_assert_cmpint (get_brush_letter (toolbox), ==, '.');
  ks_document_paste (document, most);
  g_assert_cmpint (get_brush_letter (toolbox), ==, '#');

  ks_toolbox_set_tile (toolbox, KS_MAX_TILES - 1);
  click (toolbox, 0, 1);
  click (toolbox, 0, 2);
  ks_assert_board (ks_document_get_board (document), "SggG");

  for (int i = 0; i < 3; i++)
    ks_document_undo (document);
  g_assert_cmpint (get_brush_letter (toolbox), ==, '.');
}

static void
test_tiles_on_offer (void)
{
  const KsRules *most = ks_rules_most ();
  g_autofree char *portal = ks_phrase_tile (most, most->listed_tiles[3]);
  g_autofree char *wall = ks_phrase_tile (most, most->listed_tiles[4]);
  KsTile tiles[KS_MAX_TILES];

  g_assert_cmpstr (portal, ==, KS_AWKWARD_NAME " (<)");
  g_assert_cmpstr (wall, ==, KS_AWKWARD_NAME " wall");
  g_assert_cmpint (ks_list_scatter_tiles (ks_rules_fewest (), tiles), ==, 0);
  g_assert_cmpint (ks_list_scatter_tiles (most, tiles), ==, 19);
  g_assert_cmpint (most->tiles[tiles[0]].letter, ==, '#');
}

static void
test_locks_need_no_tile (void)
{
  g_autoptr (KsDocument) document = ks_document_new (ks_test_pack_of (ks_rules_fewest (), "S..G"));
  g_autoptr (KsToolbox) toolbox = ks_toolbox_new (document);
  const KsBoard *locks;

  ks_toolbox_set_tool (toolbox, KS_TOOL_LOCK);
  click (toolbox, 0, 1);
  ks_document_transform (document, KS_FLIP_LEFT_RIGHT);
  locks = ks_document_get_entry (document)->locks;
  g_assert_true (ks_locks_contain (locks, (KsSquare){ 0, 2 }));
  g_assert_cmpint (locks->rules->n_tiles, >, KS_TILE_LOCKED);

  ks_document_undo (document);
  ks_document_undo (document);
  g_assert_null (ks_document_get_entry (document)->locks);
}

static void
test_resize_stops_at_the_limit (void)
{
  g_autoptr (KsDocument) document = ks_document_new (ks_test_pack_of (ks_rules_fewest (), "S.G"));

  ks_document_resize (document, 2, KS_MAX_USER_SIDE + 1, (KsSquare){ 0, 0 });
  g_assert_cmpint (ks_document_get_board (document)->columns, ==, KS_MAX_USER_SIDE);
}

static KsLoaded *
load_pasted (const char *text, const KsRules *rules, GError **error)
{
  g_autoptr (GBytes) bytes = g_bytes_new (text, strlen (text));

  return ks_load_pasted (bytes, rules, NULL, error);
}

static void
test_pasted_rows (void)
{
  const struct
  {
    const char *text;
    const KsRules *rules;
    const char *rows;
  } cases[] = {
    { "#..#\nS..G\n", ks_rules_most (), "#..#/S..G" },
    { "1 3\nSkG\n", ks_rules_most (), "SkG" },
    { "1 3\nYBT\n0 0\n", ks_rules_tank (), "YBT" },
    { "# rules: knight\n1 3\nSRG\n", ks_rules_knight (), "SRG" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (KsLoaded) loaded = load_pasted (cases[i].text, ks_rules_most (), NULL);

      g_assert_true (ks_pack_get (loaded->pack, 0)->board->rules == cases[i].rules);
      ks_assert_board (ks_pack_get (loaded->pack, 0)->board, cases[i].rows);
    }
}

static void
test_pasted_mistakes (void)
{
  static const char *const texts[] = { "2 3\nSkG\n..?\n", "2 3\nYBT\nEE?\n" };

  for (gsize i = 0; i < G_N_ELEMENTS (texts); i++)
    {
      g_autoptr (GError) error = NULL;

      g_assert_null (load_pasted (texts[i], ks_rules_most (), &error));
      g_assert_cmpuint (ks_text_error_get_place (error)->line, ==, 3);
      g_assert_cmpuint (ks_text_error_get_place (error)->column, ==, 3);
    }
}

static void
test_pasted_pack_keeps_its_rules (void)
{
  g_autoptr (KsPack) pack = new_mixed_pack ();
  g_autoptr (GBytes) text = ks_write_pack (pack);

  for (guint i = 0; i < ks_pack_count (pack); i++)
    {
      g_autoptr (KsLoaded) loaded =
          ks_load_pasted (text, ks_pack_get (pack, i)->board->rules, NULL, NULL);

      g_assert_true (ks_pack_equal (loaded->pack, pack));
    }
}

static void
ended_cb (GObject *caller, GFile *file, const GError *error)
{
  g_assert_no_error ((GError *) error);
}

static void
assert_saves_whole (KsDocumentFile *document_file)
{
  g_autoptr (GFile) file = g_file_new_for_path ("pack.kshift");
  g_autoptr (KsLoaded) loaded = NULL;

  ks_document_file_save (document_file, file, TRUE, ended_cb, G_OBJECT (document_file));
  ks_job_wait_for_all ();
  loaded = ks_load_file (file, NULL, NULL, NULL);
  g_assert_true (ks_pack_equal (
      loaded->pack, ks_document_get_pack (ks_document_file_get_document (document_file))));
}

/* A file has each definition above the first board that uses it. */
static void
test_moving_and_deleting_boards (KsTestFolder *folder, gconstpointer data)
{
  g_autoptr (KsDocument) document = ks_document_new (new_mixed_pack ());
  g_autoptr (KsDocumentFile) document_file = ks_document_file_new (document);

  assert_saves_whole (document_file);
  ks_document_move (document, 0, 3);
  assert_saves_whole (document_file);
  while (ks_pack_count (ks_document_get_pack (document)) > 1)
    {
      ks_document_remove (document);
      assert_saves_whole (document_file);
    }
}

static void
test_reloading_a_changed_definition (KsTestFolder *folder, gconstpointer data)
{
  const KsRules *before = ks_test_rules ("Mine", WALKER "tile m: costs 2");
  g_autoptr (KsDocument) document = ks_document_new (ks_test_pack_of (before, "SmG"));
  g_autoptr (KsDocumentFile) document_file = ks_document_file_new (document);
  g_autoptr (KsPack) after =
      ks_test_pack_of (ks_test_rules ("Mine", WALKER "tile m: costs 5"), "SmG");
  g_autoptr (GBytes) text = ks_write_pack (after);

  assert_saves_whole (document_file);
  g_assert_true (g_file_set_contents ("pack.kshift", g_bytes_get_data (text, NULL),
                                      (gssize) g_bytes_get_size (text), NULL));
  g_assert_no_errno (g_utime ("pack.kshift", &(struct utimbuf){ 1, 1 }));
  ks_document_file_check_file (document_file);
  ks_job_wait_for_all ();
  g_assert_cmpint (ks_answer_get_moves (ks_document_get_answer (document)), ==, 6);

  ks_document_undo (document);
  ks_job_wait_for_all ();
  g_assert_true (ks_document_get_board (document)->rules == before);
  g_assert_cmpint (ks_answer_get_moves (ks_document_get_answer (document)), ==, 3);
}

static void
test_recovery (KsTestFolder *folder, gconstpointer data)
{
  g_autoptr (KsDocument) document = ks_document_new (new_mixed_pack ());
  g_autoptr (KsDocumentFile) document_file = ks_document_file_new (document);
  KsRecovery *recovery = ks_recovery_new (document_file, ks_recovery_file_new ("."));
  g_autoptr (GPtrArray) orphans = NULL;
  KsWork work = { 0 };

  ks_test_paint (document, 1, 1, KS_MAX_TILES - 1);
  ks_recovery_flush (recovery);
  ks_job_wait_for_all ();
  g_assert_finalize_object (recovery);

  orphans = ks_recovery_file_claim_orphans (".");
  g_assert_cmpuint (orphans->len, ==, 1);
  g_assert_true (ks_recovery_file_read (orphans->pdata[0], &work, NULL));
  g_assert_true (ks_pack_equal (work.pack, ks_document_get_pack (document)));
  ks_work_clear (&work);
}

static void
edit_at_random (KsToolbox *toolbox, GRand *rand)
{
  KsDocument *document = ks_toolbox_get_document (toolbox);
  g_autoptr (KsRandomPuzzle) puzzle = NULL;
  g_autoptr (KsPack) pasted = NULL;

  switch (ks_below (rand, 12))
    {
    case 0:
      ks_document_transform (document, ks_below (rand, KS_FLIP_TOP_BOTTOM + 1));
      break;
    case 1:
      ks_document_resize (document, 1 + ks_below (rand, 8), 1 + ks_below (rand, 8),
                          (KsSquare){ 1, 1 });
      break;
    case 2:
      puzzle = ks_random_puzzle_new (g_rand_int (rand), 1000);
      pasted = ks_test_pack_of (puzzle->board->rules, puzzle->rows);
      (ks_chance (rand, 50) ? ks_document_paste : ks_document_insert) (document, pasted);
      break;
    case 3:
    case 4:
      ks_toolbox_set_tile (toolbox, ks_below (rand, KS_MAX_TILES));
      ks_toolbox_set_tool (toolbox, ks_below (rand, KS_N_TOOLS));
      break;
    default:
      ks_toolbox_begin (toolbox, (KsSquare){ ks_below (rand, 5), ks_below (rand, 5) },
                        ks_chance (rand, 20) ? KS_STROKE_ERASES : 0);
      ks_toolbox_extend (toolbox, (KsSquare){ ks_below (rand, 5), ks_below (rand, 5) });
      ks_toolbox_end (toolbox);
    }
}

static void
test_random_edits (void)
{
  for (guint32 seed = 0; seed < N_SEEDS; seed++)
    {
      g_autoptr (GRand) rand = g_rand_new_with_seed (seed);
      g_autoptr (KsRandomPuzzle) puzzle = ks_random_puzzle_new (seed, 1000);
      g_autoptr (KsPack) first = ks_test_pack_of (puzzle->board->rules, puzzle->rows);
      g_autoptr (KsDocument) document = ks_document_new (ks_pack_copy (first));
      g_autoptr (KsToolbox) toolbox = ks_toolbox_new (document);
      g_autoptr (GBytes) text = NULL;
      g_autoptr (KsLoaded) saved = NULL;
      g_autoptr (GError) error = NULL;

      for (int i = 0; i < N_EDITS; i++)
        edit_at_random (toolbox, rand);
      text = ks_write_pack (ks_document_get_pack (document));
      saved = ks_load_bytes (text, NULL, NULL, &error);
      g_assert_no_error (error);

      while (ks_document_can_undo (document))
        ks_document_undo (document);
      g_assert_true (ks_pack_equal (ks_document_get_pack (document), first));
      while (ks_document_can_redo (document))
        ks_document_redo (document);
      g_assert_true (ks_pack_equal (ks_document_get_pack (document), saved->pack));
    }
}

int
main (int argc, char *argv[])
{
  ks_test_keep_state_in_folder ();
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/editing-rules/brush-follows-the-rules", test_brush_follows_the_rules);
  g_test_add_func ("/editing-rules/tiles-on-offer", test_tiles_on_offer);
  g_test_add_func ("/editing-rules/locks-need-no-tile", test_locks_need_no_tile);
  g_test_add_func ("/editing-rules/resize-stops-at-the-limit", test_resize_stops_at_the_limit);
  g_test_add_func ("/editing-rules/pasted-rows", test_pasted_rows);
  g_test_add_func ("/editing-rules/pasted-mistakes", test_pasted_mistakes);
  g_test_add_func ("/editing-rules/pasted-pack-keeps-its-rules", test_pasted_pack_keeps_its_rules);
  g_test_add_func ("/editing-rules/random-edits", test_random_edits);
  ks_test_add_in_folder ("/editing-rules/moving-and-deleting-boards", NULL,
                         test_moving_and_deleting_boards);
  ks_test_add_in_folder ("/editing-rules/reloading-a-changed-definition", NULL,
                         test_reloading_a_changed_definition);
  ks_test_add_in_folder ("/editing-rules/recovery", NULL, test_recovery);

  return ks_test_run_with_jobs ();
}
