/* The last stage: where each board begins. */

#include "solver/text/ks-reader-private.h"

#include <glib/gi18n-lib.h>

KsReader *
ks_reader_new (GInputStream *stream, const KsRules *fallback, GCancellable *cancellable)
{
  KsReader *self = g_new0 (KsReader, 1);

  self->fallback = fallback;
  self->pack = ks_pack_new ();
  ks_stages_init (&self->stages, stream, fallback, self->pack, cancellable);
  ks_user_lines_init (&self->user_lines, &self->stages, &self->prose);
  ks_prose_init (&self->prose, self->stages.comments);

  return self;
}

void
ks_reader_free (KsReader *self)
{
  ks_stages_clear (&self->stages);
  ks_user_lines_clear (&self->user_lines);
  ks_pack_free (self->pack);
  g_clear_pointer (&self->just_read, ks_board_unref);
  ks_prose_clear (&self->prose);
  g_clear_error (&self->wrong_count);
  g_clear_error (&self->size_in_comment);
  g_clear_error (&self->unsized_fault);
  g_free (self->held_text);
  g_free (self);
}

void
ks_reader_set_read_hook (KsReader *self, GHookFunc func, gpointer user_data)
{
  ks_lines_set_read_hook (self->stages.lines, func, user_data);
}

void
ks_reader_keep_only_titles (KsReader *self)
{
  ks_comments_keep_only_titles (self->stages.comments);
}

const KsTextPlace *
ks_reader_get_place (const KsReader *self)
{
  return &self->place;
}

const KsPack *
ks_reader_get_pack (const KsReader *self)
{
  return self->pack;
}

GPtrArray *
ks_reader_get_warnings (const KsReader *self)
{
  return self->stages.warnings;
}

/* Warns of the first thing after "0 0", and reads no further. */
static void
skip_past_end (KsReader *self, GError **error)
{
  KsCursor *cursor = &self->stages.cursor;
  KsTextItem item;

  while (cursor->text != NULL && *error == NULL &&
         ks_stages_scan (&self->stages, TRUE, &item, error))
    if (item.kind == KS_TEXT_ITEM_BLANK || item.kind == KS_TEXT_ITEM_FENCE ||
        ks_decoration_scan (cursor, NULL).kind == KS_TEXT_ITEM_DECORATION)
      ks_stages_next_line (&self->stages, error);
    else
      ks_cursor_refuse (cursor, item.start.column, error,
                        _ ("“0 0” ends the input, so the text from here on was skipped"));

  if (*error != NULL && (*error)->domain == KS_TEXT_ERROR)
    ks_text_warn (self->stages.warnings, error);
}

static void
finish_text (KsReader *self, GError **error)
{
  ks_reader_release_held (self);
  if (self->n_boards == 0)
    {
      ks_reader_refuse_text (self, error);
      return;
    }

  if (self->count != self->n_boards)
    ks_text_warn (self->stages.warnings, &self->wrong_count);
  ks_prose_warn (&self->prose, FALSE, self->stages.warnings);
  ks_comments_end (self->stages.comments);
  skip_past_end (self, error);
}

/* Scans the line at hand without its decoration. Sets @is_plain if it is a size even with that. */
static gboolean
scan_between_boards (KsReader *self, KsTextItem *item, gboolean *is_plain, GError **error)
{
  const KsCursor *line = &self->stages.cursor;

  if (!ks_stages_scan (&self->stages, FALSE, item, error) ||
      !ks_reader_check_not_extra_row (self, *item, error))
    return FALSE;

  *is_plain =
      item->kind == KS_TEXT_ITEM_SIZE && !(ks_text_item_ends_input (item) && line->margin > 1);
  if (item->kind != KS_TEXT_ITEM_WORDS && item->kind != KS_TEXT_ITEM_FENCE &&
      item->kind != KS_TEXT_ITEM_SIZE)
    return TRUE;
  if (*is_plain &&
      (line->column > 1 || item->rest.at == line->end || ks_text_item_ends_input (item)))
    return TRUE;

  *item = ks_decoration_rescan (line, item);
  return TRUE;
}

