#include "solver/text/ks-definitions.h"

#include "solver/rules/ks-notation-line.h"
#include "solver/rules/ks-shipped-rules.h"

#include <glib/gi18n-lib.h>

#define MIN_LINES 4   /* a piece and three tiles */
#define MAX_LINES 100 /* far more than a valid definition has */
#define MAX_NAMES_SHOWN 8

struct KsDefinitions
{
  const KsRules *outside;
  GPtrArray *warnings;
  GHashTable *by_name; /* the latest rules with each */
  GPtrArray *defined;  /* each once, in the order of the text */
  GHashTable *is_used; /* for each of those, whether a board has had them */
  const KsRules *last_used;

  gboolean has_name;
  const KsRules *named;         /* NULL until a user's definition ends */
  gboolean watches_stray_lines; /* from there to the next board, name or warning */

  /* Of the definition that has begun: */
  char *name;
  KsCursor *heading; /* NULL if none has */
  GPtrArray *lines;  /* of KsCursor */
  guint64 spacing;   /* from a heading to its first line, which is over 1 in double-spaced text */
};

KsDefinitions *
ks_definitions_new (const KsRules *outside, GPtrArray *warnings)
{
  KsDefinitions *self = g_new0 (KsDefinitions, 1);

  self->warnings = warnings;
  self->by_name = g_hash_table_new (g_str_hash, g_str_equal);
  self->defined = g_ptr_array_new ();
  self->is_used = g_hash_table_new (NULL, NULL);
  self->lines = g_ptr_array_new_with_free_func (g_free);
  if (outside != NULL && !outside->is_built_in)
    {
      self->outside = outside;
      g_hash_table_insert (self->by_name, (char *) outside->id, (KsRules *) outside);
    }

  return self;
}

void
ks_definitions_free (KsDefinitions *self)
{
  g_hash_table_unref (self->by_name);
  g_ptr_array_unref (self->defined);
  g_hash_table_unref (self->is_used);
  g_ptr_array_unref (self->lines);
  g_free (self->name);
  g_free (self->heading);
  g_free (self);
}

const KsRules *
ks_definitions_find_built_in (const char *name)
{
  g_autofree char *id = g_ascii_strdown (name, -1);

  return ks_rules_find (id);
}

void
ks_definitions_begin (KsDefinitions *self, const char *name, const KsCursor *comment)
{
  g_assert (self->heading == NULL);

  self->has_name = TRUE;
  self->watches_stray_lines = FALSE;
  self->named = ks_definitions_find_built_in (name);
  self->name = g_strdup (name);
  self->heading = ks_cursor_dup (comment);
}

static const KsCursor *
get_last_line (const KsDefinitions *self)
{
  return self->lines->len > 0 ? self->lines->pdata[self->lines->len - 1] : self->heading;
}

static KsDefinition *
parse (const KsDefinitions *self, KsNotationPlace *place, GError **error)
{
  const char *texts[MAX_LINES + 1] = { NULL };

  for (guint i = 0; i < self->lines->len; i++)
    texts[i] = ((const KsCursor *) self->lines->pdata[i])->at;

  return ks_notation_parse (self->name, texts, place, error);
}

static gboolean
is_whole (const KsDefinitions *self)
{
  g_autoptr (KsDefinition) definition = NULL;

  if (self->lines->len == 0)
    return g_hash_table_contains (self->by_name, self->name);

  definition = parse (self, NULL, NULL);
  return definition != NULL;
}

gboolean
ks_definitions_is_continued_by (const KsDefinitions *self, const KsCursor *comment)
{
  g_autofree char *text = NULL;
  guint64 gap;

  if (self->heading == NULL)
    return FALSE;

  gap = comment->line - get_last_line (self)->line;
  text = g_strndup (comment->at, comment->end - comment->at);

  /* A blank line ends a definition, unless the text is double-spaced or that would be an error. */
  return ks_notation_is_line (text) &&
         (gap == 1 || (self->named == NULL && (gap == self->spacing || !is_whole (self))));
}

gboolean
ks_definitions_add_line (KsDefinitions *self, const KsCursor *comment, GError **error)
{
  if (self->lines->len == 0)
    self->spacing = comment->line - self->heading->line;
  g_ptr_array_add (self->lines, ks_cursor_dup (comment));

  return self->lines->len < MAX_LINES || ks_definitions_end (self, NULL, error);
}

static KsToken
get_name_token (const KsRules *rules)
{
  return (KsToken){ rules->id, (int) strlen (rules->id) };
}

/* Case matters, as in the names that a text defines. Otherwise a slip in one of those could give a
 * board the shipped rules. */
