#include "solver/text/ks-scan.h"

#include <glib/gi18n-lib.h>

#define END_OF_LINE 0
#define MAX_NUMBER 100000000
#define MAX_TAG_SIZE 200
#define NO_SQUARE G_MAXUINT32 /* in place of a set of tiles */
#define ELLIPSIS 0x2026
#define MULTIPLICATION_SIGN 0xd7

/* What lies between two words. */
typedef struct
{
  int n_commas;
  int n_tabs;
  gboolean closes_list;
  guint64 first_column;  /* of the first comma or tab */
  guint64 second_column; /* which closes an empty cell */
} Gap;

static gunichar
fold_wide (gunichar character)
{
  if (character >= 0xff01 && character <= 0xff5e)
    return character - 0xff01 + '!';

  switch (character)
    {
    case 0x3001: /* What a Japanese keyboard gives for the comma and the dot. */
      return ',';
    case 0x3002:
      return '.';
    case 0x2212:
      return '-';
    case 0x2502: /* The bars of a drawn table. */
    case 0x2551:
      return '|';
    case 0x201c: /* Curly quotes. */
    case 0x201d:
      return '"';
    default: /* Format characters, such as the byte order mark of a joined file, are invisible. */
      return g_unichar_isspace (character) || g_unichar_type (character) == G_UNICODE_FORMAT
                 ? ' '
                 : character;
    }
}

/* The next character in its half-width form. */
static inline gunichar
peek (const KsCursor *cursor)
{
  if (cursor->at == cursor->end)
    return END_OF_LINE;

  return (guchar) *cursor->at < 0x80 ? (guchar) *cursor->at
                                     : fold_wide (g_utf8_get_char (cursor->at));
}

static inline void
advance (KsCursor *cursor)
{
  cursor->at = g_utf8_next_char (cursor->at);
  cursor->column++;
}

static inline gboolean
is_among (gunichar character, const char *set)
{
  return character != END_OF_LINE && character < 0x80 && strchr (set, (int) character) != NULL;
}

/* The end of the tag, or of the escaped line end, that is at @cursor. NULL if there is none. */
static const char *
find_markup_end (const KsCursor *cursor)
{
  const char *at = cursor->at;
  const char *last = NULL;

  if (cursor->end - at < 2)
    return NULL;

  if (at[0] == '\\' && (at[1] == 'n' || at[1] == 'r'))
    last = at + 1;
  else if (at[0] == '<' && (at[1] == '/' || g_ascii_isalpha (at[1])))
    last = memchr (at, '>', MIN (cursor->end - at, MAX_TAG_SIZE));

  return last != NULL ? last + 1 : NULL;
}

static gboolean
is_line_end (const char *markup)
{
  static const char *const line_ends[] = { "\\", "<br", "</tr", "</p", "</div", "</li" };

  for (gsize i = 0; i < G_N_ELEMENTS (line_ends); i++)
    if (g_ascii_strncasecmp (markup, line_ends[i], strlen (line_ends[i])) == 0)
      return TRUE;

  return FALSE;
}

static inline gboolean
at_separator (const KsCursor *cursor)
{
  gunichar character = peek (cursor);

  return character == ' ' || character == '"' || character == ',' || character == ';' ||
         (character >= '\t' && character <= '\r') ||
         (cursor->margin > 0 && !g_ascii_isalnum (*cursor->at) &&
          (is_among (character, KS_INNER_MARKS) || find_markup_end (cursor) != NULL));
}

static inline gboolean
in_word (const KsCursor *cursor)
{
  return cursor->at != cursor->end && !at_separator (cursor);
}

static inline Gap
skip_gap (KsCursor *cursor)
{
  Gap gap = { 0 };

  for (; at_separator (cursor); advance (cursor))
    {
      gunichar character = peek (cursor);

      if (character == ' ')
        continue;
      if (character == '<' || character == '\\')
        {
          gap.closes_list |= is_line_end (cursor->at);
          for (const char *last = find_markup_end (cursor) - 1; cursor->at < last;)
            advance (cursor);
        }
      gap.closes_list |= character == ']' || character == '}' || character == ')';
      if (character != ',' && character != ';' && character != '|' && character != '\t')
        continue;

      if (gap.first_column == 0)
        gap.first_column = cursor->column;
      else if (gap.second_column == 0)
        gap.second_column = cursor->column;
      gap.n_commas += character != '\t';
      gap.n_tabs += character == '\t';
    }

  return gap;
}

