#include "solver/text/file/ks-files.h"
#include "solver/text/ks-reader.h"
#include "tests/support/ks-test.h"

#include <glib/gstdio.h>
#include <unistd.h>

#define KNIGHT "...G/..../S..."
#define KNIGHT_ROWS "...G\n....\nS...\n"
#define TANK "YBEB/EERE/SSTE"
#define TANK_TEXT "3 4\nYBEB\nEERE\nSSTE\n"
#define SMALL "YBE/RET"
#define SMALL_TEXT "2 3\nYBE\nRET\n"

typedef struct
{
  const char *name;
  const char *text;
  const char *boards; /* with spaces between them */
  guint64 warning_line;
} Accepted;

static const Accepted accepted[] = {
  { "clean", "3 4\n" KNIGHT_ROWS, KNIGHT, 0 },
  { "closed", TANK_TEXT "0 0\n\n", TANK, 0 },
  { "both-puzzles", "3 4\n" KNIGHT_ROWS TANK_TEXT, KNIGHT " " TANK, 0 },
  { "line-ends", "\357\273\2773 4\r\n...G\r....\nS...", KNIGHT, 0 },
  { "white-space", "\n 3\t4 \n\n\t...G\t\n\u00a0....\n  S...\n\n", KNIGHT, 0 },
  { "one-line", "2 3 4 YBEB EERE SSTE 1 2 S G 0 0", TANK " SG", 0 },
  { "lower-case", "3x4\n...g\n....\ns...\n", KNIGHT, 0 },
  { "full-width", "３\u3000×\u3000４\n．．．Ｇ\n…．\nｓ…\n", KNIGHT, 0 },
  { "spreadsheet", "3,4,,\n.,.,.,G\n\".\";\".\";\".\";\".\"\nS\t.\t.\t.\n", KNIGHT, 0 },
  { "fence", "```text\n3 4\n" KNIGHT_ROWS "```\n", KNIGHT, 0 },
  { "titles", "Test\n2\n3 4\n" KNIGHT_ROWS "4x4 is next\nEasy\n" TANK_TEXT, KNIGHT " " TANK, 0 },
  { "no-size", "# title: A\n" KNIGHT_ROWS "# End\n", KNIGHT, 0 },
  { "no-size-one-row", "s.g", "S.G", 0 },
  { "late-letters", "3 2\nSS\nRS\nYT\n", "SS/RS/YT", 0 },
  { "draft", "# rules: tank\n1 3\nSRS\n", "SRS", 0 },
  { "title-of-tank-letters", TANK_TEXT "Bests\n" TANK_TEXT "\nSET\n" TANK_TEXT,
    TANK " " TANK " " TANK, 0 },
  { "problem-page", "Input\n3 4\n" KNIGHT_ROWS "Output\n3\n", KNIGHT, 6 },
  { "after-the-end", TANK_TEXT "0 0\n\n" TANK_TEXT, TANK, 7 },
  { "block-comment", "/*\n * 2 3\n * YBE\n * RET\n */\n", SMALL, 0 },
  { "tags", "<pre><code>2 3<br>\nYBE<br>\nRET</code></pre>", SMALL, 0 },
  { "chat-fence", "```YBE\nRET```", SMALL, 0 },
  { "fence-and-one-line", "```2 3 YBE RET```\n" SMALL_TEXT, SMALL " " SMALL, 0 },
  { "labels", "Case #1: " SMALL_TEXT "[Input] " SMALL_TEXT, SMALL " " SMALL, 0 },
  { "size-in-brackets", "Board 1 (2x3)\nYBE\nRET", SMALL, 0 },
  { "labels-on-one-line", "A: 2 3 YBE RET, B: 2 3 YBE RET", SMALL " " SMALL, 0 },
  { "label-after-plain", "2 3 YBE RET Next: " SMALL_TEXT, SMALL " " SMALL, 0 },
  { "numbers-in-prose", "Limits: 2 300\nStart: 0 0\nTime: 2\n(3)\nThe 3 x 4 test\n" SMALL_TEXT,
    SMALL, 0 },
  { "quoted-end", "> 2 3 YBE RET\n> 0 0\nMine\n" SMALL_TEXT, SMALL " " SMALL, 0 },
  { "row-before-size", "2 3\nYBE\nRET 2 3\nYBE\nRET", SMALL " " SMALL, 0 },
  { "json", "{\"rows\": [[\"Y\",\"B\",\"E\"],[\"R\",\"E\",\"T\"]]}", SMALL, 0 },
  { "yaml", "rows:\n  - YBE\n  - RET\n", SMALL, 0 },
  { "list-with-remarks", "g = vec![\n \"YBE\", // top\n \"RET\",  # end\n];", SMALL, 0 },
  { "table-with-headings", "|   | 1 | 2 | 3 |\n|---|---|---|---|\n| 1 |Y|B|E|\n| 2 |R|E|T|", SMALL,
    0 },
  { "drawn-table", "┌─┬─┬─┐\n│Y│B│E│\n├─┼─┼─┤\n│R│E│T│\n└─┴─┴─┘", SMALL, 0 },
  { "comment-is-no-board", "# 1 2\n# SG\n" SMALL_TEXT, SMALL, 0 },
  { "other-rows-before-size", KNIGHT_ROWS TANK_TEXT, TANK, 1 },
  { "dots-first", ".\n.\n\n" SMALL_TEXT, SMALL, 1 },
  { "list-in-prose", "- ...\n# title: A\n" SMALL_TEXT, SMALL, 1 },
  { "faulty-labelled-board", "First: 2 3 YBE RE\n" SMALL_TEXT, SMALL, 1 },
  { "entity-beside-board", "2&nbsp;3 YBE RET\n" SMALL_TEXT, SMALL, 1 },
  { "count-too-low", "1\n" SMALL_TEXT SMALL_TEXT, SMALL " " SMALL, 1 },
  { "quoted-count", "> 2\n> 2 3 YBE RET", SMALL, 1 },
  { "hidden-title", "#\u00a0title: A\n" SMALL_TEXT, SMALL, 1 },
  { "two-lists", "a = [\"YBE\",\"RET\"]\nb = [\"EEE\"]", SMALL "/EEE", 2 },
  { "block-around-rows", "/* YBE\nRET */", SMALL, 0 },
  { "each-row-in-a-comment", "/* YBE */\n/* RET */", SMALL, 0 },
  { "last-row-behind-hash", "g = [\n \"YST\",\n # \"EEE\",\n]", "YST", 0 },
  { "tags-as-line-ends", "2 3<br>YBE<br>RET\n" TANK_TEXT, SMALL " " TANK, 0 },
  { "escaped-line-ends", "run(\"2 3\\nYBE\\nRET\\n\")\n" TANK_TEXT, SMALL " " TANK, 0 },
  { "html-table", "<tr><td>Y</td><td>B</td></tr><tr><td>E</td><td>T</td></tr>", "YB/ET", 0 },
  { "tag-with-attribute", "<p>Sample</p><pre class=\"sio\">" SMALL_TEXT "</pre>", SMALL, 0 },
  { "html-after-row", "<p>In</p><pre>2 3\nYBE\nRET</pre><p>Out</p><pre>4</pre>", SMALL, 3 },
  { "code-after-list", "g = [\"YBE\",\"RET\"]\nprint(g)", SMALL, 2 },
  { "word-after-list", "g = [\n\"YBE\",\n\"RET\"\n]\nfoo", SMALL, 5 },
  { "word-after-list-of-one", "g = [\n\"YST\"\n]\nfoo", "YST", 4 },
  { "row-after-list", "[\"YBE\",\"RET\"]\nEEE", SMALL "/EEE", 2 },
  { "phrase-of-tank-letters", TANK_TEXT "> try this\n> 2 3\n> YBE\n> RET", TANK " " SMALL, 0 },
  { "full-stop", "Try `2 3 YBE RET` and `2 3 YBE RET`.", SMALL " " SMALL, 0 },
  { "legend", "Each is 'S', 'G', 'R' or '.'\nFrom S. To G.\n" SMALL_TEXT, SMALL, 0 },
};