static const KsRules *
find_shipped (const char *name)
{
  const KsRules *rules = ks_shipped_rules_find (name);

  return rules != NULL && g_str_equal (rules->id, name) ? rules : NULL;
}

static void
refuse_name (const KsDefinitions *self, GError **error)
{
  g_autofree char *shipped = ks_shipped_rules_list_ids ();
  g_autoptr (GString) known = g_string_new (shipped);

  if (self->outside != NULL && find_shipped (self->outside->id) == NULL)
    g_string_append_printf (known, ", %.*s", KS_TOKEN_ARGS (get_name_token (self->outside)));
  for (guint i = 0; i < MIN (self->defined->len, MAX_NAMES_SHOWN); i++)
    {
      const KsRules *rules = self->defined->pdata[i];

      if (rules != self->outside && rules == g_hash_table_lookup (self->by_name, rules->id) &&
          find_shipped (rules->id) == NULL)
        g_string_append_printf (known, ", %.*s", KS_TOKEN_ARGS (get_name_token (rules)));
    }

  ks_cursor_refuse (self->heading, self->heading->column, error,
                    _ ("These rules are unknown; define them directly below with “piece” and "
                       "“tile” lines, or write one of: %s"),
                    known->str);
}

static const char *const keywords[] = { "piece", "item", "tile", NULL };

/* Refuses @comment, and is TRUE, if only a misspelt first word keeps it out of the definition. */
static gboolean
refuse_misspelling (const KsCursor *comment, GError **error)
{
  g_autofree char *text = g_strndup (comment->at, comment->end - comment->at);
  KsToken word = ks_notation_line_take_word (&(KsNotationLine){ .text = text, .at = text });
  const char *nearest = ks_token_find_nearest (word, keywords);

  if (nearest == NULL || ks_token_is (word, nearest))
    return FALSE;

  ks_cursor_refuse (comment, comment->column + g_utf8_pointer_to_offset (text, word.start), error,
                    _ ("“%.*s” is unknown; write “%s”"), KS_TOKEN_ARGS (word), nearest);
  return TRUE;
}

static void
refuse_definition (const KsDefinitions *self, KsNotationPlace place, const GError *cause,
                   const KsCursor *comment, GError **error)
{
  const KsCursor *line = place.line >= 0 ? self->lines->pdata[place.line] : self->heading;
  guint64 column =
      line->column + (place.line >= 0 ? g_utf8_strlen (line->at, place.offset) : (glong) 0);

  if (place.line < 0 && comment != NULL && refuse_misspelling (comment, error))
    return;

  if (g_hash_table_contains (self->by_name, self->name) &&
      (place.line < 0 || self->lines->len < MIN_LINES))
    ks_cursor_refuse (self->heading, self->heading->column, error,
                      _ ("These rules are defined already, and the lines below cannot add to "
                         "them; write the whole definition again, or only the name"));
  else if (place.line < 0 && comment != NULL)
    ks_cursor_refuse (line, column, error,
                      /* Translators: %s says what the definition lacks. */
                      _ ("The comment in line %u ends this definition. %s"), (guint) comment->line,
                      cause->message);
  else
    ks_cursor_refuse (line, column, error, "%s", cause->message);
}

static const KsRules *
define (KsDefinitions *self, const KsCursor *comment, GError **error)
{
  g_autoptr (GError) cause = NULL;
  KsNotationPlace place;
  g_autoptr (KsDefinition) definition = parse (self, &place, &cause);
  KsRules *rules;

  if (definition == NULL)
    {
      refuse_definition (self, place, cause, comment, error);
      return NULL;
    }

  rules = (KsRules *) ks_rules_intern (definition, &cause);
  if (rules == NULL)
    {
      ks_cursor_refuse (self->heading, self->heading->column, error, "%s", cause->message);
      return NULL;
    }

  g_hash_table_replace (self->by_name, (char *) rules->id, rules);
  if (!g_hash_table_contains (self->is_used, rules))
    {
      g_hash_table_insert (self->is_used, rules, GINT_TO_POINTER (FALSE));
      g_ptr_array_add (self->defined, rules);
    }

  return rules;
}

static const KsRules *
look_up (const KsDefinitions *self, const KsCursor *comment, GError **error)
{
  const KsRules *rules =
      g_hash_table_lookup (self->by_name, self->name) ?: find_shipped (self->name);

  if (rules == NULL && (comment == NULL || !refuse_misspelling (comment, error)))
    refuse_name (self, error);

  return rules;
}