/* Takes one character, and returns how many times it stands for @cell. */
static inline int
take_cells (KsCursor *cursor, gboolean keeps_case, gunichar *cell)
{
  gunichar character = peek (cursor);

  advance (cursor);
  if (!keeps_case && character >= 'a' && character <= 'z')
    character -= 'a' - 'A';
  *cell = character == ELLIPSIS ? '.' : character;

  return character == ELLIPSIS ? 3 : 1;
}

static gboolean
take_number (KsCursor *cursor, KsNumber *number)
{
  gboolean is_negative = peek (cursor) == '-';
  gboolean has_digits = FALSE;

  *number = (KsNumber){ 0, cursor->column };
  if (is_negative || peek (cursor) == '+')
    advance (cursor);

  for (gunichar digit; (digit = peek (cursor) - '0') <= 9; advance (cursor))
    {
      number->value = MIN (number->value * 10 + (int) digit, MAX_NUMBER);
      has_digits = TRUE;
    }
  if (is_negative)
    number->value = -number->value;

  return has_digits;
}

/* Takes two numbers, and the gap after them. */
static gboolean
take_size (KsCursor *cursor, KsNumber *rows, KsNumber *columns)
{
  const char *first_end;
  gunichar sign;

  if (!take_number (cursor, rows))
    return FALSE;

  first_end = cursor->at;
  skip_gap (cursor);
  sign = peek (cursor);
  if (sign == 'x' || sign == 'X' || sign == '*' || sign == MULTIPLICATION_SIGN)
    {
      advance (cursor);
      skip_gap (cursor);
    }
  if (cursor->at == first_end || !take_number (cursor, columns) || in_word (cursor))
    return FALSE;

  skip_gap (cursor);
  return TRUE;
}

static gboolean
at_size (KsCursor cursor)
{
  KsNumber rows;
  KsNumber columns;

  return take_size (&cursor, &rows, &columns);
}

gboolean
ks_scan_size (KsTextItem *item)
{
  item->kind = KS_TEXT_ITEM_SIZE;
  item->rest = item->start;
  item->count.column = 0;

  return take_size (&item->rest, &item->rows, &item->columns);
}

/* Looks at the words up to the next size, or at them all if digits may be a user's letters. */
static KsLikeness
compare_with_row (KsCursor cursor, const KsRules *rules, int width)
{
  gboolean is_users = !rules->is_built_in;
  int n_words = 0;
  int n_cells = 0;
  int n_squares = 0;
  int n_leading = 0;  /* squares of one case before anything else */
  int first_word = 0; /* its number of cells */
  gboolean has_upper = FALSE;
  gboolean has_lower = FALSE;
  gboolean is_all;
  gboolean is_one_case;
  gboolean is_row;
  gboolean is_phrase;

  for (skip_gap (&cursor);
       in_word (&cursor) && n_cells <= 4 * KS_MAX_SIDE && (is_users || !at_size (cursor));
       skip_gap (&cursor), n_words++)
    {
      while (in_word (&cursor) && n_cells <= 4 * KS_MAX_SIDE)
        {
          gunichar typed = peek (&cursor);
          gunichar cell;
          KsTile tile;
          int count = take_cells (&cursor, is_users, &cell);

          has_upper |= typed >= 'A' && typed <= 'Z';
          has_lower |= !is_users && typed >= 'a' && typed <= 'z';
          n_cells += count;
          if (cell < 0x80 && ks_rules_find_tile (rules, (char) cell, &tile))
            n_squares += count;
          n_leading = n_squares == n_cells && !(has_lower && has_upper) ? n_cells : n_leading;
        }
      first_word = first_word ?: n_cells;
    }
  is_all = n_cells > 0 && n_squares == n_cells;
  is_one_case = !has_upper || !has_lower; /* "Easy" is a word, and no slip of the finger. */
  is_row = (width == 0 || n_cells == width || (first_word == width && is_all)) &&
           2 * n_squares > n_cells && (is_all || is_one_case);
  is_phrase = has_lower & !is_all & (first_word > 1) & (first_word < n_cells);

  return KS_LIKE_ROW * is_row | KS_LIKE_LONE_ROW * (is_row & !is_phrase) |
         KS_LIKE_SQUARES * (is_all & is_one_case) |
         KS_LIKE_JUDGES_ROW * (is_all && n_cells > 1 && !has_lower) |
         KS_LIKE_ONE_WORD * (n_words == 1) | KS_LIKE_CELLS * (n_words == n_cells) |
         KS_LIKE_FIRST_ROW *
             (n_leading >= MAX (width, 1) && (first_word == width || first_word == 1));
}