typedef struct
{
  const char *name;
  const char *text;
  guint64 line;
  guint64 column;
  const char *cause;
} Refused;

static const Refused refused[] = {
  { "short-row", "3 4\r\n...G\r\n...\r\nS...", 3, 4, "*3 squares, not 4*" },
  { "long-row", "2 2\nSG\n  . . R", 3, 7, "*3 squares, not 2*" },
  { "column-in-characters", "1 5\n…Ｓ?", 2, 3, "*“?” is no square*" },
  { "extra-row", "3 4\n" KNIGHT_ROWS "\n.R..\n", 6, 1, "*more rows*" },
  { "extra-row-with-slip", "3 4\n" KNIGHT_ROWS ".Q..\n", 5, 1, "*more rows*" },
  { "short-extra-row", "3 4\n" KNIGHT_ROWS ".R.\n", 5, 1, "*more rows*" },
  { "long-extra-row", TANK_TEXT "e,e,b,e,e\n" TANK_TEXT, 5, 1, "*more rows*" },
  { "double-spaced-extra-row", "2 2\n\nSG\n\n..\n\n.R.\n", 7, 1, "*more rows*" },
  { "extra-row-on-one-line", "1 2 SG R", 1, 8, "*more rows*" },
  { "missing-row", "\n4 4\n" KNIGHT_ROWS TANK_TEXT, 2, 1, "*3 rows of the 4*" },
  { "swapped", "4 3\n" KNIGHT_ROWS, 1, 1, "*swapped*“3 4”*" },
  { "comment-among-rows", "2 2\nSG\n#.\n..", 3, 1, "*among the rows*" },
  { "comment-among-unsized-rows", "SG\n# note\n..", 2, 1, "*among the rows*" },
  { "comment-as-first-row", "#..G\n....\nS...", 1, 1, "*among the rows*" },
  { "slip-in-first-row", "..?G\n....\nS...", 1, 3, "*no square*" },
  { "mixed", "2 3\nS.G\nEBE", 3, 1, "*two puzzles*line 2, column 2*" },
  { "against-comment", "# rules: tank\n1 2\nSG", 3, 2, "*rules: tank*" },
  { "unknown-rules", "# rules: chess\n1 2\nSG", 1, 2, "*knight, tank*" },
  { "untold-puzzle", "1 2\nSR", 1, 1, "*# rules: knight*" },
  { "empty-cell", "2,3,\nS,,R\n.,.,G", 2, 3, "*empty*" },
  { "empty-first-cell", "2\t3\n\tS\tR\n.\t.\tG", 2, 1, "*empty*" },
  { "second-start", "3 2\nRS\nSR\n.G", 3, 1, "*second start*line 2, column 2*" },
  { "second-goal", "3 2\nYT\nEE\nET", 4, 2, "*second target*line 2, column 2*" },
  { "zero", "3 0\n", 1, 3, "*zero*" },
  { "negative", "-3 4\n", 1, 1, "*negative*" },
  { "too-large", "4 4097\n", 1, 3, "*limit of 4096*" },
  { "overflow", "18446744073709551619 4\n" KNIGHT_ROWS, 1, 1, "*limit of 4096*" },
  { "title-or-row", "Best\n" TANK_TEXT, 1, 1, "*title or a row*" },
  { "prose-and-no-size", "Level one\n" KNIGHT_ROWS, 2, 1, "*no size line*" },
  { "rows-before-size", KNIGHT_ROWS "1 4\nS..G", 1, 1, "*no size line*" },
  { "nothing", "", 1, 1, "*no board*" },
  { "not-text", "1 2\nS\377", 2, 2, "*not text*" },
  { "entity-in-size", "2&nbsp;3\nYBE\nRET", 1, 2, "*“&nbsp;”*entity*" },
  { "numeric-entity-in-size", "2&#160;3\nYBE\nRET", 1, 2, "*“&#160;”*entity*" },
  { "entity-in-row", "2 3\nY&#160;B&#160;E\nRET", 2, 2, "*“&#160;”*entity*" },
  { "bytes-in-size", "2\351 3\nYBE\nRET", 1, 2, "*not text*" },
  { "size-in-words", "2 by 3\nYBE\nRET", 1, 1, "*not the size*" },
  { "board-in-comment", "# 2 3\n# YBE\n# RET", 1, 1, "*size a comment*" },
  { "labelled-swapped", "Input: 3 2\nYBE\nRET", 1, 8, "*swapped*" },
  { "quoted-slip", "> 2 3\n> YBE\n> RQT\n", 3, 4, "*“Q” is no square*" },
  { "quoted-extra-row", "> 2 3\n> YBE\n> RET\n> EEE", 4, 3, "*more rows*" },
  { "short-list-item", "[\"YBE\",\"RE\"]", 1, 11, "*too short*" },
  { "empty-table-cell", "|Y| |E|\n|R|E|T|", 1, 5, "*empty*" },
  { "mark-as-slip", "2 3\nYBE\n>ET", 3, 1, "*“>” is no square*" },
  { "row-in-block-comment", "g = [\n \"YST\",\n /* \"EEE\", */\n]", 3, 6, "*commented out*" },
  { "row-in-line-comment", "[\"YBE\",\n // \"EEE\",\n \"RET\"]", 2, 6, "*commented out*" },
  { "first-row-in-block", "[\n /*\n \"EEE\",\n */\n \"YST\"]", 5, 3, "*commented out*" },
  { "first-sized-row-in-comment", "3 3\n// YST\nEEE\nEEE", 3, 1, "*commented out*" },
  { "row-in-second-comment", "// YST\n// // EEE", 2, 7, "*commented out*" },
  { "row-behind-hash", "[\n\"YBE\",\n# \"EEE\",\n\"RET\"]", 3, 1, "*among the rows*" },
  { "slip-in-list-of-lists", "[Y,B,T]\n[Q,Q,E]", 2, 2, "*“Q” is no square*" },
};

