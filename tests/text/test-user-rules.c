/* Reading texts that define their own rules, or are given them. */

#include "solver/text/file/ks-files.h"
#include "solver/text/ks-reader.h"
#include "tests/support/ks-test.h"

#define LINES "# piece p: W\n# tile .: plain\n# tile S: start\n# tile G: goal\n"
#define MAZE                                                                                       \
  "# rules: Maze\n" LINES                                                                          \
  "# tile #: wall\n# tile s: star\n# tile 1: hole\n# tile 2: costs 2\n# tile ~: ice\n"
#define OTHER "# rules: Other\n" LINES /* 5 lines, and MAZE has 10 */

typedef struct
{
  const char *name;
  gboolean is_given_maze;
  const char *text;
  const char *result; /* a pattern for "RULES=ROWS " a board, then "LINE:COLUMN cause" a problem */
} Case;

static const Case cases[] = {
  { "clean", FALSE, MAZE "3 3\n#s#\n121\nS~G\n", "Maze=#s#/121/S~G " },
  { "any-order", FALSE,
    "#RULES: A b\n#tile G: goal\n\t#\t\ttile _: plain\n# tile S: start\n#piece p: W\n1 3\nS_G",
    "A b=S_G " },
  { "name-alone", FALSE, MAZE "1 2\nSG\n" OTHER "1 2\nGS\n# rules: Maze\n1 3\nS#G",
    "Maze=SG Other=GS Maze=S#G " },
  { "definitions-first", FALSE, MAZE "\n" OTHER "\n# rules: Maze\n1 3\nS#G", "Maze=S#G " },
  { "redefined", FALSE, OTHER "1 2\nSG\n" OTHER "# tile x: wall\n1 1\nx\n# rules: Other\n1 2\nxx",
    "Other=SG Other=x Other=xx " },
  { "letters-do-not-tell", FALSE, MAZE "1 2\nSG\n1 3\nS.G\n", "Maze=SG knight=S.G " },
  { "after-unsized-knight", FALSE, "S.G\n" MAZE "1 3\n#SG", "knight=S.G Maze=#SG " },
  { "line-ends", FALSE, "\357\273\277" OTHER "\r\n 2x2 \r\n\r\n\tS.\r .G", "Other=S./.G " },
  { "double-spaced", FALSE,
    "# rules: A\n\n# piece p: W\n\n# tile .: plain\n\n# tile S: start\n\n# tile G: goal\n\n# tile "
    "#: wall\n\n1 3\n\n#SG",
    "A=#SG " },
  { "in-paragraphs", FALSE,
    "# rules: A\n# piece p: W\n\n# tile .: plain\n# tile S: start\n# tile G: goal\n1 2\nSG",
    "A=SG " },
  { "comment-after-blank", FALSE, OTHER "\n# tile ideas: none\n1 2\nSG", "Other=SG " },
  { "comment-after-key", FALSE, OTHER "# title: A\n# piece of cake\n1 2\nSG", "Other=SG " },
  { "stray-after-blank", FALSE, OTHER "\n# piece q: R\n# item key\n1 2\nSG",
    "Other=SG 7:2 The rules end above*no blank line*definition" },
  { "stray-after-comment", FALSE, OTHER "# More\n# tile x Mud: costs 2\n1 2\nSG",
    "Other=SG 7:2 The rules end above*" },
  { "stray-after-key", FALSE, OTHER "# title: A\n# item key: 1 of 2\n1 2\nSG",
    "Other=SG 7:2 The rules end above*" },
  { "stray-misspelt", FALSE, OTHER "# peice q: R\n1 2\nSG",
    "Other=SG 6:3 The rules end above*write “piece”" },
  { "stray-below-board", FALSE, OTHER "1 2\nSG\n# piece q: R\n1 2\nSG", "Other=SG knight=SG " },
  { "comments-like-rows", FALSE, MAZE "#\n#..\n# S\n1 3\nS.G\n\n###\n", "Maze=S.G " },
  { "cells", FALSE, MAZE "4,3\n# s #\n1,2,1\n\"S\";\"1\";\"2\"\n1\t2\tG\n",
    "Maze=#s#/121/S12/12G " },
  { "rows-like-sizes", FALSE, MAZE "2 2\n1 2\n2 1\n1 2\nSG", "Maze=12/21 knight=SG " },
  { "rows-like-fences", FALSE, "```\n" MAZE "2 3\n~~~\nS.G\n```", "Maze=~~~/S.G " },
  { "full-width", FALSE, MAZE "１ ６\n＃ｓ…Ｓ", "Maze=#s...S " },
  { "no-size", FALSE, MAZE "####\n#SG#\n# The end\n", "Maze=####/#SG# " },
  { "knight-keeps-comments", FALSE, "# rules: knight\n# piece of cake\n# tile R: wall\n1 3\nsRg",
    "knight=SRG " },
  { "knight-redefined", FALSE, "# rules: Knight\n" LINES "1 3\nSRG",
    "knight=SRG 1:2 *cannot be redefined*" },

  { "shipped", FALSE, "# rules: Ice\n1 4\nS~#G\n# rules: Keys\n1 4\nSaAG", "Ice=S~#G Keys=SaAG " },
  { "shipped-no-size", FALSE, "# rules: Ice\n####\n#S~G\n", "Ice=####/#S~G " },
  { "shipped-name-defined", FALSE,
    "# rules: Ice\n1 1\n~\n# rules: Ice\n" LINES "# tile x: ice\n1 1\nx\n# rules: Ice\n1 1\nx",
    "Ice=~ Ice=x Ice=x " },
  { "shipped-name-defined-after-blank", FALSE, "# rules: Ice\n\n" LINES "# tile x: ice\n1 1\nx",
    "Ice=x " },
  { "shipped-name-in-other-case", FALSE, "# rules: ice\n1 2\nSG", "1:2 *unknown*, Ice, *" },
  { "shipped-and-stray", FALSE, "# rules: Ice\n# Mine\n# tile x: wall\n1 2\nSG",
    "Ice=SG 3:2 The rules end above*" },

  { "given", TRUE, "2 3\n#s#\nS1G\n1 2\nSG\n0 0\n", "Maze=#s#/S1G Maze=SG " },
  { "given-and-named", TRUE,
    "# rules: Maze\n1 1\n#\n# rules: tank\n1 2\nYT\n" OTHER "1 1\n.\n1 1\n#",
    "Maze=# tank=YT Other=. Maze=# " },
  { "given-rows", TRUE, "####\n\n#Ss#\n1212\n~~~G\n", "Maze=####/#Ss#/1212/~~~G " },
  { "given-digits-first", TRUE, "12\nSG\n0 0", "Maze=12/SG " },
  { "given-cells", TRUE, "1 2 S\n# # G", "Maze=12S/##G " },
  { "given-comments", TRUE, "# title: A\n# A maze\n```\n#S\n#G\n```\n# The end", "Maze=#S/#G " },
  { "given-banner", TRUE, "####\n# title: A\n####\nLevel one\n1 4\nS..G", "Maze=S..G " },
  { "given-one-line", TRUE, "3 2 #S G# 12", "Maze=#S/G#/12 " },
  { "given-prose-below", TRUE, "1 2\nSG\nThat is all", "Maze=SG 3:1 *skipped*" },

  { "unknown", FALSE, MAZE "1 1\n.\n# rules: maze\n1 1\n.",
    "Maze=. 13:2 *unknown*knight, tank, Keys, *, Medley, Maze" },
  { "unknown-at-end", FALSE, "1 2\nSG\n# rules: Maze", "knight=SG 3:2 *unknown*" },
  { "no-name", FALSE, "# rules:\n" LINES "1 2\nSG", "1:2 Write a name*" },
  { "place", FALSE, OTHER "  # tile 鍵: wall", "6:10 *ASCII*" },
  { "column-in-characters", FALSE, OTHER "# tile k 鍵: wal\n1 1\n.", "6:13 *write “wall”" },
  { "needs-not", FALSE, OTHER "# item key\n# tile x: needs not key", "7:17 *write “no”" },
  { "needs-count", FALSE, OTHER "# item key\n# tile x: needs 2 key",
    "7:17 “needs” takes no count*" },
  { "full-width-colon", FALSE, OTHER "# tile x：wall", "6:9 *full-width*" },
  { "misspelt", FALSE, "# rules: A\n# Piece p: W\n1 1\n.", "2:3 *write “piece”" },
  { "misspelt-below", FALSE, "# rules: A\n# piece p: W\n# tiel S: start\n", "3:3 *write “tile”" },
  { "interrupted", FALSE, "# rules: A\n# piece p: W\n# Squares\n# tile S: start",
    "1:2 *line 3 ends*“tile S: start”" },
  { "added-to", FALSE, OTHER "1 1\n.\n# rules: Other\n# tile x: wall\n1 1\nx",
    "Other=. 8:2 *whole definition*" },
  { "no-board", FALSE, MAZE "#\n", "1:1 *no board*" },
  { "name-forgotten", FALSE, MAZE "1 1\n.\n1 3\nSG#", "Maze=. 14:3 *“# rules: Maze” above*" },
  { "case", FALSE, MAZE "1 2\nSg", "12:2 “g” is no square*: . S G # s 1 2 ~" },
  { "knight-letter", FALSE, MAZE "1 2\nSR", "12:2 “R” is no square*" },
  { "slip-behind-hash", FALSE, MAZE "1 3\n#?S", "12:2 “?” is no square*" },
  { "second-start", FALSE, MAZE "2 2\n#S\nS#", "13:1 *second start (S)*line 12, column 2*" },
  { "empty-cell", FALSE, MAZE "1 3\n#,,S", "12:3 *write “.”" },
  { "short-row", FALSE, MAZE "2 3\nS.G\n##", "13:3 *too short*" },
  { "swapped", FALSE, MAZE "3 2\n#S#\n#G#", "11:1 *swapped*" },
  { "missing-row", FALSE, MAZE "2 2\nSG\n# rules: Maze\n", "11:1 *1 row of the 2*" },
  { "comment-among-rows", FALSE, OTHER "2 2\nSG\n# note\n..", "8:1 *among the rows*" },
  { "extra-row", FALSE, MAZE "1 2\nSG\ns1\n", "13:1 *more rows*" },
  { "extra-row-like-comment", FALSE, MAZE "1 2\nSG\n#.\n", "13:1 *more rows*" },
  { "extra-row-like-count", FALSE, MAZE "1 2\nSG\n12\n", "13:1 *more rows*" },
  { "later-board-behind-hashes", FALSE, MAZE "1 1\n.\n# rules: Maze\n####\n#SG#\n",
    "Maze=. 15:1 *no size line*" },
  { "too-wide", FALSE, MAZE "1 513\n", "11:3 *limit of 512*" },
  { "given-slip", TRUE, "#?.#\n#SG#", "1:2 “?” is no square*" },
  { "given-other-letters", TRUE, "YBE\nRET", "1:1 “Y” is no square*" },
  { "given-comment-among-rows", TRUE, "####\n# a note\n#SG#", "2:1 *among the rows*" },
  { "given-row-above-size", TRUE, "s.\n1 2\nSG", "1:1 *no size line*" },
  { "given-later-rows", TRUE, "1 2\nSG\n\nS.G\n", "Maze=SG 4:1 *no size line*" },
};

