#include "app/cli/ks-board-json.h"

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
