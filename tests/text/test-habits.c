/* Random boards, written with random combinations of people's habits, read back the same. */

#include "solver/text/ks-files.h"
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
  ALL_HABITS = (1 << 15) - 1,
} Habits;

typedef struct
{
  GRand *rand;
  Habits habits;
  const char *separator; /* of cells */
  const char *line_end;  /* NULL for a mix */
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
  g_autofree char *rows = g_strdup_printf ("%d", board->rows);
  g_autofree char *columns = g_strdup_printf ("%d", board->columns);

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

  add_line_if (self, TITLES, PICK (self->rand, titles));
  if ((self->habits & NO_SIZE) == 0)
    type_size (self, board);

  for (char **row = rows; *row != NULL; row++)
    {
      if (self->habits & CELLS)
        for (int i = 0; i < board->columns; i++)
          type_cell (self, i, (char[]){ (*row)[i], '\0' });
      else
        type (self, *row);
      end_row (self);
    }
}

static void
type_all (Typist *self, const GPtrArray *boards)
{
  g_autofree char *count = g_strdup_printf ("%u", boards->len);

  add_line_if (self, LABELS, "Input");
  add_line_if (self, FENCE, "```text");
  add_line_if (self, COUNT, count);
  for (guint i = 0; i < boards->len; i++)
    type_board (self, boards->pdata[i]);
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

  if (encoding == NULL)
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

  /* Text with no size line is a single board, one row a line, with no prose around it. */
  return (habits & NO_SIZE) ? habits & ~(ONE_LINE | TITLES | COUNT | LABELS) : habits;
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
  g_autoptr (GString) text = g_string_new (NULL);
  Typist typist = { .rand = rand, .habits = random_habits (rand), .text = text };
  g_autoptr (GPtrArray) boards =
      random_boards (rand, (typist.habits & NO_SIZE) ? 1 : g_rand_int_range (rand, 1, 4));
  g_autoptr (GBytes) bytes = NULL;
  g_autoptr (GError) error = NULL;
  g_autoptr (KsLoaded) loaded = NULL;

  typist.separator = PICK (rand, separators);
  typist.line_end = PICK (rand, ends);
  type_all (&typist, boards);
  bytes = encode (rand, text->str);

  loaded = ks_load_bytes (bytes, NULL, NULL, &error);
  if (loaded == NULL)
    g_error ("%s\n%s", error->message, text->str);

  g_assert_cmpuint (ks_pack_count (loaded->pack), ==, boards->len);
  for (guint i = 0; i < boards->len; i++)
    g_assert_true (ks_board_equal (ks_pack_get (loaded->pack, i)->board, boards->pdata[i]));
  g_assert_cmpuint (loaded->warnings->len, ==,
                    (typist.habits & LABELS) ||
                        ((typist.habits & FENCE) && (typist.habits & CLOSED)));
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