/* Alone, these are refused. Above a good board, they are left out with a warning. */
static const Refused unread[] = {
  { "call", "assert solve([\"YBE\",\"RET\"]) == 4\n", 1, 16, "*look like a board*" },
  { "call-with-cells", "f([['S','.'],['.','G']], 1, 2)\n", 1, 6, "*look like a board*" },
  { "json", "{\"rows\":2,\"cols\":3,\"grid\":[\"YBE\",\"RET\"]}\n", 1, 29, "*look like a board*" },
  { "chat", "[1:15] bob: 2 3\n[1:15] bob: YBE\n[1:15] bob: RET\n", 2, 13, "*look like a board*" },
  { "entity-and-tags", "2&nbsp;3<br>YBE<br>RET\n", 1, 2, "*“&nbsp;”*entity*" },
  { "quoted-short-row", "> 3 4\n> YBE\n> EERE\n> SSTE\n\n", 2, 6, "*too short*" },
  { "quoted-slip", "> 2 3\n> YBE\n> RQT\n", 3, 4, "*“Q” is no square*" },
  { "labelled-extra-row", "First: 2 3 YBE RET\nYBE\n", 2, 1, "*more rows*" },
};

static KsLoaded *
load (const char *text, gsize size, const KsRules *fallback, GError **error)
{
  g_autoptr (GBytes) bytes = g_bytes_new (text, size);

  return ks_load_bytes (bytes, fallback, NULL, error);
}

