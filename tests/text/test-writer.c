#include "solver/ks-error.h"
#include "solver/rules/ks-notation.h"
#include "solver/text/file/ks-files.h"
#include "solver/text/ks-writer.h"
#include "tests/support/ks-test.h"

#define LINES "#   piece p: W\n#   tile .: plain\n#   tile S: start\n#   tile G: goal\n"

static void
assert_text (GBytes *bytes, const char *expected)
{
  g_autofree char *text = g_strndup (g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes));

  g_assert_cmpstr (text, ==, expected);
}

static KsLoaded *
load (const char *text)
{
  g_autoptr (GBytes) bytes = g_bytes_new (text, strlen (text));

  return ks_load_bytes (bytes, NULL, NULL, NULL);
}

static char *
random_text (GRand *rand)
{
  static const char *const parts[] = { "\n", "\r",      " ",    "\t",       "\"",     "\\",
                                       "#",  "title: ", "1 2",  "SG",       "0 0",    "Ｓ…",
                                       "a",  "\\015",   "\033", "# rules:", "\u3000", "\" \"" };
  GString *text = g_string_new (NULL);

  for (int count = g_rand_int_range (rand, 0, 6); count > 0; count--)
    g_string_append (text, parts[g_rand_int_range (rand, 0, G_N_ELEMENTS (parts))]);

  return g_string_free (text, text->len == 0);
}

static KsEntry *
random_entry (GRand *rand)
{
  const KsRules *rules = ks_rules_get (g_rand_int_range (rand, 0, ks_rules_count ()));
  int limit = g_rand_boolean (rand) ? 3 : 40;
  int rows = g_rand_int_range (rand, 1, limit);
  g_autoptr (KsBoard) full =
      ks_test_random_board (rand, rules, rows, g_rand_int_range (rand, 1, limit));
  g_autoptr (KsBoard) board = ks_board_paint (full, (KsSquare){ 0, 0 }, KS_TILE_SPECIAL);
  g_autofree char *title = random_text (rand);
  g_autofree char *author = random_text (rand);
  g_autofree char *notes = random_text (rand);
  g_autofree char *comments = g_strdup (g_rand_boolean (rand) ? "# level: 3\n#SG\n#\n" : NULL);

  return ks_entry_new (&(KsEntry){ board, title, author, notes, comments, NULL });
}

static void
assert_same_entry (const KsEntry *actual, const KsEntry *expected)
{
  g_assert_true (ks_board_equal (actual->board, expected->board));
  g_assert_cmpstr (actual->title, ==, expected->title);
  g_assert_cmpstr (actual->author, ==, expected->author);
  g_assert_cmpstr (actual->notes, ==, expected->notes);
  g_assert_cmpstr (actual->comments, ==, expected->comments);
}

static void
check_round_trip (const KsPack *pack)
{
  g_autoptr (GBytes) bytes = ks_write_pack (pack);
  g_autoptr (GError) error = NULL;
  g_autoptr (KsLoaded) loaded = ks_load_bytes (bytes, NULL, NULL, &error);

  g_assert_no_error (error);
  /* The closing comment is a title, which no board follows. */
  g_assert_cmpuint (loaded->warnings->len, ==, pack->closing_comments != NULL);
  g_assert_cmpstr (loaded->pack->title, ==, pack->title);
  g_assert_cmpint (loaded->pack->opens_in_play, ==, pack->opens_in_play);
  g_assert_cmpstr (loaded->pack->opening_comments, ==, pack->opening_comments);
  g_assert_cmpstr (loaded->pack->closing_comments, ==, pack->closing_comments);
  g_assert_cmpuint (ks_pack_count (loaded->pack), ==, ks_pack_count (pack));
  for (guint i = 0; i < ks_pack_count (pack); i++)
    assert_same_entry (ks_pack_get (loaded->pack, i), ks_pack_get (pack, i));
}

