#include "ui/shared/ks-json.h"

void
ks_json_append_string (GString *json, const char *value)
{
  g_string_append_c (json, '"');
  for (const char *at = value; *at != '\0'; at++)
    {
      if (g_ascii_iscntrl (*at))
        g_string_append_printf (json, "\\u%04x", (guint) *at);
      else if (*at == '"' || *at == '\\')
        g_string_append_printf (json, "\\%c", *at);
      else
        g_string_append_c (json, *at);
    }
  g_string_append_c (json, '"');
}

static GString *
begin_value (GString *json, const char *key)
{
  if (json->len > 0 && strchr ("[{\n", json->str[json->len - 1]) == NULL)
    g_string_append_c (json, ',');
  if (key != NULL)
    {
      ks_json_append_string (json, key);
      g_string_append_c (json, ':');
    }

  return json;
}

void
ks_json_add_int (GString *json, const char *key, int value)
{
  g_string_append_printf (begin_value (json, key), "%d", value);
}

void
ks_json_add_boolean (GString *json, const char *key, gboolean value)
{
  g_string_append (begin_value (json, key), value ? "true" : "false");
}

void
ks_json_add_string (GString *json, const char *key, const char *value)
{
  begin_value (json, key);
  if (value != NULL)
    ks_json_append_string (json, value);
  else
    g_string_append (json, "null");
}

void
ks_json_take_string (GString *json, const char *key, char *value)
{
  ks_json_add_string (json, key, value);
  g_free (value);
}

void
ks_json_begin_object (GString *json, const char *key)
{
  g_string_append (begin_value (json, key), "{");
}

void
ks_json_begin_array (GString *json, const char *key)
{
  g_string_append (begin_value (json, key), "[");
}

void
ks_json_end_object (GString *json)
{
  g_string_append_c (json, '}');
}

void
ks_json_end_array (GString *json)
{
  g_string_append_c (json, ']');
}