/* Deals with one line above a board that has a user's rules. Sets @is_end at the end of the text.
 */
static KsEntry *
read_user_line (KsReader *self, gboolean *is_end, GError **error)
{
  KsStages *stages = &self->stages;
  g_autoptr (KsBoard) board = NULL;
  g_autoptr (KsEntry) entry = NULL;
  KsTextItem item;

  if (stages->cursor.text != NULL && (!ks_stages_scan (stages, FALSE, &item, error) ||
                                      !ks_reader_check_not_extra_row (self, item, error)))
    return NULL;

  switch (ks_user_lines_classify (&self->user_lines, self->n_boards == 0, &item, error))
    {
    case KS_USER_LINE_SKIPPED:
      ks_stages_next_line (stages, error);
      return NULL;
    case KS_USER_LINE_ORDINARY:
      ks_reader_pass_line (self, &item, error);
      return NULL;
    case KS_USER_LINE_SIZE:
      return ks_reader_read_plain (self, &item, error);
    case KS_USER_LINE_END:
      stages->cursor = stages->cursor.text != NULL ? item.rest : stages->cursor;
      finish_text (self, error);
      *is_end = TRUE;
      return NULL;
    case KS_USER_LINE_AFTER_ROWS:
      if (ks_user_lines_read_rows (&self->user_lines, &self->place, error))
        board = ks_grid_end (stages->grid, NULL, &self->place, error);
      entry = board != NULL ? ks_reader_finish_entry (self, board) : NULL;
      return entry != NULL && ks_user_lines_release (&self->user_lines, NULL, error)
                 ? g_steal_pointer (&entry)
                 : NULL;
    case KS_USER_LINE_FAILED:
    default:
      return NULL;
    }
}

/* The same for the built-in rules. */
static KsEntry *
read_line (KsReader *self, gboolean *is_end, GError **error)
{
  KsCursor *cursor = &self->stages.cursor;
  KsTextItem held = self->held_text != NULL && self->holds_size
                        ? ks_decoration_scan (&self->held, NULL)
                        : (KsTextItem){ 0 };
  gboolean is_plain = FALSE;
  KsTextItem item;

  if (cursor->text != NULL && !scan_between_boards (self, &item, &is_plain, error))
    return NULL;

  if (ks_reader_begins_unsized (self, cursor->text != NULL ? &item : NULL))
    return ks_reader_read_unsized (self, error);
  if (cursor->text == NULL || ks_text_item_ends_input (&item))
    {
      *cursor = cursor->text != NULL ? item.rest : *cursor;
      finish_text (self, error);
      *is_end = TRUE;
      return NULL;
    }
  if (is_plain)
    return ks_reader_read_plain (self, &item, error);
  if (item.kind == KS_TEXT_ITEM_WORDS && ks_reader_begins_rows (&held, &item.start))
    return ks_reader_read_decorated (self, &held, error);
  if (ks_reader_begins_rows (&item, &item.rest))
    {
      ks_reader_release_held (self);
      self->n_like_rows = 0;
      ks_reader_hold (self, cursor);
      *cursor = item.rest;
      return ks_reader_read_decorated (self, &item, error);
    }

  ks_reader_pass_line (self, &item, error);
  return NULL;
}

static KsEntry *
read_next (KsReader *self, GError **error)
{
  gboolean is_end = FALSE;
  KsEntry *entry = NULL;

  if (self->stages.cursor.column == 0 && !ks_stages_next_line (&self->stages, error))
    return NULL;

  while (entry == NULL && !is_end && *error == NULL)
    entry = ks_definitions_expects_user_board (self->stages.definitions)
                ? read_user_line (self, &is_end, error)
                : read_line (self, &is_end, error);

  return entry;
}

KsEntry *
ks_reader_next (KsReader *self, GError **error)
{
  GError *failure = NULL;
  KsEntry *entry = read_next (self, &failure);

  if (failure != NULL)
    g_propagate_error (error, failure);
  return entry;
}