static void
test_round_trips (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);

  for (int round = 0; round < 1000; round++)
    {
      g_autoptr (KsPack) pack = ks_pack_new ();

      pack->title = random_text (rand);
      pack->opens_in_play = round % 2;
      pack->opening_comments = g_strdup (g_rand_boolean (rand) ? "# Above\n" : NULL);
      pack->closing_comments = g_strdup (g_rand_boolean (rand) ? "# title: Below\n" : NULL);
      for (int i = 0; i <= round % 3; i++)
        g_ptr_array_add (pack->entries, random_entry (rand));
      check_round_trip (pack);
    }
}

static const char *
pick (GRand *rand, const char *const *choices)
{
  return choices[g_rand_int_range (rand, 0, (int) g_strv_length ((char **) choices))];
}

/* Few names, so that a pack often has different rules with the same one. */
static const KsRules *
random_user_rules (GRand *rand)
{
  static const char *const names[] = { "A",    "a",           " B ", "\"C\"", "%s<b>",
                                       "迷路", "rules: tank", "1 2", NULL };
  static const char *const words[] = { "no", "tile", "spends", "騎士", "فرس",
                                       "%n", "#",    "\"&\\",  "(",    NULL };
  static const char *const moves[] = { "N", "fWsR", "(-2,1)3(0,7)", "K2, NN", NULL };
  static const char *const tiles[] = { ": wall",      " A, b: star",
                                       " 門: portal", " title: ice, swaps",
                                       ": costs 3",   NULL };
  g_autoptr (GString) letters =
      g_string_new (g_rand_boolean (rand) ? "#01x~`-*" : "#/<>[]|'\\&sSgG.2(");
  g_autoptr (GString) text = g_string_new (NULL);
  g_autoptr (KsDefinition) definition = NULL;
  g_autoptr (GError) error = NULL;
  g_auto (GStrv) lines = NULL;
  const char *piece = pick (rand, words);
  const char *item = pick (rand, words);

  g_string_printf (text, "item %s: 1 of 9\npiece %s: %s spends %s", item, piece, pick (rand, moves),
                   item);
  for (int i = 0, count = g_rand_int_range (rand, 3, 9); i < count; i++)
    {
      int index = g_rand_int_range (rand, 0, (int) letters->len);

      g_string_append_printf (text, "\ntile %c", letters->str[index]);
      g_string_erase (letters, index, 1);
      if (i == 1)
        g_string_append_printf (text, ": start, needs %s", item);
      else if (i == 2)
        g_string_append_printf (text, ": goal, only %s, needs no %s", piece, item);
      else
        g_string_append (text, pick (rand, tiles));
    }

  lines = g_strsplit (text->str, "\n", -1);
  definition = ks_notation_parse (pick (rand, names), (const char *const *) lines, NULL, &error);
  g_assert_no_error (error);

  return ks_rules_intern (definition, NULL);
}

/* Any letters in any place, so it is often a draft or has too many stars. */
static KsEntry *
random_user_entry (GRand *rand, const KsRules *rules)
{
  static const char *const comments[] = { "", "# tile z: wall\n# piece p: W\n", "#\n", "##\n#01\n",
                                          NULL };
  int rows = g_rand_int_range (rand, 1, 7);
  int columns = g_rand_int_range (rand, 1, 7);
  g_autoptr (KsBoard) board = ks_board_new (rules, rows, columns);
  g_autofree char *title = random_text (rand);

  for (int i = 0; i < rows * columns; i++)
    {
      g_autoptr (KsBoard) before = board;

      board = ks_board_paint (before, (KsSquare){ i / columns, i % columns },
                              (KsTile) g_rand_int_range (rand, 0, rules->n_tiles));
    }

  return ks_entry_new (
      &(KsEntry){ .board = board,
                  .title = title,
                  .notes = g_rand_boolean (rand) ? (char *) "a\ntile y: hole" : NULL,
                  .comments = (char *) pick (rand, comments) });
}

