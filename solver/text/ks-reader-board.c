/* Reading one board, with a plain size line, a decorated one or none, and seeing where it ends. */

#include "solver/text/ks-reader-private.h"

#include <glib/gi18n-lib.h>

gboolean
ks_reader_check_not_extra_row (KsReader *self, KsTextItem item, GError **error)
{
  g_autoptr (KsBoard) board = NULL;

  if (self->just_read != NULL && self->stages.is_decorated && item.kind == KS_TEXT_ITEM_WORDS)
    item = ks_decoration_scan (&self->stages.cursor, NULL);
  if (item.kind == KS_TEXT_ITEM_BLANK || item.kind == KS_TEXT_ITEM_DECORATION)
    return TRUE;

  board = g_steal_pointer (&self->just_read);
  if (board == NULL || !ks_rows_could_extend (board, &item, item.start.line <= self->next_row_line))
    return TRUE;

  return ks_cursor_refuse (
      &item.start, item.start.column, error,
      _ ("The board has more rows than the %d that its size line says; correct "
         "the size, or put “#” before this line if it is no row"),
      board->rows);
}

/* Sees that no further row follows a board, unless that would keep a pipe waiting for its answer.
 * Such a row is then refused with the next board. */
static gboolean
look_past_board (KsReader *self, KsBoard *board, GError **error)
{
  KsStages *stages = &self->stages;
  guint64 last_line = stages->cursor.line;
  KsTextItem item;

  self->next_row_line = last_line + MAX ((last_line - self->place.line) / board->rows, 1);
  self->just_read = ks_board_ref (board);
  while (stages->cursor.text != NULL)
    {
      if (!ks_stages_scan (stages, TRUE, &item, error))
        return FALSE;
      if (item.kind != KS_TEXT_ITEM_BLANK)
        return ks_reader_check_not_extra_row (self, item, error);
      if (ks_lines_would_wait (stages->lines))
        break;
      if (!ks_stages_next_line (stages, error))
        return FALSE;
    }

  return TRUE;
}

KsEntry *
ks_reader_finish_entry (KsReader *self, const KsBoard *board)
{
  self->n_boards++;
  self->n_like_rows = 0;
  ks_prose_warn (&self->prose, TRUE, self->stages.warnings);
  g_clear_pointer (&self->held_text, g_free);

  return ks_comments_take_entry (self->stages.comments, board);
}

/* Reads the board that @size announces, from the cursor on. */
static KsBoard *
read_sized (KsReader *self, const KsTextItem *size, GError **error)
{
  ks_reader_note_count (self, size);
  self->place = (KsTextPlace){ .line = size->start.line, .column = size->rows.column };
  if (ks_rows_read_sized (&self->stages, size, error))
    return ks_grid_end (self->stages.grid, self->fallback, &self->place, error);

  ks_decoration_blame_escapes (self->stages.cursor, error);
  ks_definitions_suggest_name (self->stages.definitions, *error);
  return NULL;
}

KsEntry *
ks_reader_read_plain (KsReader *self, const KsTextItem *size, GError **error)
{
  g_autoptr (KsBoard) board = NULL;
  const KsCursor *above = &self->held;
  gboolean could_be_row;

  if (self->n_like_rows > 0 && (strpbrk (above->at, G_CSET_a_2_z G_CSET_A_2_Z) == NULL ||
                                ks_decoration_strip (above, NULL).margin > 0))
    ks_prose_add_line (&self->prose, above, TRUE);
  else if (self->held_text != NULL)
    ks_prose_add_label (&self->prose, above);

  self->stages.cursor = size->rest;
  board = read_sized (self, size, error);
  if (board == NULL)
    return NULL;

  could_be_row =
      self->n_like_rows > 0 && ks_scan_is_like (above, KS_LIKE_ROW, board->rules, board->columns);
  if (could_be_row && self->n_like_rows > 1)
    ks_rows_refuse_unsized (above, error);
  else if (could_be_row)
    ks_cursor_refuse (above, above->column, error,
                      _ ("This could be a title or a row of the board below; put “#” before a "
                         "title, and rows below the size line"));

  return *error == NULL && look_past_board (self, board, error)
             ? ks_reader_finish_entry (self, board)
             : NULL;
}

gboolean
ks_reader_begins_rows (const KsTextItem *size, const KsCursor *words)
{
  return size->kind == KS_TEXT_ITEM_SIZE && size->columns.value > 0 &&
         ks_scan_is_like (words, KS_LIKE_ROW | KS_LIKE_FIRST_ROW | KS_LIKE_JUDGES_ROW, NULL,
                          size->columns.value);
}

