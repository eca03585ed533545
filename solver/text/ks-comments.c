#include "solver/text/ks-comments.h"

#include "solver/rules/ks-notation.h"

#include <glib/gi18n-lib.h>

#define MAX_LONE_TITLE 65536
#define OPEN_IN_PLAY "play"

typedef enum
{
  KEY_TITLE,
  KEY_AUTHOR,
  KEY_NOTES,
  KEY_RULES,
  KEY_PACK,
  KEY_OPEN, /* only with OPEN_IN_PLAY as its value */
  KEY_NONE, /* an unknown key, or a free comment */
} Key;

static const char *const key_names[KEY_NONE] = {
  "title", "author", "notes", "rules", "pack", "open"
};

struct KsComments
{
  KsPack *pack;
  KsDefinitions *definitions;
  GPtrArray *warnings;
  gboolean keeps_only_titles;
  gboolean in_opening;
  GString *opening_lines;

  /* Since the last board: */
  GString *values[KEY_NONE]; /* NULL for a key that did not occur */
  GString *free_lines;
  GString *all_lines; /* without prose and users' rules */
  GError *lone_title; /* the warning that is due unless a board follows */
};

static char *
quote (const char *value)
{
  GString *quoted = g_string_new ("\"");

  for (const char *at = value; *at != '\0'; at++)
    if (g_ascii_iscntrl (*at))
      g_string_append_printf (quoted, "\\%03o", (guint) *at);
    else
      {
        if (*at == '"' || *at == '\\')
          g_string_append_c (quoted, '\\');
        g_string_append_c (quoted, *at);
      }
  g_string_append_c (quoted, '"');

  return g_string_free (quoted, FALSE);
}

/* The value that quote() turns into exactly @text, or NULL. */
static char *
unquote (const char *text)
{
  g_autofree char *value = NULL;
  g_autofree char *again = NULL;

  if (text[0] != '"' || !g_str_has_suffix (text + 1, "\""))
    return NULL;

  value = g_strcompress (text + 1);
  if (*value != '\0')
    value[strlen (value) - 1] = '\0';
  again = quote (value);

  return g_str_equal (again, text) ? g_steal_pointer (&value) : NULL;
}

static gboolean
is_fragile (const char *value)
{
  if (*value == ' ' || g_str_has_suffix (value, " "))
    return TRUE;

  for (const char *at = value; *at != '\0'; at++)
    if (g_ascii_iscntrl (*at))
      return TRUE;

  return FALSE;
}

/* Whether @value would not read back as it is. Quotes count only around such a value, so those
 * that a person types around a title stay. */
static gboolean
needs_quotes (const char *value)
{
  g_autofree char *layer = g_strdup (value);

  while (layer != NULL && !is_fragile (layer))
    {
      g_autofree char *outer = layer;

      layer = unquote (outer);
    }

  return layer != NULL;
}

/* The key of @comment, which is a line without its '#'. */
static Key
parse_key (const char *comment, char **value)
{
  comment += strspn (comment, " \t");

  for (Key key = 0; key < KEY_NONE; key++)
    {
      gsize length = strlen (key_names[key]);
      g_autofree char *text = NULL;

      if (g_ascii_strncasecmp (comment, key_names[key], length) != 0 || comment[length] != ':')
        continue;

      text = g_strstrip (g_strdup (comment + length + 1));
      if (key == KEY_OPEN && g_ascii_strcasecmp (text, OPEN_IN_PLAY) != 0)
        break;

      *value = needs_quotes (text) ? unquote (text) : NULL;
      if (*value == NULL)
        *value = g_steal_pointer (&text);
      return key;
    }

  return KEY_NONE;
}

/* Whether only a no-break space, a full-width colon or the like keeps @comment from having a key.
 */
static gboolean
hides_key (const char *comment)
{
  return !g_str_is_ascii (comment) &&
         g_regex_match_simple (
             "^(?![ -9;-~\t]*+:)[\\h\\p{Cf}]*+(title|author|notes|rules|pack)[\\h\\p{Cf}]*+[:：]",
             comment, G_REGEX_CASELESS, 0);
}

KsComments *
ks_comments_new (KsPack *pack, KsDefinitions *definitions, GPtrArray *warnings)
{
  KsComments *self = g_new0 (KsComments, 1);

  self->pack = pack;
  self->definitions = definitions;
  self->warnings = warnings;
  self->in_opening = TRUE;
  self->opening_lines = g_string_new (NULL);
  self->free_lines = g_string_new (NULL);
  self->all_lines = g_string_new (NULL);

  return self;
}

static void
forget (KsComments *self)
{
  for (Key key = 0; key < KEY_NONE; key++)
    if (self->values[key] != NULL)
      g_string_free (g_steal_pointer (&self->values[key]), TRUE);
  g_string_truncate (self->free_lines, 0);
  g_string_truncate (self->all_lines, 0);
  g_clear_error (&self->lone_title);
}

