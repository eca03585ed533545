#include "solver/rules/ks-betza.h"

#include "solver/ks-error.h"

#include <glib/gi18n-lib.h>

#define DIRECTIONS "fblrvs"

typedef struct
{
  char letter;
  int range;
  int n_shapes;
  KsOffset shapes[2]; /* Each stands for its rotations and mirror images too. */
} Letter;

static const Letter letters[] = {
  { 'W', 1, 1, { { 0, 1 } } },
  { 'F', 1, 1, { { 1, 1 } } },
  { 'D', 1, 1, { { 0, 2 } } },
  { 'N', 1, 1, { { 1, 2 } } },
  { 'A', 1, 1, { { 2, 2 } } },
  { 'H', 1, 1, { { 0, 3 } } },
  { 'C', 1, 1, { { 1, 3 } } },
  { 'Z', 1, 1, { { 2, 3 } } },
  { 'G', 1, 1, { { 3, 3 } } },
  { 'K', 1, 2, { { 0, 1 }, { 1, 1 } } },
  { 'R', KS_NO_LIMIT, 1, { { 0, 1 } } },
  { 'B', KS_NO_LIMIT, 1, { { 1, 1 } } },
  { 'Q', KS_NO_LIMIT, 2, { { 0, 1 }, { 1, 1 } } },
};

typedef struct
{
  const char *at;
  const char *move; /* where the move at hand begins */
  KsLeap *leaps;
  int n_leaps;
  GError **error;
} Parser;

G_GNUC_PRINTF (3, 4)
static gboolean
refuse (Parser *self, const char *at, const char *format, ...)
{
  va_list args;

  va_start (args, format);
  g_propagate_error (self->error,
                     g_error_new_valist (KS_ERROR, KS_ERROR_INVALID_RULES, format, args));
  va_end (args);
  self->at = at;

  return FALSE;
}

static const Letter *
find_letter (char letter)
{
  for (gsize i = 0; i < G_N_ELEMENTS (letters); i++)
    if (letters[i].letter == letter)
      return &letters[i];

  return NULL;
}

static gboolean
add_leap (Parser *self, KsOffset offset, int range)
{
  for (int i = 0; i < self->n_leaps; i++)
    if (ks_offset_equal (self->leaps[i].offset, offset))
      {
        self->leaps[i].range = MAX (self->leaps[i].range, range);
        return TRUE;
      }

  if (self->n_leaps == KS_MAX_MOVES)
    return refuse (self, self->move, _ ("A piece has at most %d leaps; remove some"), KS_MAX_MOVES);

  self->leaps[self->n_leaps++] = (KsLeap){ offset, range };

  return TRUE;
}

static gboolean
goes (KsOffset offset, char direction)
{
  switch (direction)
    {
    case 'f':
      return -offset.rows >= ABS (offset.columns);
    case 'b':
      return offset.rows >= ABS (offset.columns);
    case 'l':
      return -offset.columns >= ABS (offset.rows);
    case 'r':
      return offset.columns >= ABS (offset.rows);
    case 'v':
      return ABS (offset.rows) >= ABS (offset.columns);
    case 's':
      return ABS (offset.columns) >= ABS (offset.rows);
    default:
      return TRUE;
    }
}

static gboolean
add_shape (Parser *self, KsOffset shape, char direction, int range)
{
  for (int image = 0; image < 8; image++)
    {
      KsOffset offset = image & 4 ? (KsOffset){ shape.columns, shape.rows } : shape;

      offset.rows *= image & 1 ? -1 : 1;
      offset.columns *= image & 2 ? -1 : 1;
      if (goes (offset, direction) && !add_leap (self, offset, range))
        return FALSE;
    }

  return TRUE;
}

/* Leaves @range as it is if there is no digit. */
static gboolean
read_range (Parser *self, int *range)
{
  if (!g_ascii_isdigit (*self->at))
    return TRUE;
  if (g_ascii_isdigit (self->at[1]))
    return refuse (self, self->at, _ ("A ride takes one digit; write 1 to 9, or 0 for no limit"));

  *range = *self->at == '0' ? KS_NO_LIMIT : g_ascii_digit_value (*self->at);
  self->at++;

  return TRUE;
}

/* Reads a signed number, and the character @after it. */
static gboolean
read_distance (Parser *self, char after, int *distance)
{
  const char *start = self->at;
  const char *digits = start + (*start == '-' || *start == '+');
  const char *end = digits + strspn (digits, "0123456789");
  guint64 size;

  if (end == digits || *end != after)
    return refuse (self, end,
                   _ ("Write a leap as rows down and columns right, with no space: (-2,1)"));

  size = g_ascii_strtoull (digits, NULL, 10);
  if (size > KS_MAX_REACH)
    return refuse (self, start, _ ("A leap crosses at most %d squares; write a smaller number"),
                   KS_MAX_REACH);

  *distance = *start == '-' ? -(int) size : (int) size;
  self->at = end + 1;

  return TRUE;
}

