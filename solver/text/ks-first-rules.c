/* Finds the first definition in a text. Its boards are passed over unread. */

#include "solver/text/ks-reader.h"
#include "solver/text/ks-stages.h"

#include <glib/gi18n-lib.h>

static gboolean
read_line (KsStages *stages, GError **error)
{
  KsTextItem item;

  if (!ks_stages_next_line (stages, error) || !ks_stages_see_whole_line (stages, error))
    return FALSE;
  if (stages->cursor.text == NULL)
    return ks_definitions_end (stages->definitions, NULL, error);

  item = ks_scan_item (&stages->cursor);
  if (item.kind == KS_TEXT_ITEM_COMMENT)
    return ks_comments_add (stages->comments, &item.rest, error);

  return item.kind == KS_TEXT_ITEM_BLANK || ks_definitions_end (stages->definitions, NULL, error);
}

const KsRules *
ks_read_first_rules (GInputStream *stream, GCancellable *cancellable, GError **error)
{
  g_autoptr (KsPack) pack = ks_pack_new ();
  const KsRules *rules = NULL;
  KsStages stages;

  ks_stages_init (&stages, stream, NULL, pack, cancellable);
  ks_comments_keep_only_titles (stages.comments);
  while (read_line (&stages, error) &&
         (rules = ks_definitions_get_first (stages.definitions)) == NULL)
    if (stages.cursor.text == NULL)
      {
        ks_cursor_refuse (&(KsCursor){ .line = 1 }, 1, error,
                          _ ("This text defines no rules; write “# rules:” and a name other than "
                             "knight or tank, with “piece” and “tile” lines directly below"));
        break;
      }
  ks_stages_clear (&stages);

  return rules;
}
