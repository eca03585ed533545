#include "tests/support/ks-naive-notation.h"

#include <stdlib.h>

#define REACH 7
#define NO_LIMIT 9999

typedef struct
{
  KsNaiveRules *rules;
  GPtrArray *pieces; /* their names */
  GPtrArray *items;
} Reader;

static int
number_of (GPtrArray *names, const char *name)
{
  guint index;

  g_assert_true (g_ptr_array_find_with_equal_func (names, name, g_str_equal, &index));
  return (int) index;
}

static int
to_int (const char *text)
{
  return (int) strtol (text, NULL, 10);
}

/* The parts of @text between @separators, with no empty ones. */
static GStrv
split (const char *text, const char *separators)
{
  g_auto (GStrv) parts = g_strsplit_set (text, separators, -1);
  g_autoptr (GStrvBuilder) kept = g_strv_builder_new ();

  for (int i = 0; parts[i] != NULL; i++)
    if (*g_strstrip (parts[i]) != '\0')
      g_strv_builder_add (kept, parts[i]);

  return g_strv_builder_end (kept);
}

static gboolean
letter_has_leap (char letter, int rows, int columns)
{
  static const char *const atoms[] = { "WFDNAHCZG", "KK", "QQ", "RB" };
  static const int sides[][2] = { { 0, 1 }, { 1, 1 }, { 0, 2 }, { 1, 2 }, { 2, 2 },
                                  { 0, 3 }, { 1, 3 }, { 2, 3 }, { 3, 3 } };

  for (gsize i = 0; i < G_N_ELEMENTS (atoms); i++)
    for (int atom = 0; atoms[i][atom] != '\0'; atom++)
      if (atoms[i][atom] == letter && sides[atom][0] == MIN (ABS (rows), ABS (columns)) &&
          sides[atom][1] == MAX (ABS (rows), ABS (columns)))
        return TRUE;

  return FALSE;
}

static gboolean
prefix_has_leap (char prefix, int rows, int columns)
{
  switch (prefix)
    {
    case 'f':
      return -rows >= ABS (columns);
    case 'b':
      return rows >= ABS (columns);
    case 'l':
      return -columns >= ABS (rows);
    case 'r':
      return columns >= ABS (rows);
    case 'v':
      return ABS (rows) >= ABS (columns);
    case 's':
      return ABS (columns) >= ABS (rows);
    default:
      return TRUE;
    }
}

static int
read_range (const char **text, int otherwise)
{
  int digit = g_ascii_digit_value (**text);

  if (digit < 0)
    return otherwise;

  ++*text;
  return digit == 0 ? NO_LIMIT : digit;
}

static void
read_single_leap (const char **text, GArray *leaps)
{
  KsNaiveLeap leap = { to_int (*text + 1), to_int (strchr (*text, ',') + 1), 1 };

  *text = strchr (*text, ')') + 1;
  leap.range = read_range (text, 1);
  g_array_append_val (leaps, leap);
}

static void
read_letter (const char **text, GArray *leaps)
{
  char prefix = g_ascii_islower (**text) ? *(*text)++ : '\0';
  char letter = *(*text)++;
  gboolean is_doubled = **text == letter;
  int range;

  *text += is_doubled;
  range = read_range (text, is_doubled || strchr ("RBQ", letter) != NULL ? NO_LIMIT : 1);
  for (int rows = -REACH; rows <= REACH; rows++)
    for (int columns = -REACH; columns <= REACH; columns++)
      if (letter_has_leap (letter, rows, columns) && prefix_has_leap (prefix, rows, columns))
        g_array_append_vals (leaps, &(KsNaiveLeap){ rows, columns, range }, 1);
}

static int
longest_first (gconstpointer first, gconstpointer second)
{
  const KsNaiveLeap *a = first;
  const KsNaiveLeap *b = second;

  return ABS (b->rows) + ABS (b->columns) - ABS (a->rows) - ABS (a->columns);
}

static gboolean
is_look (const char *word)
{
  return g_strv_contains ((const char *[]){ "looks", "colour", "color", NULL }, word);
}

static void
read_group (const Reader *self, int form, const char *text)
{
  g_auto (GStrv) words = split (text, " ");
  KsNaiveGroup group = { form, g_array_new (FALSE, FALSE, sizeof (KsNaiveLeap)), KS_NAIVE_NONE,
                         KS_NAIVE_NONE };

  for (const char *moves = words[0]; *moves != '\0';)
    if (*moves == '(')
      read_single_leap (&moves, group.leaps);
    else
      read_letter (&moves, group.leaps);
  g_array_sort (group.leaps, longest_first);

  for (int i = 1; words[i] != NULL; i += 2)
    if (g_str_equal (words[i], "spends"))
      group.spends = number_of (self->items, words[i + 1]);
    else if (!is_look (words[i]))
      group.becomes = number_of (self->pieces, words[i + 1]);

  g_array_append_val (self->rules->groups, group);
}

static void
read_piece (const Reader *self, const char *name, const char *text)
{
  g_autofree char *marked = g_strdup (text);
  g_auto (GStrv) groups = NULL;
  gboolean is_in_leap = FALSE;

  for (char *at = marked; *at != '\0'; at++)
    if (*at == '(' || *at == ')')
      is_in_leap = *at == '(';
    else if (*at == ',' && !is_in_leap)
      *at = ';';

  groups = split (marked, ";");
  for (int i = 0; groups[i] != NULL; i++)
    if (!g_str_has_prefix (groups[i], "looks "))
      read_group (self, number_of (self->pieces, name), groups[i]);
}