static void
test_user_round_trips (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (2);

  for (int round = 0; round < 1000; round++)
    {
      const KsRules *rules[] = { random_user_rules (rand), random_user_rules (rand) };
      g_autoptr (KsPack) pack = ks_pack_new ();

      pack->opening_comments = g_strdup (g_rand_boolean (rand) ? "# item x\n" : NULL);
      pack->closing_comments = g_strdup (g_rand_boolean (rand) ? "#\n# title: Below\n" : NULL);
      for (int i = 0; i <= round % 6; i++)
        g_ptr_array_add (pack->entries,
                         g_rand_int_range (rand, 0, 4) == 0
                             ? random_entry (rand)
                             : random_user_entry (rand, rules[g_rand_boolean (rand)]));
      check_round_trip (pack);
    }
}

/* Also checks that saving would give the same bytes. */
static KsLoaded *
load_stored (const char *name)
{
  g_autofree char *path = g_test_build_filename (G_TEST_DIST, "stored", name, NULL);
  g_autoptr (GFile) file = g_file_new_for_path (path);
  g_autoptr (GBytes) stored = g_file_load_bytes (file, NULL, NULL, NULL);
  KsLoaded *loaded = ks_load_file (file, NULL, NULL, NULL);
  g_autoptr (GBytes) saved = ks_write_pack (loaded->pack);

  g_assert_true (g_bytes_equal (saved, stored));

  return loaded;
}

static void
test_stored_pack (void)
{
  g_autoptr (KsLoaded) loaded = load_stored ("pack-1.kshift");
  const KsEntry *first = ks_pack_get (loaded->pack, 0);

  g_assert_cmpuint (ks_pack_count (loaded->pack), ==, 4);
  g_assert_cmpstr (loaded->pack->title, ==, "First steps");
  ks_assert_board (first->board, "...G/.RR./.RR./S...");
  g_assert_cmpstr (first->author, ==, "Example");
  g_assert_cmpstr (first->notes, ==, "Two lines,\n\nwith a gap.");
  g_assert_cmpstr (first->comments, ==, "# colour: green\n");
  g_assert_cmpstr (ks_pack_get (loaded->pack, 1)->title, ==, "  Indented\r");
  g_assert_cmpstr (ks_pack_get (loaded->pack, 3)->title, ==, "\"Holes\"");
  g_assert_false (loaded->pack->opens_in_play);
}

static void
test_stored_rules (void)
{
  g_autoptr (KsLoaded) loaded = load_stored ("pack-2-rules.kshift");
  const KsEntry *first = ks_pack_get (loaded->pack, 0);
  const KsRules *keys = first->board->rules;

  g_assert_cmpuint (loaded->warnings->len, ==, 0);
  g_assert_cmpuint (ks_pack_count (loaded->pack), ==, 5);
  ks_assert_board (first->board, "#k..S#/D.##.#/.###../..###G/#..#../....#.");
  g_assert_cmpstr (first->comments, ==, "# tile colours are still to do\n");
  g_assert_cmpstr (keys->items[0].name, ==, "key");
  g_assert_true (ks_pack_get (loaded->pack, 1)->board->rules->is_built_in);
  g_assert_cmpstr (ks_pack_get (loaded->pack, 2)->board->rules->id, ==, "全部 \"in one\"");
  g_assert_true (ks_pack_get (loaded->pack, 3)->board->rules == keys);
  g_assert_cmpint (ks_pack_get (loaded->pack, 4)->board->rules->forms[0].n_moves, ==, 12);
}

static void
check_saved (const char *text, const char *expected)
{
  g_autoptr (KsLoaded) loaded = load (text);
  g_autoptr (GBytes) saved = ks_write_pack (loaded->pack);

  assert_text (saved, expected);
}

static void
test_comments_stay_apart_from_definitions (void)
{
  check_saved ("# rules: A\n" LINES "\n# tile x: wall\ntile y: wall\n1 2\nSG\n",
               "# tile x: wall\n# tile y: wall\n# rules: A\n" LINES "1 2\nSG\n");
  check_saved ("# rules: tank\n# tile x: wall\n1 2\nSR\n",
               "# rules: tank\n# tile x: wall\n1 2\nSR\n");
  check_saved ("# rules: A\n" LINES "# rules: knight\n1 2\nSG\n# rules: A\n\n# item b\n",
               "1 2\nSG\n\n# item b\n# rules: A\n" LINES);
}