static void
check_accepted (const Accepted *expected, const char *text, gsize size)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (KsLoaded) loaded = load (text, size, NULL, &error);
  g_auto (GStrv) boards = g_strsplit (expected->boards, " ", -1);

  g_assert_no_error (error);
  g_assert_cmpuint (ks_pack_count (loaded->pack), ==, g_strv_length (boards));
  for (guint i = 0; boards[i] != NULL; i++)
    ks_assert_board (ks_pack_get (loaded->pack, i)->board, boards[i]);

  g_assert_cmpuint (loaded->warnings->len, ==, expected->warning_line > 0);
  if (expected->warning_line > 0)
    g_assert_cmpuint (ks_text_error_get_place (loaded->warnings->pdata[0])->line, ==,
                      expected->warning_line);
}

static void
test_accepted (gconstpointer data)
{
  const Accepted *expected = data;
  g_autofree char *marked = g_strconcat ("\ufeff", expected->text, NULL);
  const char *encodings[] = { "UTF-16LE", "UTF-16BE" };

  check_accepted (expected, expected->text, strlen (expected->text));
  for (gsize i = 0; i < G_N_ELEMENTS (encodings); i++)
    {
      gsize size;
      g_autofree char *wide = g_convert (marked, -1, encodings[i], "UTF-8", NULL, &size, NULL);

      check_accepted (expected, wide, size);
    }
}

static void
check_problem (const Refused *expected, const GError *error)
{
  g_test_message ("%s", error->message);
  g_assert_true (g_pattern_match_simple (expected->cause, error->message));
  g_assert_cmpuint (ks_text_error_get_place (error)->line, ==, expected->line);
  g_assert_cmpuint (ks_text_error_get_place (error)->column, ==, expected->column);
}

static void
test_refused (gconstpointer data)
{
  const Refused *expected = data;
  g_autoptr (GError) error = NULL;

  g_assert_null (load (expected->text, strlen (expected->text), NULL, &error));
  g_assert_error (error, KS_TEXT_ERROR, KS_TEXT_ERROR_REFUSED);
  check_problem (expected, error);
}

