#include "ui/widgets/common/ks-settings.h"

#include "config.h"
#include "ui/shared/ks-program.h"

/* GSettings knows only the usual prefixes. Looking beside the program too lets it run from any
 * prefix, and from the build folder. */
static GSettingsSchema *
find_schema (void)
{
  static const char *const nearby[] = { "../share/glib-2.0/schemas", "../data", "../../data" };
  GSettingsSchemaSource *system = g_settings_schema_source_get_default ();

  for (gsize i = 0; i < G_N_ELEMENTS (nearby); i++)
    {
      g_autofree char *path = ks_program_build_path (nearby[i]);
      g_autoptr (GSettingsSchemaSource) source =
          g_settings_schema_source_new_from_directory (path, NULL, FALSE, NULL);
      GSettingsSchema *schema =
          source != NULL ? g_settings_schema_source_lookup (source, KS_APPLICATION_ID, FALSE)
                         : NULL;

      if (schema != NULL)
        return schema;
    }

  return system != NULL ? g_settings_schema_source_lookup (system, KS_APPLICATION_ID, TRUE) : NULL;
}

GSettings *
ks_get_settings (void)
{
  static GSettings *settings;

  if (settings == NULL)
    {
      g_autoptr (GSettingsSchema) schema = find_schema ();

      if (schema == NULL)
        g_error ("The settings schema %s is not installed", KS_APPLICATION_ID);
      settings = g_settings_new_full (schema, NULL, NULL);
    }

  return settings;
}

GStrv
ks_settings_dup_with_first (const char *key, const char *value, guint max_length)
{
  g_auto (GStrv) before = g_settings_get_strv (ks_get_settings (), key);
  g_autoptr (GStrvBuilder) after = g_strv_builder_new ();
  guint count = value != NULL;

  if (value != NULL)
    g_strv_builder_add (after, value);
  for (guint i = 0; before[i] != NULL && count < max_length; i++)
    if (g_strcmp0 (before[i], value) != 0)
      {
        g_strv_builder_add (after, before[i]);
        count++;
      }

  return g_strv_builder_end (after);
}

void
ks_settings_put_first (const char *key, const char *value, guint max_length)
{
  g_auto (GStrv) after = ks_settings_dup_with_first (key, value, max_length);

  g_settings_set_strv (ks_get_settings (), key, (const char *const *) after);
}

static GPtrArray *
read_list (const char *key)
{
  g_auto (GStrv) values = g_settings_get_strv (ks_get_settings (), key);
  GPtrArray *list = g_ptr_array_new_null_terminated (1, g_free, TRUE);

  for (guint i = 0; values[i] != NULL; i++)
    g_ptr_array_add (list, g_strdup (values[i]));

  return list;
}

gboolean
ks_settings_remove (const char *key, const char *value, guint *position)
{
  g_autoptr (GPtrArray) list = read_list (key);

  if (!g_ptr_array_find_with_equal_func (list, value, g_str_equal, position))
    return FALSE;

  g_ptr_array_remove_index (list, *position);
  g_settings_set_strv (ks_get_settings (), key, (const char *const *) list->pdata);

  return TRUE;
}

void
ks_settings_insert (const char *key, const char *value, guint position)
{
  g_autoptr (GPtrArray) list = read_list (key);

  if (g_ptr_array_find_with_equal_func (list, value, g_str_equal, NULL))
    return;

  g_ptr_array_insert (list, (int) MIN (position, list->len), g_strdup (value));
  g_settings_set_strv (ks_get_settings (), key, (const char *const *) list->pdata);
}