/* Stored packs may have such comments, so this is no error. */
static void
warn_of_redefinition (const KsDefinitions *self)
{
  GError *warning = NULL;

  if (self->lines->len > 0 && is_whole (self))
    ks_cursor_refuse (self->heading, self->heading->column, &warning,
                      _ ("“%s” cannot be redefined, so each line below is a plain comment; give "
                         "these rules another name"),
                      self->named->id);
  ks_text_warn (self->warnings, &warning);
}

gboolean
ks_definitions_end (KsDefinitions *self, const KsCursor *comment, GError **error)
{
  if (self->heading == NULL)
    return TRUE;

  if (self->named != NULL)
    warn_of_redefinition (self);
  else if (self->lines->len > 0)
    self->named = define (self, comment, error);
  else
    self->named = look_up (self, comment, error);

  self->watches_stray_lines = self->named != NULL && !self->named->is_built_in;
  g_clear_pointer (&self->name, g_free);
  g_clear_pointer (&self->heading, g_free);
  g_ptr_array_set_size (self->lines, 0);

  return self->named != NULL;
}

/* Stricter than ks_notation_is_line() about all but the first word, so that “piece of cake” and
 * “tile ideas: none” pass for the remarks that they are. */
static gboolean
looks_like_line (const KsCursor *comment)
{
  static const char *const shapes[] = { "^\\s+\\S+\\s*:", "^\\s+[^\\s:]+\\s*(:\\s*\\d.*)?$",
                                        "^\\s+\\S(\\s[^:]*)?:" };
  g_autofree char *text = g_strndup (comment->at, comment->end - comment->at);
  KsNotationLine line = { .text = text, .at = text };
  const char *nearest = ks_token_find_nearest (ks_notation_line_take_word (&line), keywords);

  for (gsize i = 0; i < G_N_ELEMENTS (shapes); i++)
    if (nearest == keywords[i])
      return g_regex_match_simple (shapes[i], line.at, 0, 0);

  return FALSE;
}

void
ks_definitions_warn_of_stray_line (KsDefinitions *self, const KsCursor *comment)
{
  GError *warning = NULL;

  if (!self->watches_stray_lines || !looks_like_line (comment))
    return;

  if (!refuse_misspelling (comment, &warning))
    ks_cursor_refuse (comment, comment->column, &warning,
                      _ ("Leave no blank line or other comment between the lines of a definition"));
  /* Translators: it goes before what to do about it. */
  g_prefix_error_literal (&warning, _ ("The rules end above this line. "));
  ks_text_warn (self->warnings, &warning);
  self->watches_stray_lines = FALSE;
}

gboolean
ks_definitions_has_name (const KsDefinitions *self)
{
  return self->has_name;
}

gboolean
ks_definitions_expects_user_board (const KsDefinitions *self)
{
  return self->has_name ? self->named == NULL || !self->named->is_built_in : self->outside != NULL;
}

const KsRules *
ks_definitions_get_rules (const KsDefinitions *self)
{
  return self->has_name ? self->named : self->outside;
}

void
ks_definitions_pass_board (KsDefinitions *self)
{
  ks_definitions_end (self, NULL, NULL); /* Only that of built-in rules can be left. */
  if (ks_definitions_expects_user_board (self))
    {
      self->last_used = ks_definitions_get_rules (self);
      g_hash_table_insert (self->is_used, (KsRules *) self->last_used, GINT_TO_POINTER (TRUE));
    }
  self->has_name = FALSE;
  self->watches_stray_lines = FALSE;
  self->named = NULL;
}

GPtrArray *
ks_definitions_list_unused (const KsDefinitions *self)
{
  GPtrArray *unused = g_ptr_array_new ();

  for (guint i = 0; i < self->defined->len; i++)
    if (g_hash_table_lookup (self->is_used, self->defined->pdata[i]) == NULL)
      g_ptr_array_add (unused, self->defined->pdata[i]);

  return unused;
}

const KsRules *
ks_definitions_get_first (const KsDefinitions *self)
{
  return self->defined->len > 0 ? self->defined->pdata[0] : NULL;
}

void
ks_definitions_suggest_name (const KsDefinitions *self, GError *error)
{
  g_autofree char *cause = NULL;

  if (self->has_name || self->outside != NULL || self->last_used == NULL ||
      error->domain != KS_TEXT_ERROR)
    return;

  cause = error->message;
  /* Translators: %s is why a board was refused, with no full stop. */
  error->message = g_strdup_printf (_ ("%s. For an earlier board’s rules, write “# rules: %.*s” "
                                       "above this one too"),
                                    cause, KS_TOKEN_ARGS (get_name_token (self->last_used)));
}
