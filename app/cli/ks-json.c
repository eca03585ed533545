#include "app/cli/ks-json.h"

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

void
ks_json_begin_board (GString *json, const KsEntry *entry, int moves)
{
  const KsBoard *board = entry->board;

  g_string_append (json, "{\"rules\":");
  ks_json_append_string (json, board->rules->id);
  if (entry->title != NULL)
    {
      g_string_append (json, ",\"title\":");
      ks_json_append_string (json, entry->title);
    }
  g_string_append_printf (json, ",\"rows\":%d,\"columns\":%d,\"moves\":%d", board->rows,
                          board->columns, moves);
}