gboolean
ks_scan_is_like (const KsCursor *cursor, KsLikeness ways, const KsRules *rules, int width)
{
  if (rules != NULL)
    return (compare_with_row (*cursor, rules, width) & ways) != 0;

  for (int i = 0; i < ks_rules_count (); i++)
    if ((compare_with_row (*cursor, ks_rules_get (i), width) & ways) != 0)
      return TRUE;

  return FALSE;
}

/* Consecutive words that are all squares. */
typedef struct
{
  KsSquares squares;
  int n_words;
  int n_letters;
} Run;

static void
end_run (Run *run, KsSquares *found)
{
  guint32 ends = 1U << KS_TILE_START | 1U << KS_TILE_GOAL;
  /* As in "one of S, G, R". */
  gboolean is_legend = (run->squares.tiles & ends) == ends && run->n_letters == run->n_words &&
                       run->n_letters == __builtin_popcount (run->squares.tiles);

  if (run->n_letters > 1 && !is_legend)
    *found = (KsSquares){ found->tiles | run->squares.tiles, found->column ?: run->squares.column };
  *run = (Run){ 0 };
}

/* Takes letters, digits and dots. Returns a bit for each of their tiles, or else NO_SQUARE. */
static guint32
take_letters (KsCursor *cursor, const KsRules *rules)
{
  guint32 tiles = 0;
  KsTile tile;

  for (gunichar letter = peek (cursor);
       letter < 0x80 ? letter == '.' || g_ascii_isalnum (letter) : g_unichar_isalnum (letter);
       advance (cursor), letter = peek (cursor))
    tiles = tiles != NO_SQUARE && letter <= 'Z' && ks_rules_find_tile (rules, (char) letter, &tile)
                ? tiles | 1U << tile
                : NO_SQUARE;

  return tiles;
}

KsSquares
ks_scan_find_squares (const KsCursor *line, const KsRules *rules)
{
  KsCursor cursor = *line;
  KsSquares found = { 0 };
  Run run = { 0 };

  cursor.margin = 1;
  for (skip_gap (&cursor); cursor.at < cursor.end; skip_gap (&cursor))
    {
      guint64 column = cursor.column;
      guint32 tiles = take_letters (&cursor, rules);
      int length = (int) (cursor.column - column);

      if (length == 0)
        advance (&cursor);
      else if (tiles == NO_SQUARE)
        end_run (&run, &found);
      else
        {
          run.squares = (KsSquares){ run.squares.tiles | tiles, run.squares.column ?: column };
          run.n_words++;
          run.n_letters += length - (length == 2 && cursor.at[-1] == '.'); /* a full stop */
        }
    }
  end_run (&run, &found);

  return found;
}

/* Two numbers are a size if rows or nothing follow them, and so "4x4 with holes" is a title. */
static KsTextItemKind
scan_numbers (KsTextItem *item)
{
  KsNumber count;

  if (!take_number (&item->rest, &count))
    return KS_TEXT_ITEM_WORDS;

  item->count = count;
  skip_gap (&item->rest);
  if (peek (&item->rest) == END_OF_LINE)
    return KS_TEXT_ITEM_COUNT;

  /* A whole input on one line may begin with its count of cases. */
  if (count.value > 0 && take_size (&item->rest, &item->rows, &item->columns) &&
      ks_scan_is_like (&item->rest, KS_LIKE_ROW, NULL, 0))
    return KS_TEXT_ITEM_SIZE;

  if (ks_scan_size (item) &&
      (peek (&item->rest) == END_OF_LINE || (item->rows.value == 0 && item->columns.value == 0) ||
       ks_scan_is_like (&item->rest, KS_LIKE_ROW, NULL, 0) ||
       (item->start.margin > 0 &&
        ks_scan_is_like (&item->rest, KS_LIKE_FIRST_ROW, NULL, item->columns.value))))
    return KS_TEXT_ITEM_SIZE;

  return KS_TEXT_ITEM_WORDS;
}

KsTextItem
ks_scan_item (const KsCursor *cursor)
{
  KsTextItem item = { .start = *cursor };

  skip_gap (&item.start);
  item.rest = item.start;

  if (peek (&item.start) == END_OF_LINE)
    item.kind = cursor->column == cursor->margin ? KS_TEXT_ITEM_DECORATION : KS_TEXT_ITEM_BLANK;
  else if (peek (&item.start) == '#')
    {
      item.kind = KS_TEXT_ITEM_COMMENT;
      advance (&item.rest);
    }
  else if (strncmp (item.start.at, "```", 3) == 0 || strncmp (item.start.at, "~~~", 3) == 0)
    item.kind = KS_TEXT_ITEM_FENCE;
  else
    item.kind = scan_numbers (&item);

  return item;
}