void
ks_comments_free (KsComments *self)
{
  forget (self);
  g_string_free (self->opening_lines, TRUE);
  g_string_free (self->free_lines, TRUE);
  g_string_free (self->all_lines, TRUE);
  g_free (self);
}

void
ks_comments_keep_only_titles (KsComments *self)
{
  self->keeps_only_titles = TRUE;
}

static gboolean
wants (const KsComments *self, Key key)
{
  const GString *title = self->values[KEY_TITLE];

  return !self->keeps_only_titles ||
         (key == KEY_TITLE && (title == NULL || title->len < MAX_LONE_TITLE));
}

static char *
get_value (const KsComments *self, Key key)
{
  return self->values[key] != NULL ? self->values[key]->str : NULL;
}

static Key
find_key (const KsCursor *cursor)
{
  g_autofree char *comment = g_strndup (cursor->at, cursor->end - cursor->at);
  g_autofree char *value = NULL;

  return parse_key (comment, &value);
}

gboolean
ks_comments_names_rules (const KsCursor *cursor)
{
  return find_key (cursor) == KEY_RULES;
}

gboolean
ks_comments_end_definition (KsComments *self, const KsCursor *cursor, GError **error)
{
  return ks_definitions_end (
      self->definitions, cursor != NULL && find_key (cursor) == KEY_NONE ? cursor : NULL, error);
}

gboolean
ks_comments_add (KsComments *self, const KsCursor *cursor, GError **error)
{
  g_autofree char *comment = g_strndup (cursor->at, cursor->end - cursor->at);
  g_autofree char *value = NULL;
  Key key = parse_key (comment, &value);
  gboolean is_in_definition = ks_definitions_is_continued_by (self->definitions, cursor);
  GError *warning = NULL;

  if (is_in_definition
          ? !ks_definitions_add_line (self->definitions, cursor, error)
          : !ks_definitions_end (self->definitions, key == KEY_NONE ? cursor : NULL, error))
    return FALSE;
  if (key == KEY_RULES)
    ks_definitions_begin (self->definitions, value, cursor);
  /* Below the name of built-in rules, a definition's lines are free comments. */
  if ((is_in_definition || key == KEY_RULES) &&
      ks_definitions_expects_user_board (self->definitions))
    return TRUE;

  if (key == KEY_TITLE)
    ks_cursor_refuse (cursor, cursor->column, &self->lone_title,
                      _ ("No board follows this title; move it above its board"));
  if (key == KEY_NONE && hides_key (comment))
    ks_cursor_refuse (cursor, cursor->column, &warning,
                      _ ("A no-break space or a full-width character makes this a plain comment; "
                         "retype the spaces and the colon"));
  ks_text_warn (self->warnings, &warning);

  if (wants (self, KEY_NONE))
    g_string_append_printf (self->all_lines, "#%s\n", comment);
  if (key == KEY_RULES || !wants (self, key))
    return TRUE;

  if (key == KEY_OPEN && self->in_opening)
    self->pack->opens_in_play = TRUE;
  else if (key == KEY_NONE || key == KEY_OPEN ||
           (key == KEY_PACK && (!self->in_opening || self->pack->title != NULL)))
    g_string_append_printf (self->free_lines, "#%s\n", comment);
  else if (self->values[key] == NULL)
    self->values[key] = g_string_new (value);
  else
    g_string_append_printf (self->values[key], "\n%s", value);

  return TRUE;
}

void
ks_comments_add_prose (KsComments *self, const KsCursor *cursor)
{
  g_autofree char *prose = NULL;
  g_autofree char *value = NULL;

  if (cursor->at == NULL || !wants (self, KEY_NONE))
    return;

  prose = g_strndup (cursor->at, cursor->end - cursor->at);

  /* A second '#' keeps prose that looks like a key from reading back as one. */
  g_string_append_printf (self->free_lines, "%s %s\n",
                          parse_key (prose, &value) == KEY_NONE && !hides_key (prose) ? "#" : "##",
                          prose);
}

static void
give_pack_title (KsComments *self)
{
  g_autoptr (GString) title = g_steal_pointer (&self->values[KEY_PACK]);

  if (title != NULL && title->len > 0)
    self->pack->title = g_strdup (title->str);
}

void
ks_comments_add_blank (KsComments *self)
{
  if (!self->in_opening)
    return;

  give_pack_title (self);
  if (ks_definitions_has_name (self->definitions) || self->values[KEY_TITLE] != NULL ||
      self->values[KEY_AUTHOR] != NULL || self->values[KEY_NOTES] != NULL)
    return;

  g_string_append (self->opening_lines, self->free_lines->str);
  forget (self);
}

static char *
copy_lines (const GString *lines)
{
  return lines->len > 0 ? g_strdup (lines->str) : NULL;
}

KsEntry *
ks_comments_take_entry (KsComments *self, const KsBoard *board)
{
  KsEntry *entry = ks_entry_with_board (&(KsEntry){ .title = get_value (self, KEY_TITLE),
                                                    .author = get_value (self, KEY_AUTHOR),
                                                    .notes = get_value (self, KEY_NOTES),
                                                    .comments = self->free_lines->str },
                                        board);

  if (self->in_opening)
    {
      give_pack_title (self);
      self->pack->opening_comments = copy_lines (self->opening_lines);
      self->in_opening = FALSE;
    }
  forget (self);
  ks_definitions_pass_board (self->definitions);

  return entry;
}

