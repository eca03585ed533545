#include "ui/model/rules/ks-rules-text.h"

#include "solver/rules/ks-notation.h"
#include "ui/model/rules/ks-definition-edit.h"

#define NAME_KEY "rules:"

/* Those of a GtkTextBuffer, so that both count lines alike. */
#define LINE_BREAK "\r\n|[\r\n\u2029]"

char *
ks_rules_text_write (const KsDefinition *definition)
{
  g_autofree char *lines = ks_notation_write (definition);

  return g_strconcat (NAME_KEY " ", definition->name, "\n", lines, NULL);
}

static const char *
skip_blanks (const char *at)
{
  while (g_unichar_isspace (g_utf8_get_char (at)) || g_utf8_get_char (at) == 0xfeff)
    at = g_utf8_next_char (at);

  return at;
}

static const char *
skip_margin (const char *line)
{
  line = skip_blanks (line);

  return skip_blanks (line + (*line == '#'));
}

/* Of @length bytes at @at, which points into one of the @lines. */
static KsRulesTextPlace
find_place (char **lines, int line, const char *at, int length)
{
  return (KsRulesTextPlace){ line, (int) g_utf8_pointer_to_offset (lines[line], at),
                             (int) g_utf8_strlen (at, length) };
}

KsDefinition *
ks_rules_text_parse (const char *text, const char *name, KsRulesTextPlace *place, GError **error)
{
  g_auto (GStrv) lines = g_regex_split_simple (LINE_BREAK, text, 0, 0);
  g_autofree const char **contents = g_new0 (const char *, g_strv_length (lines) + 1);
  g_autofree int *numbers = g_new (int, g_strv_length (lines) + 1);
  g_autoptr (KsDefinition) definition = NULL;
  KsNotationPlace fault = { .line = -1 };
  gboolean has_name = FALSE;
  int count = 0;

  *place = (KsRulesTextPlace){ .line = -1 };
  for (int i = 0; lines[i] != NULL; i++)
    {
      const char *content = skip_margin (g_strchomp (lines[i]));

      if (!has_name && g_ascii_strncasecmp (content, NAME_KEY, strlen (NAME_KEY)) == 0)
        {
          has_name = TRUE;
          name = skip_blanks (content + strlen (NAME_KEY));
          *place = find_place (lines, i, name, -1);
        }
      else if (*content != '\0')
        {
          numbers[count] = i;
          contents[count++] = content;
        }
    }

  definition = ks_notation_parse (name, contents, &fault, error);
  if (definition == NULL && fault.line >= 0)
    *place =
        find_place (lines, numbers[fault.line], contents[fault.line] + fault.offset, fault.length);
  else if (definition == NULL)
    *place = (KsRulesTextPlace){ .line = -1 };
  if (definition == NULL || !ks_definition_rename (definition, KS_NAME_OF_RULES, 0, name, error) ||
      !ks_definition_check (definition, error))
    return NULL;

  return g_steal_pointer (&definition);
}
