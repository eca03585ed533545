#include "ui/export/web/ks-web-words.h"

#include "ui/shared/ks-json.h"

#include <glib/gi18n-lib.h>

/* The script takes a larger count for 100 more than its last two digits. */
#define N_COUNTS 200

#define TEXT "\"([^\"]+)\""

static void
write_word (GString *json, const char *text, const GMatchInfo *match)
{
  ks_json_add_string (json, text, _ (text));
}

static void
write_plural (GString *json, const char *singular, const GMatchInfo *match)
{
  g_autofree char *plural = g_match_info_fetch (match, 2);
  g_autoptr (GPtrArray) forms = g_ptr_array_new ();

  ks_json_begin_object (json, singular);
  ks_json_begin_array (json, "choices");
  for (guint count = 0; count < N_COUNTS; count++)
    {
      const char *form = g_dngettext (GETTEXT_PACKAGE, singular, plural, count);
      guint index = forms->len;

      if (!g_ptr_array_find (forms, form, &index))
        g_ptr_array_add (forms, (gpointer) form);
      ks_json_add_int (json, NULL, (int) index);
    }
  ks_json_end_array (json);

  ks_json_begin_array (json, "forms");
  for (guint i = 0; i < forms->len; i++)
    ks_json_add_string (json, NULL, forms->pdata[i]);
  ks_json_end_array (json);
  ks_json_end_object (json);
}

/* The first group of @pattern is the text, and @write gets each text once. */
static void
write_texts (GString *json, const char *key, const char *script, const char *pattern,
             void (*write) (GString *json, const char *text, const GMatchInfo *match))
{
  g_autoptr (GRegex) regex = g_regex_new (pattern, 0, 0, NULL);
  g_autoptr (GHashTable) seen = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  g_autoptr (GMatchInfo) match = NULL;

  ks_json_begin_object (json, key);
  for (g_regex_match (regex, script, 0, &match); g_match_info_matches (match);
       g_match_info_next (match, NULL))
    {
      char *text = g_match_info_fetch (match, 1);

      if (g_hash_table_add (seen, text))
        write (json, text, match);
    }
  ks_json_end_object (json);
}

void
ks_web_words_write (GString *json, const char *script)
{
  write_texts (json, "words", script, "\\b_\\(\\s*" TEXT, write_word);
  write_texts (json, "plurals", script, "\\bngettext\\(\\s*" TEXT ",\\s*" TEXT, write_plural);
}