static void
add_effect (KsNaiveTile *tile, KsNaiveVerb verb, int object)
{
  tile->effects[tile->n_effects++] = (KsNaiveEffect){ verb, object };
}

static void
read_special_word (const Reader *self, KsNaiveTile *tile, char **words)
{
  const char *word = words[0];

  tile->is_special = TRUE;
  if (g_str_equal (word, "only"))
    {
      guint forms = 0;

      for (int i = 1; words[i] != NULL; i++)
        forms |= 1U << number_of (self->pieces, words[i]);
      tile->barred_forms |= ~forms;
    }
  else if (g_str_equal (word, "needs") && words[2] != NULL)
    tile->barred_items |= 1U << number_of (self->items, words[2]);
  else if (g_str_equal (word, "needs"))
    tile->needed_items |= 1U << number_of (self->items, words[1]);
  else if (g_str_equal (word, "spends"))
    {
      tile->needed_items |= 1U << number_of (self->items, words[1]);
      add_effect (tile, KS_NAIVE_SPENDS, number_of (self->items, words[1]));
    }
  else if (g_str_equal (word, "gives"))
    add_effect (tile, KS_NAIVE_GIVES, number_of (self->items, words[1]));
  else if (g_str_equal (word, "toggles"))
    add_effect (tile, KS_NAIVE_TOGGLES, number_of (self->items, words[1]));
  else if (g_str_equal (word, "becomes"))
    add_effect (tile, KS_NAIVE_BECOMES, number_of (self->pieces, words[1]));
  else if (g_str_equal (word, "swaps"))
    add_effect (tile, KS_NAIVE_SWAPS, 0);
  else if (g_str_equal (word, "costs"))
    tile->extra_cost = to_int (words[1]) - 1;
  else if (g_str_equal (word, "star"))
    tile->is_star = TRUE;
  else if (g_str_equal (word, "portal"))
    tile->is_portal = TRUE;
  else if (g_str_equal (word, "ice"))
    tile->is_ice = TRUE;
  else
    g_error ("Unknown word %s", word);
}

static void
read_tile (const Reader *self, char letter, const char *text)
{
  KsNaiveRules *rules = self->rules;
  KsNaiveTile *tile = &rules->tiles[(guchar) letter];
  g_auto (GStrv) phrases = split (text, ",");

  for (int i = 0; phrases[i] != NULL; i++)
    {
      g_auto (GStrv) words = split (phrases[i], " ");

      if (g_str_equal (words[0], "start"))
        rules->start = letter;
      else if (g_str_equal (words[0], "goal"))
        rules->goal = letter;
      else if (g_str_equal (words[0], "wall"))
        tile->is_wall = TRUE;
      else if (g_str_equal (words[0], "hole"))
        tile->is_hole = TRUE;
      else if (!g_str_equal (words[0], "plain") && !is_look (words[0]))
        read_special_word (self, tile, words);
    }

  rules->letters[strlen (rules->letters)] = letter;
  if (rules->eraser == '\0' && letter != rules->start && letter != rules->goal)
    rules->eraser = letter;
}

/* A name may be used above the line that declares it. */
static void
read_names (const Reader *self, const char *line)
{
  g_auto (GStrv) words = split (line, " :");
  KsNaiveRules *rules = self->rules;

  if (g_str_equal (words[0], "piece"))
    {
      g_ptr_array_add (self->pieces, g_strdup (words[1]));
      rules->n_forms++;
    }
  else if (g_str_equal (words[0], "item"))
    {
      g_ptr_array_add (self->items, g_strdup (words[1]));
      rules->at_start[rules->n_items] = words[2] != NULL ? to_int (words[2]) : 0;
      rules->most[rules->n_items++] = words[2] != NULL ? to_int (words[4]) : 1;
    }
}

static void
clear_group (gpointer group)
{
  g_array_unref (((KsNaiveGroup *) group)->leaps);
}

KsNaiveRules *
ks_naive_rules_new (const char *definition)
{
  g_auto (GStrv) lines = split (definition, "\n");
  g_autoptr (GPtrArray) pieces = g_ptr_array_new_with_free_func (g_free);
  g_autoptr (GPtrArray) items = g_ptr_array_new_with_free_func (g_free);
  const Reader reader = { g_new0 (KsNaiveRules, 1), pieces, items };

  reader.rules->groups = g_array_new (FALSE, FALSE, sizeof (KsNaiveGroup));
  g_array_set_clear_func (reader.rules->groups, clear_group);
  for (int i = 0; lines[i] != NULL; i++)
    read_names (&reader, lines[i]);

  for (int i = 0; lines[i] != NULL; i++)
    {
      g_auto (GStrv) words = split (lines[i], " :");

      if (g_str_equal (words[0], "piece"))
        read_piece (&reader, words[1], strchr (lines[i], ':') + 1);
      else if (g_str_equal (words[0], "tile"))
        read_tile (&reader, words[1][0], strchr (lines[i], ':') + 1);
    }

  return reader.rules;
}

void
ks_naive_rules_free (KsNaiveRules *self)
{
  g_array_unref (self->groups);
  g_free (self);
}