KsEntry *
ks_reader_read_decorated (KsReader *self, const KsTextItem *size, GError **error)
{
  KsStages *stages = &self->stages;
  g_autoptr (KsBoard) board = read_sized (self, size, error);

  if (board != NULL && look_past_board (self, board, error))
    {
      ks_reader_keep_label (self, &self->held);
      return ks_reader_finish_entry (self, board);
    }
  if (ks_text_error_get_place (*error) == NULL || stages->cursor.column == 0)
    return NULL;

  ks_prose_leave_out_board (&self->prose, error);
  ks_prose_add_line (&self->prose, &self->held, TRUE);
  g_clear_pointer (&self->held_text, g_free);
  if (stages->cursor.text != NULL && stages->cursor.line == self->held.line)
    ks_stages_next_line (stages, error);
  else if (stages->cursor.text != NULL && stages->cursor.line == stages->row.start.line)
    stages->cursor = stages->row.start;

  return NULL;
}

/* Titles such as "Test" are made of letters that squares have too. */
static gboolean
holds_sure_row (const KsReader *self)
{
  KsCursor bare = ks_decoration_strip (&self->held, NULL);

  return bare.at + strcspn (bare.at, G_CSET_a_2_z G_CSET_DIGITS) >= bare.end;
}

gboolean
ks_reader_begins_unsized (const KsReader *self, const KsTextItem *next)
{
  /* Prose above may be a faulty first row, unless it is the label of a list or a table. */
  if (self->held_text == NULL || self->n_like_rows == 0 || self->n_boards > 0 ||
      (self->prose.skipped != NULL &&
       (!self->prose.ends_in_colon || ks_prose_get_cause (&self->prose) != NULL ||
        ks_decoration_strip (&self->held, NULL).margin == 0)))
    return FALSE;

  if (next == NULL || ks_text_item_ends_input (next))
    return TRUE;
  if (next->kind == KS_TEXT_ITEM_WORDS && ks_scan_is_like (&next->start, KS_LIKE_ROW, NULL, 0))
    return TRUE;
  if (next->kind == KS_TEXT_ITEM_DECORATION) /* It may close a list or a comment. */
    return holds_sure_row (self) || strpbrk (self->held.at, "\"'") != NULL;

  return (next->kind == KS_TEXT_ITEM_WORDS || next->kind == KS_TEXT_ITEM_COMMENT) &&
         holds_sure_row (self);
}

/* A comment ends a board with no size line, so no further row of @board may come after it. */
static gboolean
look_past_comments (KsReader *self, const KsBoard *board, GError **error)
{
  KsCursor *cursor = &self->stages.cursor;
  KsCursor comment = { .line = cursor->line };
  KsTextItem item;

  while (cursor->text != NULL && ks_stages_scan (&self->stages, FALSE, &item, error))
    if (item.kind != KS_TEXT_ITEM_COMMENT && item.kind != KS_TEXT_ITEM_BLANK)
      {
        item = ks_decoration_scan (cursor, NULL);
        return cursor->line == comment.line || !ks_rows_could_extend (board, &item, TRUE) ||
               ks_rows_refuse_comment (&comment, error);
      }
    else if (!ks_reader_pass_line (self, &item, error))
      break;

  return *error == NULL;
}

KsEntry *
ks_reader_read_unsized (KsReader *self, GError **error)
{
  g_autoptr (KsBoard) board = NULL;

  self->place = (KsTextPlace){ .line = self->held.line, .column = 1 };
  if (self->unsized_fault == NULL &&
      !ks_rows_read_unsized (&self->stages, self->held, &self->unsized_fault, error))
    return NULL;
  if (self->unsized_fault == NULL)
    board = ks_grid_end (self->stages.grid, self->fallback, &self->place, &self->unsized_fault);
  /* With more text to come, a list with no start or goal is more likely prose than a draft. */
  if (board != NULL && self->stages.is_decorated && self->stages.cursor.text != NULL &&
      !ks_board_check_complete (board, NULL))
    ks_rows_refuse_unsized (&self->held, &self->unsized_fault);
  if (board != NULL && self->unsized_fault == NULL)
    {
      g_autoptr (KsEntry) entry = ks_reader_finish_entry (self, board);

      return look_past_comments (self, board, error) ? g_steal_pointer (&entry) : NULL;
    }

  ks_decoration_blame_escapes (self->held, &self->unsized_fault);
  ks_decoration_blame_escapes (self->stages.cursor, &self->unsized_fault);
  self->n_like_rows = MAX (ks_grid_count_rows (self->stages.grid), 1);
  ks_rows_refuse_unsized (&self->held, &self->prose.stray);
  ks_rows_refuse_unsized (&self->held, &self->prose.skipped);

  return NULL;
}
