/* Finds the first definition in a text. Its boards are passed over unread. */

#include "solver/text/ks-reader.h"
#include "solver/text/ks-stages.h"

#include <glib/gi18n-lib.h>

/* @is_in_comments becomes whether the line is a comment or blank. */
static gboolean
read_line (KsStages *stages, gboolean *is_in_comments, GError **error)
{
  KsTextItem item;

  *is_in_comments = FALSE;
  if (!ks_stages_next_line (stages, error) || !ks_stages_see_whole_line (stages, error))
    return FALSE;
  if (stages->cursor.text == NULL)
    return ks_definitions_end (stages->definitions, NULL, error);

  item = ks_scan_item (&stages->cursor);
  *is_in_comments = item.kind == KS_TEXT_ITEM_COMMENT || item.kind == KS_TEXT_ITEM_BLANK;
  if (item.kind == KS_TEXT_ITEM_COMMENT)
    return ks_comments_add (stages->comments, &item.rest, error);

  return *is_in_comments || ks_definitions_end (stages->definitions, NULL, error);
}

const KsRules *
ks_read_first_rules (GInputStream *stream, GPtrArray *warnings, GCancellable *cancellable,
                     GError **error)
{
  g_autoptr (KsPack) pack = ks_pack_new ();
  const KsRules *rules = NULL;
  gboolean is_in_comments;
  KsStages stages;

  ks_stages_init (&stages, stream, NULL, pack, cancellable);
  ks_comments_keep_only_titles (stages.comments);
  while (read_line (&stages, &is_in_comments, error) &&
         (rules = ks_definitions_get_first (stages.definitions)) == NULL)
    if (stages.cursor.text == NULL)
      {
        ks_cursor_refuse (&(KsCursor){ .line = 1 }, 1, error,
                          _ ("This text defines no rules; write “# rules:” and a name other than "
                             "knight or tank, with “piece” and “tile” lines directly below"));
        break;
      }

  /* The comments below may hold lines that were meant for these rules. */
  while (rules != NULL && warnings != NULL && is_in_comments &&
         read_line (&stages, &is_in_comments, NULL))
    ;
  for (guint i = 0; warnings != NULL && i < stages.warnings->len; i++)
    g_ptr_array_add (warnings, g_error_copy (stages.warnings->pdata[i]));
  ks_stages_clear (&stages);

  return rules;
}