static const KsRules *
read_first_rules (const char *text, GError **error)
{
  g_autoptr (GInputStream) stream = g_memory_input_stream_new_from_data (text, -1, NULL);

  return ks_read_first_rules (stream, NULL, NULL, error);
}

static void
describe_problem (gpointer problem, gpointer text)
{
  const KsTextPlace *place = ks_text_error_get_place (problem);

  g_string_append_printf (text, "%d:%d %s", (int) place->line, (int) place->column,
                          ((GError *) problem)->message);
}

static void
assert_result (const char *text, gssize size, gboolean is_given_maze, const char *pattern)
{
  g_autoptr (GInputStream) stream = g_memory_input_stream_new_from_data (text, size, NULL);
  g_autoptr (KsReader) reader =
      ks_reader_new (stream, is_given_maze ? read_first_rules (MAZE, NULL) : NULL, NULL);
  g_autoptr (GString) result = g_string_new (NULL);
  g_autoptr (GError) error = NULL;

  for (KsEntry *next; (next = ks_reader_next (reader, &error)) != NULL;)
    {
      g_autoptr (KsEntry) entry = next;
      g_autofree char *rows = ks_test_spell (entry->board);

      g_string_append_printf (result, "%s=%s ", entry->board->rules->id, rows);
    }
  g_ptr_array_foreach (ks_reader_get_warnings (reader), describe_problem, result);
  if (error != NULL)
    describe_problem (error, result);

  if (!g_pattern_match_simple (pattern, result->str))
    g_test_fail_printf ("Read “%.300s”, not “%s”", result->str, pattern);
}

