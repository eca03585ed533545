#include "solver/text/ks-stages.h"

void
ks_stages_init (KsStages *self, GInputStream *stream, const KsRules *fallback, KsPack *pack,
                GCancellable *cancellable)
{
  *self = (KsStages){ .warnings = g_ptr_array_new_with_free_func ((GDestroyNotify) g_error_free) };
  self->lines = ks_lines_new (stream, self->warnings, cancellable);
  self->row.cells = g_new (gunichar, KS_MAX_SIDE + 1);
  self->row.columns = g_new (guint64, KS_MAX_SIDE + 1);
  self->grid = ks_grid_new ();
  self->definitions = ks_definitions_new (fallback, self->warnings);
  self->comments = ks_comments_new (pack, self->definitions, self->warnings);
}

void
ks_stages_clear (KsStages *self)
{
  ks_lines_free (self->lines);
  g_free (self->row.cells);
  g_free (self->row.columns);
  ks_grid_free (self->grid);
  ks_comments_free (self->comments);
  ks_definitions_free (self->definitions);
  g_ptr_array_unref (self->warnings);
}

gboolean
ks_stages_keep_cursor_if (KsStages *self, gboolean is_fine)
{
  if (!is_fine)
    self->cursor = (KsCursor){ 0 };

  return is_fine;
}

gboolean
ks_stages_next_line (KsStages *self, GError **error)
{
  return ks_stages_keep_cursor_if (self,
                                   ks_lines_next (self->lines, &self->cursor, error) &&
                                       ks_lines_make_valid (self->lines, &self->cursor, error));
}

gboolean
ks_stages_see_whole_line (KsStages *self, GError **error)
{
  while (self->cursor.is_cut)
    if (!ks_stages_keep_cursor_if (self, ks_lines_widen (self->lines, &self->cursor, error)))
      return FALSE;

  return TRUE;
}

gboolean
ks_stages_scan (KsStages *self, gboolean among_rows, KsTextItem *item, GError **error)
{
  do
    {
      gboolean shares_line;

      *item = ks_scan_item (&self->cursor);
      shares_line =
          item->kind == KS_TEXT_ITEM_SIZE || (among_rows && item->kind == KS_TEXT_ITEM_WORDS);
      if (!self->cursor.is_cut ||
          (shares_line && (gsize) (self->cursor.end - item->rest.at) >= KS_LINE_WINDOW / 2))
        return TRUE;
    }
  while (ks_stages_keep_cursor_if (self, ks_lines_widen (self->lines, &self->cursor, error)));

  return FALSE;
}