static void
test_rules_among_free_comments (void)
{
  g_autoptr (KsLoaded) loaded = load ("1 2\nSG\n");
  g_autoptr (KsEntry) entry = ks_entry_new (&(KsEntry){
      .board = ks_pack_get (loaded->pack, 0)->board, .comments = (char *) "# rules: A\n" LINES });
  g_autoptr (KsPack) pack = ks_pack_new_for_entry (entry);
  g_autoptr (GBytes) saved = ks_write_pack (pack);

  assert_text (saved, "## rules: A\n" LINES "1 2\nSG\n");
}

static void
test_copy_of_built_in_rules (void)
{
  g_autoptr (KsBoard) board =
      ks_board_new (ks_rules_intern (ks_rules_get (0)->definition, NULL), 1, KS_MAX_USER_SIDE);
  g_autoptr (KsBoard) too_wide = ks_board_new (board->rules, 1, KS_MAX_USER_SIDE + 1);
  g_autoptr (KsPack) pack = ks_pack_new ();
  g_autoptr (KsLoaded) loaded = NULL;
  g_autoptr (GBytes) saved = NULL;
  g_autoptr (GError) error = NULL;

  g_ptr_array_add (pack->entries, ks_entry_new_for_board (board));
  saved = ks_write_pack_checked (pack, NULL);
  loaded = ks_load_bytes (saved, NULL, NULL, NULL);
  g_assert_cmpstr (ks_pack_get (loaded->pack, 0)->board->rules->id, ==, "knight 2");

  g_ptr_array_add (pack->entries, ks_entry_new_for_board (too_wide));
  g_assert_null (ks_write_pack_checked (pack, &error));
  g_assert_true (g_pattern_match_simple ("Board 2: *limit of 512*", error->message));
}

static void
test_open_in_play (void)
{
  g_autoptr (KsLoaded) stored = load_stored ("pack-1-play.kshift");
  g_autoptr (KsLoaded) typed = load ("#Open:  PLAY \n1 2\nSG\n");
  g_autoptr (KsLoaded) other = load ("# open: edit\nopen: play\n1 2\nSG\n");
  g_autoptr (GBytes) typed_text = ks_write_pack (typed->pack);
  g_autoptr (GBytes) other_text = ks_write_pack (other->pack);

  g_assert_true (stored->pack->opens_in_play);
  g_assert_cmpstr (stored->pack->opening_comments, ==, "# open: on Sundays\n");
  g_assert_cmpstr (ks_pack_get (stored->pack, 1)->comments, ==, "# open: play\n");
  assert_text (typed_text, "# open: play\n\n1 2\nSG\n");
  g_assert_false (other->pack->opens_in_play);
  assert_text (other_text, "# open: edit\n## open: play\n1 2\nSG\n");
}

static void
test_prose_is_kept (void)
{
  g_autoptr (KsLoaded) loaded = load ("Level one\nRules: none\n1 2\nSG\n");
  g_autoptr (GBytes) saved = ks_write_pack (loaded->pack);

  assert_text (saved, "# Level one\n## Rules: none\n1 2\nSG\n");
}

static void
check_export (const char *text, const char *expected, const char *warning)
{
  g_autoptr (KsLoaded) loaded = load (text);
  g_autoptr (GPtrArray) warnings = g_ptr_array_new_with_free_func (g_free);
  g_autoptr (GBytes) bytes = ks_write_judge (loaded->pack, warnings, NULL);

  assert_text (bytes, expected);
  g_assert_cmpuint (warnings->len, ==, warning != NULL);
  if (warning != NULL)
    g_assert_nonnull (strstr (warnings->pdata[0], warning));
}

