/* Random boards, written with random combinations of people's habits, read back the same. */

#include "solver/text/file/ks-files.h"
#include "solver/text/ks-text-error.h"
#include "tests/support/ks-test.h"

#define PICK(rand, choices) ((choices)[g_rand_int_range ((rand), 0, G_N_ELEMENTS (choices))])

typedef enum
{
  LOWER_CASE = 1 << 0,
  FULL_WIDTH = 1 << 1,
  ELLIPSES = 1 << 2,
  CELLS = 1 << 3,
  QUOTES = 1 << 4,
  BLANKS = 1 << 5,
  BLANK_LINES = 1 << 6,
  ONE_LINE = 1 << 7,
  TITLES = 1 << 8,
  COUNT = 1 << 9,
  FENCE = 1 << 10,
  LABELS = 1 << 11,
  CLOSED = 1 << 12,
  NO_LAST_LINE_END = 1 << 13,
  NO_SIZE = 1 << 14,
  PREFIXES = 1 << 15,
  SIZE_LABELS = 1 << 16,
  LIST = 1 << 17,
  TABLE = 1 << 18,
  STRAY_ROW = 1 << 19,
  LATIN_1 = 1 << 20,
  WRONG_COUNT = 1 << 21,
  LAST_TITLE = 1 << 22,
  WARNED_OF = LABELS | STRAY_ROW | LATIN_1 | WRONG_COUNT | LAST_TITLE,
  ALL_HABITS = (1 << 23) - 1,
} Habits;

typedef struct
{
  GRand *rand;
  Habits habits;
  const char *separator; /* of cells */
  const char *line_end;  /* NULL for a mix */
  const char *prefix;    /* of every line */
  GString *text;
} Typist;

static void
type (Typist *self, const char *keys)
{
  for (const char *key = keys; *key != '\0'; key++)
    {
      char typed = (self->habits & LOWER_CASE) ? g_ascii_tolower (*key) : *key;

      if ((self->habits & ELLIPSES) && g_str_has_prefix (key, "..."))
        {
          g_string_append (self->text, "…");
          key += 2;
        }
      else if ((self->habits & FULL_WIDTH) && g_ascii_isprint (typed))
        g_string_append_unichar (self->text, typed == ' ' ? 0x3000 : 0xff01 + typed - '!');
      else
        g_string_append_c (self->text, typed);
    }
}

static void
type_blanks (Typist *self)
{
  static const char *const blanks[] = { "", " ", "    ", "\t", "\u00a0", " \t\t" };

  if (self->habits & BLANKS)
    g_string_append (self->text, PICK (self->rand, blanks));
}

static void
end_line (Typist *self)
{
  static const char *const ends[] = { "\n", "\r\n", "\r" };

  do
    {
      type_blanks (self);
      g_string_append (self->text, self->line_end ? self->line_end : PICK (self->rand, ends));
      g_string_append (self->text, self->prefix);
    }
  while ((self->habits & BLANK_LINES) && g_rand_boolean (self->rand));
  type_blanks (self);
}

static void
end_row (Typist *self)
{
  if (self->habits & ONE_LINE)
    type (self, " ");
  else
    end_line (self);
}

static void
add_line_if (Typist *self, Habits habit, const char *line)
{
  if ((self->habits & habit) == 0)
    return;

  end_line (self);
  g_string_append (self->text, line);
  end_line (self);
}

static void
type_cell (Typist *self, int index, const char *cell)
{
  const char *quote = (self->habits & QUOTES) ? "\"" : "";
  g_autofree char *keys = g_strconcat (index > 0 ? self->separator : "", quote, cell, quote, NULL);

  type (self, keys);
}

static void
type_size (Typist *self, const KsBoard *board)
{
  static const char *const signs[] = { " ", "x", " × ", "," };
  static const char *const labels[] = { "Input: ", "Case #2: ", "入力：", "size = ", "<pre>" };
  g_autofree char *rows = g_strdup_printf ("%d", board->rows);
  g_autofree char *columns = g_strdup_printf ("%d", board->columns);

  if (self->habits & SIZE_LABELS)
    g_string_append (self->text, PICK (self->rand, labels));
  if (self->habits & CELLS)
    for (int i = 0; i < MAX (board->columns, 2); i++)
      type_cell (self, i, i == 0 ? rows : i == 1 ? columns : "");
  else
    {
      type (self, rows);
      type (self, PICK (self->rand, signs));
      type (self, columns);
    }
  end_row (self);
}

static void
type_board (Typist *self, const KsBoard *board)
{
  static const char *const titles[] = { "Level one", "Easy", "4x4 with holes", "問題 2",
                                        "Case #1:" };
  g_autofree char *letters = ks_test_spell (board);
  g_auto (GStrv) rows = g_strsplit (letters, "/", -1);
  const char *bar = (self->habits & TABLE) ? "|" : "";

  add_line_if (self, TITLES, PICK (self->rand, titles));
  if ((self->habits & NO_SIZE) == 0)
    type_size (self, board);

  for (char **row = rows; *row != NULL; row++)
    {
      g_string_append (self->text, (self->habits & LIST) ? (row == rows ? "['" : " '") : bar);
      if (self->habits & CELLS)
        for (int i = 0; i < board->columns; i++)
          type_cell (self, i, (char[]){ (*row)[i], '\0' });
      else
        type (self, *row);
      g_string_append (self->text, (self->habits & LIST) ? (row[1] == NULL ? "']" : "',") : bar);
      end_row (self);
      if (row == rows)
        add_line_if (self, TABLE, "|---|:-:|");
    }
}