static void
test_case (gconstpointer data)
{
  const Case *self = data;

  assert_result (self->text, -1, self->is_given_maze, self->result);
}

static void
test_utf16 (void)
{
  gsize size;
  g_autofree char *text = g_convert ("# rules: 迷路\r\n" LINES "1 2\r\nSG\r\n", -1, "UTF-16",
                                     "UTF-8", NULL, &size, NULL);

  assert_result (text, (gssize) size, FALSE, "迷路=SG ");
}

static void
check_repeated (const char *start, const char *part, int count, const char *pattern)
{
  g_autoptr (GString) text = g_string_new (start);

  for (int i = 0; i < count; i++)
    g_string_append (text, part);
  assert_result (text->str, -1, TRUE, pattern);
}

static void
test_limits (void)
{
  check_repeated ("", "#.\n", 512, "Maze=#./*/#. ");
  check_repeated ("", "#.\n", 5000, "513:1 *limit of 512*");
  check_repeated ("S", "#", 511, "Maze=S#*# ");
  check_repeated ("S", "#", 1 << 20, "1:513 *limit of 512*");
  check_repeated (OTHER, "# item a\n", 5000, "7:8 Another item*");
}

static void
test_first_rules (void)
{
  g_autoptr (KsLoaded) loaded = NULL;
  g_autoptr (GBytes) text = g_bytes_new_static (MAZE "1 1\n.", strlen (MAZE "1 1\n."));
  g_autoptr (GError) error = NULL;
  const KsRules *maze = read_first_rules (MAZE, NULL);

  loaded = ks_load_bytes (text, NULL, NULL, NULL);
  g_assert_true (ks_pack_get (loaded->pack, 0)->board->rules == maze);
  g_assert_true (read_first_rules ("# rules: tank\n1 2\nYT\n" MAZE OTHER, NULL) == maze);
  g_assert_true (read_first_rules (MAZE "9 9\nno rows\n# rules: Unknown\n", NULL) == maze);

  g_assert_null (read_first_rules ("# rules: knight\n" LINES "1 2\nSG", &error));
  g_assert_nonnull (strstr (error->message, "defines no rules"));
  g_clear_error (&error);

  g_assert_null (read_first_rules (OTHER "# tile x: costs 0", &error));
  g_assert_cmpuint (ks_text_error_get_place (error)->line, ==, 6);
  g_assert_cmpuint (ks_text_error_get_place (error)->column, ==, 17);
  g_assert_cmpstr (ks_text_error_get_place (error)->excerpt, ==, "# tile x: costs 0");
}

static void
test_first_rules_warn (void)
{
  g_autoptr (GInputStream) stream = g_memory_input_stream_new_from_data (
      OTHER "# Squares\n\n# tile x: wall\n# rules: Unknown\n1 1\n.", -1, NULL);
  g_autoptr (GPtrArray) warnings = g_ptr_array_new_with_free_func ((GDestroyNotify) g_error_free);

  g_assert_true (ks_read_first_rules (stream, warnings, NULL, NULL) ==
                 read_first_rules (OTHER, NULL));
  g_assert_cmpuint (warnings->len, ==, 1);
  g_assert_cmpuint (ks_text_error_get_place (warnings->pdata[0])->line, ==, 8);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autofree char *path = g_strconcat ("/user-rules/", cases[i].name, NULL);

      g_test_add_data_func (path, &cases[i], test_case);
    }
  g_test_add_func ("/user-rules/utf-16", test_utf16);
  g_test_add_func ("/user-rules/limits", test_limits);
  g_test_add_func ("/user-rules/first-rules", test_first_rules);
  g_test_add_func ("/user-rules/first-rules-warn", test_first_rules_warn);

  return g_test_run ();
}
