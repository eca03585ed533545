#include "ui/shared/ks-sentences.h"

#include <glib/gi18n-lib.h>

void
ks_sentences_add (GString *text, const char *format, ...)
{
  va_list arguments;

  if (text->len > 0 && !g_str_has_suffix (text->str, "。"))
    g_string_append_c (text, ' ');

  va_start (arguments, format);
  g_string_append_vprintf (text, format, arguments);
  va_end (arguments);
}

void
ks_sentences_add_part (GString *text, const char *format, ...)
{
  va_list arguments;

  if (text->len > 0)
    g_string_append (text, " · ");

  va_start (arguments, format);
  g_string_append_vprintf (text, format, arguments);
  va_end (arguments);
}

char *
ks_sentences_list_choices (const GPtrArray *choices)
{
  char *list = g_strdup (choices->pdata[0]);

  for (guint i = 1; i < choices->len; i++)
    {
      g_autofree char *earlier = list;

      /* Translators: these two join a list, as in "up, down or left". */
      list =
          g_strdup_printf (i + 1 < choices->len ? C_ ("list", "%s, %s") : C_ ("list", "%s or %s"),
                           earlier, (const char *) choices->pdata[i]);
    }

  return list;
}