static void
take_word (KsCursor *cursor, KsRow *row)
{
  while (in_word (cursor))
    {
      guint64 column = cursor->column;
      gunichar cell;

      for (int count = take_cells (cursor, row->user_rules != NULL, &cell); count > 0;
           count--, row->length++)
        if (row->length <= KS_MAX_SIDE)
          {
            row->cells[row->length] = cell;
            row->columns[row->length] = column;
          }
    }
  row->end_column = cursor->column;
}

static gboolean
refuse_empty_cell (const KsCursor *cursor, const KsRow *row, guint64 column, GError **error)
{
  g_autoptr (GString) letters = g_string_new (NULL);

  if (row->user_rules != NULL)
    g_string_printf (letters, "“%c”", row->user_rules->tiles[KS_TILE_PLAIN].letter);
  for (int i = 0; row->user_rules == NULL && i < ks_rules_count (); i++)
    g_string_append_printf (letters, "%s“%c” (%s)", i > 0 ? ", " : "",
                            ks_rules_get (i)->tiles[KS_TILE_PLAIN].letter,
                            _ (ks_rules_get (i)->name));

  return ks_cursor_refuse (cursor, column, error,
                           _ ("This cell is empty; for a square with nothing on it, write %s"),
                           letters->str);
}

/* Takes the cells after the first. Sets @maybe_empty to the column of a gap that may be an empty
 * cell or just white space or padding, which the row's length will tell. */
static gboolean
take_spaced_cells (KsCursor *cursor, int stop_at, KsRow *row, guint64 *maybe_empty, GError **error)
{
  while (row->length != stop_at)
    {
      KsCursor before = *cursor;
      Gap gap = skip_gap (cursor);
      int length = row->length;
      guint64 column = cursor->column;

      if ((row->is_list_item = gap.closes_list))
        {
          *cursor = before;
          break;
        }
      if (!in_word (cursor) || (row->user_rules == NULL && at_size (*cursor)))
        {
          if (*maybe_empty == 0 && gap.first_column != 0)
            *maybe_empty = gap.first_column + 1;
          break;
        }
      if (gap.n_commas > 1)
        return refuse_empty_cell (cursor, row, gap.second_column, error);
      if (gap.n_tabs > 1 && *maybe_empty == 0)
        *maybe_empty = gap.second_column;

      take_word (cursor, row);
      if (row->length > length + 1)
        return ks_cursor_refuse (cursor, column, error,
                                 _ ("This cell holds several squares; separate all the squares of "
                                    "a row, or none"));
    }

  return TRUE;
}

gboolean
ks_scan_row (KsCursor *cursor, int width, KsRow *row, GError **error)
{
  gboolean shares_line = cursor->column > MAX (cursor->margin, 1);
  Gap lead = skip_gap (cursor);
  guint64 maybe_empty = lead.n_commas > 0 && !lead.closes_list ? lead.first_column : 0;

  row->start = *cursor;
  row->length = 0;
  take_word (cursor, row);
  row->is_list_item = cursor->margin > 0 && is_among (peek (cursor), "\"'`]})");

  if (row->length > 1)
    {
      KsCursor next = *cursor;
      Gap gap = skip_gap (&next);

      row->is_list_item |= gap.closes_list;
      if (row->length == width || row->is_list_item || gap.n_commas == 0 || !in_word (&next))
        return TRUE;
      return ks_cursor_refuse (cursor, cursor->column, error,
                               _ ("This separator is no square; correct it, or separate all the "
                                  "squares of the row"));
    }

  if (width == 0 && maybe_empty != 0)
    return refuse_empty_cell (cursor, row, maybe_empty, error);
  if (!take_spaced_cells (cursor, (shares_line && !lead.closes_list) || width == 1 ? width : 0, row,
                          &maybe_empty, error))
    return FALSE;

  /* With no width to go by, only a gap among the squares is an empty cell. */
  if (maybe_empty == 0 && row->length < width && !lead.closes_list)
    maybe_empty = lead.first_column;
  if (maybe_empty != 0 && (width == 0 ? maybe_empty < row->end_column : row->length < width))
    return refuse_empty_cell (cursor, row, maybe_empty, error);

  return TRUE;
}
