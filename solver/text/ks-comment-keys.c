#include "solver/text/ks-comment-keys.h"

static const char *const key_names[KS_KEY_NONE] = { "title", "author", "notes",
                                                    "rules", "pack",   "open" };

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

KsKey
ks_comment_parse_key (const char *comment, char **value)
{
  comment += strspn (comment, " \t");

  for (KsKey key = 0; key < KS_KEY_NONE; key++)
    {
      gsize length = strlen (key_names[key]);
      g_autofree char *text = NULL;

      if (g_ascii_strncasecmp (comment, key_names[key], length) != 0 || comment[length] != ':')
        continue;

      text = g_strstrip (g_strdup (comment + length + 1));
      if (key == KS_KEY_OPEN && g_ascii_strcasecmp (text, KS_OPEN_IN_PLAY) != 0)
        break;

      *value = needs_quotes (text) ? unquote (text) : NULL;
      if (*value == NULL)
        *value = g_steal_pointer (&text);
      return key;
    }

  return KS_KEY_NONE;
}

gboolean
ks_comment_hides_key (const char *comment)
{
  return !g_str_is_ascii (comment) &&
         g_regex_match_simple (
             "^(?![ -9;-~\t]*+:)[\\h\\p{Cf}]*+(title|author|notes|rules|pack)[\\h\\p{Cf}]*+[:：]",
             comment, G_REGEX_CASELESS, 0);
}

KsKey
ks_comment_find_key (const KsCursor *cursor)
{
  g_autofree char *comment = g_strndup (cursor->at, cursor->end - cursor->at);
  g_autofree char *value = NULL;

  return ks_comment_parse_key (comment, &value);
}

void
ks_comment_write_value (GString *text, KsKey key, const char *value)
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