static void
test_export (void)
{
  check_export ("# title: A\ns.g", "1 3\nS.G\n", NULL);
  check_export ("2 2 YB ET 2 2 YT EE", "2 2\nYB\nET\n2 2\nYT\nEE\n0 0\n", NULL);
  check_export ("SXG", "1 3\nSXG\n", "hole");
  check_export ("1 2 SG 1 2 GS", "1 2\nSG\n1 2\nGS\n", "test set");
  check_export ("# title: A\n# rules: A\n" LINES "S.", "# title: A\n# rules: A\n" LINES "1 2\nS.\n",
                NULL);
}

static void
test_export_draft (void)
{
  g_autoptr (KsLoaded) loaded = load ("1 2 SG 1 2 S.");
  g_autoptr (GError) error = NULL;

  g_assert_null (ks_write_judge (loaded->pack, NULL, &error));
  g_assert_error (error, KS_ERROR, KS_ERROR_INCOMPLETE);
  g_assert_true (g_pattern_match_simple ("Board 2: *no goal*", error->message));
}

static void
test_too_many_boards (void)
{
  g_autoptr (KsBoard) board = ks_board_new (ks_rules_knight (), KS_MAX_SIDE, KS_MAX_SIDE);
  g_autoptr (KsEntry) entry = ks_entry_new_for_board (board);
  g_autoptr (KsPack) pack = ks_pack_new ();
  g_autoptr (GError) error = NULL;

  /* Their squares alone are exactly the limit. */
  for (int i = 0; i < 32; i++)
    ks_pack_append (pack, entry);

  g_assert_null (ks_write_pack_checked (pack, &error));
  g_assert_error (error, G_IO_ERROR, G_IO_ERROR_MESSAGE_TOO_LARGE);
  g_clear_error (&error);
  g_assert_null (ks_write_judge (pack, NULL, &error));
  g_assert_error (error, G_IO_ERROR, G_IO_ERROR_MESSAGE_TOO_LARGE);
  g_assert_nonnull (strstr (error->message, "512 MiB"));
}

static GBytes *
write_with_title (char letter, gsize length, GError **error)
{
  g_autoptr (KsLoaded) loaded = load ("1 2 SG");
  g_autofree char *title = g_strnfill (length, letter);
  g_autoptr (KsEntry) entry =
      ks_entry_new (&(KsEntry){ .board = ks_pack_get (loaded->pack, 0)->board, .title = title });

  ks_pack_append (loaded->pack, entry);
  return ks_write_pack_checked (loaded->pack, error);
}

static void
test_too_long_line (void)
{
  gsize longest = (16 << 20) - strlen ("# title: ");
  g_autoptr (GBytes) text = write_with_title ('a', longest, NULL);
  g_autoptr (KsLoaded) loaded = ks_load_bytes (text, NULL, NULL, NULL);
  g_autoptr (GError) error = NULL;

  g_assert_cmpuint (strlen (ks_pack_get (loaded->pack, 1)->title), ==, longest);
  g_assert_null (write_with_title ('a', longest + 1, &error));
  g_assert_true (g_pattern_match_simple ("Board 2: *16 MiB*", error->message));

  /* Each tab is written as four characters. */
  g_assert_null (write_with_title ('\t', 4 << 20, NULL));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/writer/round-trips", test_round_trips);
  g_test_add_func ("/writer/stored-pack", test_stored_pack);
  g_test_add_func ("/writer/user-round-trips", test_user_round_trips);
  g_test_add_func ("/writer/stored-rules", test_stored_rules);
  g_test_add_func ("/writer/comments-stay-apart", test_comments_stay_apart_from_definitions);
  g_test_add_func ("/writer/rules-among-free-comments", test_rules_among_free_comments);
  g_test_add_func ("/writer/copy-of-built-in-rules", test_copy_of_built_in_rules);
  g_test_add_func ("/writer/open-in-play", test_open_in_play);
  g_test_add_func ("/writer/prose-is-kept", test_prose_is_kept);
  g_test_add_func ("/writer/export", test_export);
  g_test_add_func ("/writer/export-draft", test_export_draft);
  g_test_add_func ("/writer/too-many-boards", test_too_many_boards);
  g_test_add_func ("/writer/too-long-line", test_too_long_line);

  return g_test_run ();
}