static void
test_unread (gconstpointer data)
{
  const Refused *expected = data;
  g_autofree char *text = g_strconcat (expected->text, TANK_TEXT, NULL);
  g_autoptr (KsLoaded) loaded = load (text, strlen (text), NULL, NULL);
  const GError *warning;

  test_refused (expected);
  g_assert_cmpuint (ks_pack_count (loaded->pack), ==, 1);
  ks_assert_board (ks_pack_get (loaded->pack, 0)->board, TANK);
  g_assert_cmpuint (loaded->warnings->len, ==, 1);
  warning = loaded->warnings->pdata[0];
  g_assert_true (g_str_has_prefix (warning->message, "A board was left out: "));
  check_problem (expected, warning);
}

/* The rows above the comment must not come out as a board, which "solve" would answer. */
static void
test_no_part_of_board (void)
{
  static const char text[] = "g = [\n \"YST\",\n # \"EEE\",\n \"EEE\",\n]";
  g_autoptr (GInputStream) stream = g_memory_input_stream_new_from_data (text, strlen (text), NULL);
  g_autoptr (KsReader) reader = ks_reader_new (stream, NULL, NULL);
  g_autoptr (GError) error = NULL;

  g_assert_null (ks_reader_next (reader, &error));
  check_problem (&(Refused){ .line = 3, .column = 1, .cause = "*among the rows*" }, error);
}

static void
test_warning_order (void)
{
  static const char text[] = "f(\"YT\")\nGo\nelse\nGo\nf(\"SG\")\nCaf\351\n" SMALL_TEXT;
  static const guint64 lines[] = { 1, 3, 5, 6 };
  g_autoptr (KsLoaded) loaded = load (text, strlen (text), NULL, NULL);

  g_assert_cmpuint (loaded->warnings->len, ==, G_N_ELEMENTS (lines));
  for (gsize i = 0; i < G_N_ELEMENTS (lines); i++)
    g_assert_cmpuint (ks_text_error_get_place (loaded->warnings->pdata[i])->line, ==, lines[i]);
}

static void
test_fallback (void)
{
  g_autoptr (KsLoaded) loaded = load ("1 2 SR 1 2 SG", 13, ks_rules_tank (), NULL);

  g_assert_true (ks_pack_get (loaded->pack, 0)->board->rules == ks_rules_tank ());
  g_assert_true (ks_pack_get (loaded->pack, 1)->board->rules == ks_rules_knight ());
}

static void
test_excerpt (void)
{
  g_autofree char *dots = g_strnfill (200, '.');
  g_autofree char *text = g_strconcat ("1 401\n", dots, "é", dots, NULL);
  g_autoptr (GError) error = NULL;
  const KsTextPlace *place;

  g_assert_null (load (text, strlen (text), NULL, &error));
  place = ks_text_error_get_place (error);
  g_assert_cmpuint (place->column, ==, 201);
  g_assert_cmpuint (strlen (place->excerpt), <, 100);
  g_assert_true (g_str_has_prefix (place->excerpt + place->excerpt_offset, "é"));
}

static void
test_size_line_excerpt (void)
{
  const char *texts[] = { " 4 3\n" KNIGHT_ROWS, " 4 3\nS.G\n" };

  for (gsize i = 0; i < G_N_ELEMENTS (texts); i++)
    {
      g_autoptr (GError) error = NULL;

      g_assert_null (load (texts[i], strlen (texts[i]), NULL, &error));
      g_assert_cmpstr (ks_text_error_get_place (error)->excerpt, ==, " 4 3");
      g_assert_cmpint (ks_text_error_get_place (error)->excerpt_offset, ==, 1);
    }
}

/* Some padding puts each byte of a CRLF and of a surrogate pair at the end of a read. */
static void
test_read_boundaries (void)
{
  for (gsize padding = 32750; padding < 32770; padding++)
    {
      g_autofree char *blanks = g_strnfill (padding, ' ');
      g_autofree char *text =
          g_strconcat ("\ufeff", blanks, "# title: 🐴\r\n1 2\r\nSG\r\nBye", NULL);
      gsize size;
      g_autofree char *wide = g_convert (text, -1, "UTF-16LE", "UTF-8", NULL, &size, NULL);
      g_autoptr (KsLoaded) loaded = load (wide, size, NULL, NULL);

      g_assert_cmpstr (ks_pack_get (loaded->pack, 0)->title, ==, "🐴");
      g_assert_cmpuint (ks_text_error_get_place (loaded->warnings->pdata[0])->line, ==, 4);
    }
}