static gboolean
read_one_leap (Parser *self)
{
  KsOffset offset = { 0, 0 };
  int range = 1;

  self->at++;
  if (!read_distance (self, ',', &offset.rows) || !read_distance (self, ')', &offset.columns))
    return FALSE;
  if (offset.rows == 0 && offset.columns == 0)
    return refuse (self, self->move, _ ("This leap goes nowhere; write one such as (-2,1)"));

  return read_range (self, &range) && add_leap (self, offset, range);
}

/* Refuses what stands where a letter should. */
static gboolean
refuse_letter (Parser *self)
{
  const char *at = self->at;

  if (*at == 'L' || *at == 'J')
    return refuse (self, at, _ ("Programs differ on “%c”; write “%c” for the leap of %s"), *at,
                   *at == 'L' ? 'C' : 'Z', *at == 'L' ? "(1,3)" : "(2,3)");
  if (*at == '(')
    return refuse (self, self->move, _ ("A single leap has its own direction; remove “%c”"),
                   *self->move);
  if (*at != '\0' && strchr ("mc", *at) != NULL && g_ascii_isalpha (at[1]) &&
      find_letter (at[strspn (at, "mc" DIRECTIONS)]) != NULL)
    return refuse (self, at, _ ("Nothing is captured here; remove “%c”"), *at);
  if (g_ascii_islower (*at) && g_ascii_isupper (at[strspn (at, "abcdefghijklmnopqrstuvwxyz")]))
    return refuse (self, at,
                   _ ("The prefix “%c” is not supported; write one of f b l r v s, or list the "
                      "leaps, as in (-2,1)(-1,2)"),
                   *at);

  return refuse (self, self->move,
                 _ ("This is no move; write capitals from W F D N A H C Z G K R B Q, or a leap "
                    "such as (-2,1)"));
}

static gboolean
read_letter (Parser *self)
{
  gsize n_directions = strspn (self->at, DIRECTIONS);
  char direction = n_directions > 0 ? *self->at : (char) 0;
  const Letter *letter = find_letter (self->at[n_directions]);
  int range;

  self->at += n_directions;
  if (letter == NULL)
    return refuse_letter (self);
  if (n_directions > 1)
    return refuse (self, self->move,
                   _ ("Programs differ on longer prefixes; write one direction before each "
                      "letter, as in fWlW, or list the leaps, as in (-2,1)(-1,2)"));
  if (n_directions > 0 && letter->n_shapes > 1)
    return refuse (self, self->move, _ ("Programs differ on “%c%c”; write “%c%c%c%c”"), direction,
                   letter->letter, direction, letter->range == 1 ? 'W' : 'R', direction,
                   letter->range == 1 ? 'F' : 'B');

  range = letter->range;
  self->at++;
  if (*self->at == letter->letter && range == 1)
    {
      if (letter->n_shapes > 1)
        return refuse (self, self->move, _ ("“K” cannot be doubled; write “Q”"));
      if (g_ascii_isdigit (self->at[1]))
        return refuse (self, self->move,
                       _ ("A doubled letter rides with no limit; write “%c%c” or “%c%c”"),
                       *self->at, *self->at, *self->at, self->at[1]);
      range = KS_NO_LIMIT;
      self->at++;
    }
  if (!read_range (self, &range))
    return FALSE;

  for (int i = 0; i < letter->n_shapes; i++)
    if (!add_shape (self, letter->shapes[i], direction, range))
      return FALSE;

  return TRUE;
}

/* Whether @offset is in the half turn that begins straight down. */
static gboolean
is_in_second_half (KsOffset offset)
{
  return offset.columns < 0 || (offset.columns == 0 && offset.rows > 0);
}

static int
compare_leaps (const void *first, const void *second)
{
  KsOffset a = ((const KsLeap *) first)->offset;
  KsOffset b = ((const KsLeap *) second)->offset;
  int half = is_in_second_half (a) - is_in_second_half (b);
  int turn = a.rows * b.columns - a.columns * b.rows;

  if (half != 0)
    return half;
  if (turn != 0)
    return turn;

  return ABS (b.rows) + ABS (b.columns) - ABS (a.rows) - ABS (a.columns);
}

int
ks_betza_parse (const char *text, KsLeap leaps[KS_MAX_MOVES], int *fault, GError **error)
{
  Parser parser = { .at = text, .leaps = leaps, .error = error };

  do
    {
      parser.move = parser.at;
      if (!(*parser.at == '(' ? read_one_leap (&parser) : read_letter (&parser)))
        {
          if (fault != NULL)
            *fault = (int) (parser.at - text);
          return 0;
        }
    }
  while (*parser.at != '\0');

  qsort (leaps, (gsize) parser.n_leaps, sizeof *leaps, compare_leaps);

  return parser.n_leaps;
}
