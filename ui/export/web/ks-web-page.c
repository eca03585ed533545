#include "ui/export/web/ks-web-page.h"

#include "ui/export/web/ks-web-data.h"

#include <glib/gi18n-lib.h>

#define SHA256_SIZE 32

/* The last one starts the page. */
static const char *const scripts[] = {
  "data.js",   "board.js",      "moves.js",       "search.js",
  "game.js",   "results.js",    "commentary.js",  "elements.js",
  "marks.js",  "board-view.js", "board-input.js", "rules-card.js",
  "review.js", "player.js",     "puzzle-list.js", "main.js",
};

static char *
read_file (const char *name)
{
  g_autofree char *path = g_strconcat ("/org/knightshift/Knightshift/web/", name, NULL);
  g_autoptr (GBytes) bytes = g_resources_lookup_data (path, G_RESOURCE_LOOKUP_FLAGS_NONE, NULL);

  return g_strndup (g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes));
}

static char *
join_scripts (void)
{
  GString *script = g_string_new ("\"use strict\";\n");

  for (gsize i = 0; i < G_N_ELEMENTS (scripts); i++)
    {
      g_autofree char *text = read_file (scripts[i]);

      g_string_append_printf (script, "\n%s", text);
    }

  return g_string_free (script, FALSE);
}

/* What lets the content security policy allow this script or style, and no other. */
static char *
hash_source (const char *text)
{
  g_autoptr (GChecksum) checksum = g_checksum_new (G_CHECKSUM_SHA256);
  g_autofree char *encoded = NULL;
  guint8 digest[SHA256_SIZE];
  gsize size = sizeof digest;

  g_checksum_update (checksum, (const guchar *) text, -1);
  g_checksum_get_digest (checksum, digest, &size);
  encoded = g_base64_encode (digest, size);

  return g_strconcat ("sha256-", encoded, NULL);
}

/* No "<" is left to end the element that holds the JSON. */
static char *
escape_json (const char *json)
{
  g_auto (GStrv) parts = g_strsplit (json, "<", -1);

  return g_strjoinv ("\\u003c", parts);
}

/* Replaces each {{key}}, in one pass, so that none in a user's text is taken for one. */
static GBytes *
fill_in (const char *template, GData **fields)
{
  g_auto (GStrv) parts = g_regex_split_simple ("\\{\\{([a-z-]+)\\}\\}", template, 0, 0);
  GString *page = g_string_new (NULL);

  for (int i = 0; parts[i] != NULL; i++)
    g_string_append (page, i % 2 == 0 ? parts[i] : g_datalist_get_data (fields, parts[i]));

  return g_string_free_to_bytes (page);
}

static void
take_field (GData **fields, const char *key, char *value)
{
  g_datalist_set_data_full (fields, key, value, g_free);
}

GBytes *
ks_web_page_write (const KsPack *pack, GPtrArray *warnings, GCancellable *cancellable,
                   GError **error)
{
  g_autofree char *template = read_file ("page.html");
  g_autofree char *style = read_file ("page.css");
  g_autofree char *script = join_scripts ();
  g_autofree char *title = ks_web_data_dup_title (pack);
  g_autoptr (GString) data = NULL;
  GData *fields = NULL;
  GBytes *page;

  if (!ks_web_data_check (pack, warnings, error))
    return NULL;

  data = ks_web_data_write (pack, script, warnings, cancellable, error);
  if (data == NULL)
    return NULL;

  /* Translators: the code of your language, as in HTML's lang attribute. */
  take_field (&fields, "language", g_markup_escape_text (C_ ("language code", "en"), -1));
  take_field (&fields, "title", g_markup_escape_text (title, -1));
  take_field (
      &fields, "no-script",
      g_markup_escape_text (_ ("To play, open this file in a browser that runs JavaScript."), -1));
  take_field (&fields, "data", escape_json (data->str));
  take_field (&fields, "style-hash", hash_source (style));
  take_field (&fields, "style", g_steal_pointer (&style));
  take_field (&fields, "script-hash", hash_source (script));
  take_field (&fields, "script", g_steal_pointer (&script));
  page = fill_in (template, &fields);
  g_datalist_clear (&fields);

  return page;
}