static void
test_warning_limit (void)
{
  g_autoptr (GString) text = g_string_new (NULL);
  g_autoptr (KsLoaded) loaded = NULL;
  const GError *last;

  for (int i = 0; i < 30; i++)
    g_string_append (text, "Go\nelse\nGo\n" SMALL_TEXT);
  loaded = load (text->str, text->len, NULL, NULL);
  g_assert_cmpuint (loaded->warnings->len, ==, 20);
  last = loaded->warnings->pdata[19];
  g_assert_true (g_str_has_prefix (last->message, "No further warnings"));
}

static void
test_broken_utf16 (void)
{
  static const char lone_surrogate[] = "\377\376S\0G\0\n\0.\0\0\330.\0\n";

  /* The shorter ones are cut within a character. */
  for (gsize size = 11; size <= sizeof lone_surrogate; size++)
    {
      g_autoptr (GError) error = NULL;

      g_assert_null (load (lone_surrogate, size, NULL, &error));
      g_assert_nonnull (strstr (error->message, "not text"));
      g_assert_cmpuint (ks_text_error_get_place (error)->line, ==, 2);
      g_assert_cmpuint (ks_text_error_get_place (error)->column, ==, 2);
    }
}

static void
test_input_limit (void)
{
  g_autofree char *path = NULL;
  int fd = g_file_open_tmp (NULL, &path, NULL);
  g_autoptr (GFile) file = g_file_new_for_path (path);
  g_autoptr (GError) error = NULL;

  g_assert_no_errno (ftruncate (fd, ((off_t) 512 << 20) + 1));
  g_assert_null (ks_load_file (file, NULL, NULL, &error));
  g_assert_nonnull (strstr (error->message, "512 MiB"));
  g_close (fd, NULL);
  g_unlink (path);
}

/* Damaged text gives boards or a refusal with a place, and never a crash. */
static void
test_damaged_text (void)
{
  static const char bytes[] = "SG.RYTE 0123#>|[]:&/,\t\"\\x-\r\n\n\377\342";
  g_autoptr (GRand) rand = g_rand_new_with_seed (2);

  for (int round = 0; round < 5000; round++)
    {
      g_autofree char *text = g_strdup (accepted[round % G_N_ELEMENTS (accepted)].text);
      int size = (int) strlen (text);
      g_autoptr (GError) error = NULL;
      g_autoptr (KsLoaded) loaded = NULL;

      for (int i = 0; i <= round % 3; i++)
        text[g_rand_int_range (rand, 0, size)] = bytes[g_rand_int_range (rand, 0, sizeof bytes)];

      loaded = load (text, size, NULL, &error);
      if (loaded != NULL)
        g_assert_cmpuint (ks_pack_count (loaded->pack), >, 0);
      else
        g_assert_true (g_utf8_validate (error->message, -1, NULL) &&
                       ks_text_error_get_place (error)->line > 0);
    }
}

static void
add_case (const char *group, const char *name, gconstpointer data, GTestDataFunc func)
{
  g_autofree char *path = g_strdup_printf ("/reader/%s/%s", group, name);

  g_test_add_data_func (path, data, func);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  for (gsize i = 0; i < G_N_ELEMENTS (accepted); i++)
    add_case ("accepts", accepted[i].name, &accepted[i], test_accepted);
  for (gsize i = 0; i < G_N_ELEMENTS (refused); i++)
    add_case ("refuses", refused[i].name, &refused[i], test_refused);
  for (gsize i = 0; i < G_N_ELEMENTS (unread); i++)
    add_case ("leaves-out", unread[i].name, &unread[i], test_unread);
  g_test_add_func ("/reader/no-part-of-board", test_no_part_of_board);
  g_test_add_func ("/reader/warning-order", test_warning_order);
  g_test_add_func ("/reader/fallback", test_fallback);
  g_test_add_func ("/reader/excerpt", test_excerpt);
  g_test_add_func ("/reader/size-line-excerpt", test_size_line_excerpt);
  g_test_add_func ("/reader/read-boundaries", test_read_boundaries);
  g_test_add_func ("/reader/warning-limit", test_warning_limit);
  g_test_add_func ("/reader/broken-utf16", test_broken_utf16);
  g_test_add_func ("/reader/input-limit", test_input_limit);
  g_test_add_func ("/reader/damaged-text", test_damaged_text);

  return g_test_run ();
}
