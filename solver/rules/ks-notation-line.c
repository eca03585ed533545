#include "solver/rules/ks-notation-line.h"

#include "solver/ks-error.h"

#include <glib/gi18n-lib.h>

#define MAX_SHOWN 40 /* characters */
#define MAX_NUMBER 100000

int
ks_token_get_shown_length (KsToken self)
{
  const char *end = self.start;

  for (int i = 0; i < MAX_SHOWN && end < self.start + self.length; i++)
    end = g_utf8_next_char (end);

  return (int) (end - self.start);
}

gboolean
ks_token_is (KsToken self, const char *word)
{
  return strncmp (self.start, word, (gsize) self.length) == 0 && word[self.length] == '\0';
}

char *
ks_token_dup (KsToken self)
{
  return g_strndup (self.start, (gsize) self.length);
}

int
ks_token_get_number (KsToken self)
{
  int number = 0;

  for (int i = 0; i < self.length; i++)
    {
      if (!g_ascii_isdigit (self.start[i]))
        return -1;
      number = MIN (number * 10 + g_ascii_digit_value (self.start[i]), MAX_NUMBER);
    }

  return self.length > 0 ? number : -1;
}

/* How many bytes must be added, dropped, changed or swapped with their neighbour, ignoring case.
 * Both lengths are at most MAX_SHOWN. */
static int
edit_distance (const char *a, int a_length, const char *b, int b_length)
{
  int edits[MAX_SHOWN + 1][MAX_SHOWN + 1] = { { 0 } };

  for (int i = 0; i <= a_length; i++)
    for (int j = 0; j <= b_length; j++)
      {
        int best = i + j;

        if (i > 0 && j > 0)
          {
            best = edits[i - 1][j - 1] + (g_ascii_tolower (a[i - 1]) != g_ascii_tolower (b[j - 1]));
            best = MIN (best, MIN (edits[i - 1][j], edits[i][j - 1]) + 1);
          }
        if (i > 1 && j > 1 && a[i - 1] == b[j - 2] && a[i - 2] == b[j - 1])
          best = MIN (best, edits[i - 2][j - 2] + 1);
        edits[i][j] = best;
      }

  return edits[a_length][b_length];
}

const char *
ks_token_find_nearest (KsToken self, const char *const *words)
{
  const char *nearest = NULL;
  int most = (self.length + 1) / 3;

  for (; *words != NULL && self.length <= MAX_SHOWN; words++)
    {
      gsize length = strlen (*words);
      int distance = length <= MAX_SHOWN
                         ? edit_distance (self.start, self.length, *words, (int) length)
                         : G_MAXINT;

      if (distance <= most)
        {
          nearest = *words;
          most = distance - 1;
        }
    }

  return nearest;
}

int
ks_token_find_piece (KsToken self, const KsDefinition *definition)
{
  for (int i = 0; i < definition->n_pieces; i++)
    if (ks_token_is (self, definition->pieces[i].name))
      return i;

  return -1;
}

int
ks_token_find_item (KsToken self, const KsDefinition *definition)
{
  for (int i = 0; i < definition->n_items; i++)
    if (ks_token_is (self, definition->items[i].name))
      return i;

  return -1;
}

static gboolean
is_blank (const char *at)
{
  return g_unichar_isspace (g_utf8_get_char (at));
}

char
ks_notation_line_peek (KsNotationLine *self)
{
  while (is_blank (self->at))
    self->at = g_utf8_next_char (self->at);

  return *self->at;
}

gboolean
ks_notation_line_take_mark (KsNotationLine *self, char mark)
{
  if (ks_notation_line_peek (self) != mark)
    return FALSE;

  self->at++;

  return TRUE;
}

static KsToken
take (KsNotationLine *self, gboolean has_parentheses)
{
  const char *start;
  gboolean is_inside = FALSE;

  ks_notation_line_peek (self);
  for (start = self->at; *self->at != '\0'; self->at = g_utf8_next_char (self->at))
    {
      if (is_blank (self->at) || *self->at == ':' || (*self->at == ',' && !is_inside))
        break;
      if (has_parentheses && (*self->at == '(' || *self->at == ')'))
        is_inside = *self->at == '(';
    }

  return (KsToken){ start, (int) (self->at - start) };
}

