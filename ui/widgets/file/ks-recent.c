#include "ui/widgets/file/ks-recent.h"

#include "ui/model/ks-signal.h"
#include "ui/widgets/common/ks-settings.h"

#include <glib/gi18n-lib.h>

#define KEY "recent-files"
#define MAX_FILES 8
#define MAX_LABEL_CHARS 32

void
ks_recent_add (GFile *file)
{
  g_autofree char *uri = g_file_get_uri (file);

  ks_settings_put_first (KEY, uri, MAX_FILES);
}

static char *
make_label (const char *uri)
{
  g_autoptr (GFile) file = g_file_new_for_uri (uri);
  g_autofree char *basename = g_file_get_basename (file);
  g_autofree char *name = g_filename_display_name (basename ?: uri);
  GString *label = g_string_new (name);

  if (g_utf8_strlen (name, -1) > MAX_LABEL_CHARS)
    g_string_append (
        g_string_truncate (label, g_utf8_offset_to_pointer (name, MAX_LABEL_CHARS) - name), "…");

  /* One underscore would mark a mnemonic. */
  g_string_replace (label, "_", "__", 0);

  return g_string_free (label, FALSE);
}

static void
refill_cb (GMenu *menu)
{
  g_auto (GStrv) uris = g_settings_get_strv (ks_get_settings (), KEY);

  g_menu_remove_all (menu);
  if (uris[0] == NULL)
    g_menu_append (menu, _ ("No Recent Files"), "win.none");

  for (int i = 0; uris[i] != NULL; i++)
    {
      g_autofree char *label = make_label (uris[i]);
      g_autoptr (GMenuItem) item = g_menu_item_new (label, NULL);

      g_menu_item_set_action_and_target (item, "win.open-uri", "s", uris[i]);
      g_menu_append_item (menu, item);
    }
}

void
ks_recent_fill_menu (GMenu *menu)
{
  ks_connect (ks_get_settings (), "changed::" KEY, refill_cb, menu);
  refill_cb (menu);
}