static void
write_value (GString *text, Key key, const char *value)
{
  g_autofree char *valid = NULL;
  g_auto (GStrv) lines = NULL;

  if (value == NULL)
    return;

  valid = g_utf8_make_valid (value, -1);
  lines = g_strsplit (valid, "\n", -1);
  for (char **line = lines; *line != NULL; line++)
    {
      g_autofree char *quoted = needs_quotes (*line) ? quote (*line) : NULL;

      g_string_append_printf (text, "# %s:%s%s\n", key_names[key], **line != '\0' ? " " : "",
                              quoted != NULL ? quoted : *line);
    }
}

static void
write_user_rules (GString *text, const KsRules *rules, gboolean with_definition)
{
  /* A text cannot give that name to other rules, though a caller can. */
  g_autofree char *name =
      g_strconcat (rules->id, ks_definitions_find_built_in (rules->id) != NULL ? " 2" : NULL, NULL);
  g_autofree char *notation =
      with_definition ? ks_notation_write (rules->definition) : g_strdup ("");
  g_auto (GStrv) lines = g_strsplit (notation, "\n", -1);

  write_value (text, KEY_RULES, name);
  for (char **line = lines; *line != NULL && **line != '\0'; line++)
    g_string_append_printf (text, "#   %s\n", *line);
}

void
ks_comments_end (KsComments *self)
{
  g_autoptr (GPtrArray) unused = ks_definitions_list_unused (self->definitions);

  ks_definitions_end (self->definitions, NULL, NULL); /* Only that of built-in rules can be left. */
  for (guint i = 0; i < unused->len && wants (self, KEY_NONE); i++)
    write_user_rules (self->all_lines, unused->pdata[i], TRUE);
  self->pack->closing_comments = copy_lines (self->all_lines);
  ks_text_warn (self->warnings, &self->lone_title);
}

/* One file's closing comments come above a board when files are joined. A second '#' keeps a
 * "rules" line among them from applying to it. */
static void
write_free_comments (GString *text, const char *comments)
{
  for (const char *line = comments ?: ""; *line != '\0';)
    {
      const char *end = line + strcspn (line, "\n");

      if (*line == '#' && ks_comments_names_rules (&(KsCursor){ .at = line + 1, .end = end }))
        g_string_append_c (text, '#');
      end += *end == '\n';
      g_string_append_len (text, line, end - line);
      line = end;
    }
}

static gboolean
has_key (const char *comments, Key key)
{
  g_auto (GStrv) lines = g_strsplit (comments, "\n", -1);

  for (char **line = lines; *line != NULL; line++)
    {
      g_autofree char *value = NULL;

      if (**line == '#' && parse_key (*line + 1, &value) == key)
        return TRUE;
    }

  return FALSE;
}

void
ks_comments_write_opening (GString *text, const KsPack *pack)
{
  write_value (text, KEY_PACK, pack->title);
  write_value (text, KEY_OPEN, pack->opens_in_play ? OPEN_IN_PLAY : NULL);
  if (pack->opening_comments == NULL)
    return;

  /* Without a blank line, such a comment would read back as more of the title. */
  if (has_key (pack->opening_comments, KEY_PACK))
    g_string_append_c (text, '\n');
  write_free_comments (text, pack->opening_comments);
}

static gboolean
could_spell (const KsRules *rules, const KsBoard *board)
{
  for (int tile = 0; tile < board->rules->n_tiles; tile++)
    {
      KsTile theirs;

      if (!ks_rules_find_tile (rules, board->rules->tiles[tile].letter, &theirs) &&
          ks_board_contains (board, (KsTile) tile))
        return FALSE;
    }

  return TRUE;
}

static gboolean
letters_tell_puzzle (const KsBoard *board)
{
  for (int i = 0; i < ks_rules_count (); i++)
    if (ks_rules_get (i) != board->rules && could_spell (ks_rules_get (i), board))
      return FALSE;

  return TRUE;
}

void
ks_comments_write_entry (GString *text, const KsEntry *entry, GHashTable *defined)
{
  const KsRules *rules = entry->board->rules;

  write_value (text, KEY_TITLE, entry->title);
  write_value (text, KEY_AUTHOR, entry->author);
  write_value (text, KEY_NOTES, entry->notes);
  if (rules->is_built_in && !letters_tell_puzzle (entry->board))
    write_value (text, KEY_RULES, rules->id);
  write_free_comments (text, entry->comments);
  if (rules->is_built_in)
    return;

  /* They come last, so that no free comment can be taken for a line of their definition. */
  write_user_rules (text, rules, g_hash_table_lookup (defined, rules->id) != rules);
  g_hash_table_replace (defined, (char *) rules->id, (KsRules *) rules);
}