static void
type_all (Typist *self, const GPtrArray *boards)
{
  g_autofree char *count =
      g_strdup_printf ("%u", boards->len + ((self->habits & WRONG_COUNT) != 0));

  add_line_if (self, STRAY_ROW, "Format");
  add_line_if (self, STRAY_ROW, ".");
  add_line_if (self, STRAY_ROW, "and so on");
  add_line_if (self, LATIN_1, "Caf\351 noir");
  g_string_append (self->text, self->prefix);
  add_line_if (self, LABELS, "Input");
  add_line_if (self, FENCE, "```text");
  add_line_if (self, COUNT | WRONG_COUNT, count);
  for (guint i = 0; i < boards->len; i++)
    type_board (self, boards->pdata[i]);
  add_line_if (self, LAST_TITLE, "# title: Next");
  if (self->habits & CLOSED)
    {
      type (self, "0 0");
      end_line (self);
    }
  add_line_if (self, FENCE, "```");
  add_line_if (self, LABELS, "Output");
  add_line_if (self, LABELS, "3");

  if (self->habits & NO_LAST_LINE_END)
    g_string_truncate (self->text, strlen (g_strchomp (self->text->str)));
}

static GBytes *
encode (GRand *rand, const char *text)
{
  static const char *const encodings[] = { NULL, "UTF-8", "UTF-16LE", "UTF-16BE" };
  const char *encoding = PICK (rand, encodings);
  g_autofree char *marked = g_strconcat ("\ufeff", text, NULL);
  char *encoded;
  gsize size;

  if (encoding == NULL || !g_utf8_validate (text, -1, NULL))
    return g_bytes_new (text, strlen (text));

  encoded = g_convert (marked, -1, encoding, "UTF-8", NULL, &size, NULL);
  return g_bytes_new_take (encoded, size);
}

static Habits
random_habits (GRand *rand)
{
  Habits habits = g_rand_int (rand) & ALL_HABITS;

  if (g_rand_boolean (rand))
    habits &= g_rand_int (rand);

  /* Text with no size line is a single board, one row a line, evenly spaced and alone. */
  if (habits & NO_SIZE)
    habits &= ~(ONE_LINE | TITLES | COUNT | LABELS | STRAY_ROW | LATIN_1 | WRONG_COUNT |
                LAST_TITLE | BLANK_LINES);
  if (habits & LIST)
    habits &= ~(TABLE | CELLS);
  if (habits & TABLE)
    habits &= ~(ONE_LINE | FULL_WIDTH);

  return habits;
}

static GPtrArray *
random_boards (GRand *rand, int count)
{
  GPtrArray *boards = g_ptr_array_new_with_free_func ((GDestroyNotify) ks_board_unref);

  for (int i = 0; i < count; i++)
    {
      const KsRules *rules = ks_rules_get (g_rand_int_range (rand, 0, ks_rules_count ()));
      int rows = g_rand_int_range (rand, 1, 13);
      int columns = g_rand_int_range (rand, rows == 1 ? 2 : 1, 13);

      g_ptr_array_add (boards, ks_test_random_board (rand, rules, rows, columns));
    }

  return boards;
}

static void
check_random_text (GRand *rand)
{
  static const char *const separators[] = { " ", "\t", ",", ";", ", " };
  static const char *const ends[] = { "\n", "\r\n", "\r", NULL };
  static const char *const prefixes[] = { "> ", ">> ", "// ", " * ", "-- ", "> // " };
  g_autoptr (GString) text = g_string_new (NULL);
  Typist typist = { .rand = rand, .habits = random_habits (rand), .text = text };
  g_autoptr (GPtrArray) boards =
      random_boards (rand, (typist.habits & NO_SIZE) ? 1 : g_rand_int_range (rand, 1, 4));
  g_autoptr (GBytes) bytes = NULL;
  g_autoptr (GError) error = NULL;
  g_autoptr (KsLoaded) loaded = NULL;

  typist.separator = (typist.habits & TABLE) ? " | " : PICK (rand, separators);
  typist.prefix = (typist.habits & PREFIXES) ? PICK (rand, prefixes) : "";
  typist.line_end = PICK (rand, ends);
  type_all (&typist, boards);
  bytes = encode (rand, text->str);

  loaded = ks_load_bytes (bytes, NULL, NULL, &error);
  if (loaded == NULL)
    g_error ("Line %d: %s\n%s", (int) ks_text_error_get_place (error)->line, error->message,
             text->str);

  if (ks_pack_count (loaded->pack) != boards->len)
    g_error ("%u boards\n%s", ks_pack_count (loaded->pack), text->str);
  for (guint i = 0; i < boards->len; i++)
    g_assert_true (ks_board_equal (ks_pack_get (loaded->pack, i)->board, boards->pdata[i]));
  if (loaded->warnings->len != (guint) __builtin_popcount (typist.habits & WARNED_OF))
    g_error ("%u warnings\n%s", loaded->warnings->len, text->str);
}

static void
test_combinations (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (5);

  for (int round = 0; round < 10000; round++)
    check_random_text (rand);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/habits/combinations", test_combinations);

  return g_test_run ();
}