KsToken
ks_notation_line_take_word (KsNotationLine *self)
{
  return take (self, FALSE);
}

KsToken
ks_notation_line_take_moves (KsNotationLine *self)
{
  return take (self, TRUE);
}

/* Refuses @name, and is TRUE, if it looks like one of @names. */
static gboolean
suggest_name (const KsNotationLine *self, KsToken name, const char *const *names)
{
  const char *nearest = ks_token_find_nearest (name, names);

  if (nearest != NULL)
    ks_notation_line_refuse (self, name, _ ("“%.*s” is not declared; write “%s”"),
                             KS_TOKEN_ARGS (name), nearest);

  return nearest != NULL;
}

gboolean
ks_notation_line_take_piece (KsNotationLine *self, KsToken keyword, int *piece)
{
  KsToken name = ks_notation_line_take_word (self);
  const char *names[KS_MAX_FORMS + 1] = { NULL };

  if (name.length == 0)
    return ks_notation_line_refuse (self, keyword, _ ("Write the name of a piece after “%.*s”"),
                                    KS_TOKEN_ARGS (keyword));

  *piece = ks_token_find_piece (name, self->definition);
  if (*piece >= 0)
    return TRUE;

  for (int i = 0; i < self->definition->n_pieces; i++)
    names[i] = self->definition->pieces[i].name;
  if (!suggest_name (self, name, names))
    ks_notation_line_refuse (self, name,
                             _ ("This piece is not declared; add a line such as “piece %.*s: N”"),
                             KS_TOKEN_ARGS (name));

  return FALSE;
}

gboolean
ks_notation_line_take_item (KsNotationLine *self, KsToken keyword, int *item)
{
  KsToken name = ks_notation_line_take_word (self);
  const char *names[KS_MAX_ITEMS + 1] = { NULL };

  if (name.length == 0)
    return ks_notation_line_refuse (self, keyword, _ ("Write the name of an item after “%.*s”"),
                                    KS_TOKEN_ARGS (keyword));

  *item = ks_token_find_item (name, self->definition);
  if (*item >= 0)
    return TRUE;

  for (int i = 0; i < self->definition->n_items; i++)
    names[i] = self->definition->items[i].name;
  if (ks_token_get_number (name) >= 0)
    ks_notation_line_refuse (self, name, _ ("“%.*s” takes no count; write only the item’s name"),
                             KS_TOKEN_ARGS (keyword));
  else if (ks_token_is (keyword, "needs") && ks_token_is (name, "not"))
    ks_notation_line_refuse (self, name, _ ("“%.*s” is unknown; write “%s”"), KS_TOKEN_ARGS (name),
                             "no");
  else if (!suggest_name (self, name, names))
    ks_notation_line_refuse (self, name, _ ("This item is not declared; add the line “item %.*s”"),
                             KS_TOKEN_ARGS (name));

  return FALSE;
}

gboolean
ks_notation_line_refuse_word (const KsNotationLine *self, KsToken token, const char *const *words)
{
  const char *nearest = ks_token_find_nearest (token, words);
  g_autofree char *known = g_strjoinv (", ", (char **) words);

  if (token.length == 0)
    return ks_notation_line_refuse (self, token, _ ("A word is missing here; write one of: %s"),
                                    known);
  if (nearest != NULL)
    return ks_notation_line_refuse (self, token, _ ("“%.*s” is unknown; write “%s”"),
                                    KS_TOKEN_ARGS (token), nearest);

  return ks_notation_line_refuse (self, token, _ ("“%.*s” is unknown; write one of: %s"),
                                  KS_TOKEN_ARGS (token), known);
}

gboolean
ks_notation_line_refuse (const KsNotationLine *self, KsToken token, const char *format, ...)
{
  va_list args;

  va_start (args, format);
  g_propagate_error (self->error,
                     g_error_new_valist (KS_ERROR, KS_ERROR_INVALID_RULES, format, args));
  va_end (args);

  if (self->place != NULL)
    *self->place = (KsNotationPlace){ self->index, (int) (token.start - self->text), token.length };

  return FALSE;
}
