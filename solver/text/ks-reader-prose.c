/* The lines between boards. One that may be a title, a size or a row is held until the next tells.
 */

#include "solver/text/ks-reader-private.h"

#include <glib/gi18n-lib.h>

void
ks_reader_hold (KsReader *self, const KsCursor *line)
{
  self->held = *line;
  self->held.text = self->held_text = g_strndup (line->text, line->end - line->text);
  self->held.at = self->held_text + (line->at - line->text);
  self->held.end = self->held_text + (line->end - line->text);
}

void
ks_reader_keep_label (KsReader *self, const KsCursor *line)
{
  KsCursor label;

  ks_decoration_strip (line, &label);
  ks_prose_add_label (&self->prose, &label);
}

void
ks_reader_release_held (KsReader *self)
{
  if (self->held_text != NULL)
    ks_prose_add_line (&self->prose, &self->held, self->n_like_rows > 0);
  g_clear_pointer (&self->held_text, g_free);
}

void
ks_reader_note_count (KsReader *self, const KsTextItem *item)
{
  if (item->count.column == 0 || self->n_boards > 0)
    return;

  self->count = item->count.value;
  g_clear_error (&self->wrong_count);
  ks_cursor_refuse (
      &item->start, item->count.column, &self->wrong_count,
      _ ("This count is not the number of boards that follow; see that none is missing"));
}

gboolean
ks_reader_refuse_text (KsReader *self, GError **error)
{
  gboolean tried_unsized =
      self->n_boards == 0 && self->place.line > 0 && self->unsized_fault != NULL;
  const GError *cause =
      tried_unsized ? self->unsized_fault : ks_prose_get_cause (&self->prose) ?: self->size_in_comment;

  if (cause != NULL)
    *error = g_error_copy (cause);

  return ks_cursor_refuse (&(KsCursor){ .line = 1 }, 1, error,
                           _ ("There is no board in this text; write its size, as in “3 4”, and "
                              "then its rows"));
}

static gboolean
has_two_numbers (const KsCursor *line)
{
  int count = 0;

  for (const char *at = line->at; at < line->end; at++)
    count += g_ascii_isdigit (at[0]) && !g_ascii_isdigit (at[1]);

  return count >= 2;
}

static gboolean
pass_words (KsReader *self, const KsTextItem *item, GError **error)
{
  gboolean is_like_row =
      item->kind == KS_TEXT_ITEM_WORDS && ks_scan_is_like (&item->start, KS_LIKE_LONE_ROW, NULL, 0);

  if (is_like_row && self->held_text != NULL && self->n_like_rows == 0)
    ks_cursor_refuse (&self->held, self->held.column, &self->prose.stray,
                      _ ("This is not the size of the rows below; write only the number of rows "
                         "and of columns, as in “3 4”"));
  ks_reader_release_held (self);
  self->holds_size = item->kind == KS_TEXT_ITEM_SIZE;
  if (!self->holds_size)
    ks_decoration_check_escapes (&self->stages.cursor, &self->prose.stray);
  self->n_like_rows = is_like_row ? self->n_like_rows + 1 : 0;
  if (is_like_row || self->holds_size || has_two_numbers (&self->stages.cursor))
    ks_reader_hold (self, &self->stages.cursor);
  else
    ks_prose_add_line (&self->prose, &self->stages.cursor, FALSE);

  return self->n_like_rows <= KS_MAX_SIDE || ks_reader_refuse_text (self, error);
}

static gboolean
pass_comment (KsReader *self, const KsTextItem *item, GError **error)
{
  ks_reader_release_held (self);
  self->n_like_rows = 0;
  if (self->place.line == 0) /* No board was tried yet. */
    {
      g_clear_error (&self->unsized_fault);
      if (*item->rest.at != ' ' && ks_rows_comment_resembles_row (item, 0))
        ks_rows_refuse_comment (&item->start, &self->unsized_fault);
      if (ks_scan_item (&item->rest).kind == KS_TEXT_ITEM_SIZE)
        ks_cursor_refuse (
            &item->start, item->start.column, &self->size_in_comment,
            _ ("“#” makes this size a comment; remove it from each line of the board"));
    }

  return ks_comments_add (self->stages.comments, &item->rest, error);
}

gboolean
ks_reader_pass_line (KsReader *self, const KsTextItem *item, GError **error)
{
  KsStages *stages = &self->stages;

  if (item->kind == KS_TEXT_ITEM_BLANK || item->kind == KS_TEXT_ITEM_DECORATION)
    ks_comments_add_blank (stages->comments);
  if (item->kind == KS_TEXT_ITEM_DECORATION)
    ks_reader_keep_label (self, &stages->cursor);
  if (item->kind == KS_TEXT_ITEM_COUNT && self->n_boards > 0)
    ks_prose_add_line (&self->prose, &stages->cursor, FALSE);
  if (item->kind == KS_TEXT_ITEM_COUNT)
    ks_reader_note_count (self, item);
  if (item->kind == KS_TEXT_ITEM_COMMENT && !pass_comment (self, item, error))
    return FALSE;
  if ((item->kind == KS_TEXT_ITEM_WORDS || item->kind == KS_TEXT_ITEM_SIZE) &&
      !pass_words (self, item, error))
    return FALSE;

  return ks_stages_next_line (stages, error);
}
