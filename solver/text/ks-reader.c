/* The last stage: where each board begins. */

#include "solver/text/ks-reader.h"

#include "solver/text/ks-user-lines.h"

#include <glib/gi18n-lib.h>

struct KsReader
{
  KsStages stages;
  KsProse prose;
  KsUserLines user_lines;
  const KsRules *fallback;
  KsPack *pack;
  KsTextPlace place;
  int n_boards;
  int count;               /* of cases, if the text begins with one */
  GError *wrong_count;     /* the warning that is due if it has another number of boards */
  GError *size_in_comment; /* the refusal that is due if the text has no board */
  GError *unsized_fault;   /* why the first lines make no board of their own, with no size line */
  KsBoard *just_read;      /* until the line after it has been seen to be none of its rows */
  guint64 next_row_line;   /* where another row of it would stand, at the spacing of the others */

  /* Since the last board: */
  char *held_text;     /* NULL if no line is held */
  KsCursor held;       /* the last line that was not blank, if only the next can tell what it is */
  int n_like_rows;     /* how many lines like rows end with that one */
  gboolean holds_size; /* That one is a size, but for its decoration. */
};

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

static void
hold (KsReader *self, const KsCursor *line)
{
  self->held = *line;
  self->held.text = self->held_text = g_strndup (line->text, line->end - line->text);
  self->held.at = self->held_text + (line->at - line->text);
  self->held.end = self->held_text + (line->end - line->text);
}

static void
keep_label (KsReader *self, const KsCursor *line)
{
  KsCursor label;

  ks_decoration_strip (line, &label);
  ks_prose_add_label (&self->prose, &label);
}

static gboolean
check_not_extra_row (KsReader *self, KsTextItem item, GError **error)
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
        return check_not_extra_row (self, item, error);
      if (ks_lines_would_wait (stages->lines))
        break;
      if (!ks_stages_next_line (stages, error))
        return FALSE;
    }

  return TRUE;
}

static KsEntry *
finish_entry (KsReader *self, const KsBoard *board)
{
  self->n_boards++;
  self->n_like_rows = 0;
  ks_prose_warn (&self->prose, TRUE, self->stages.warnings);
  g_clear_pointer (&self->held_text, g_free);

  return ks_comments_take_entry (self->stages.comments, board);
}

/* The held line was prose after all. */
static void
release_held (KsReader *self)
{
  if (self->held_text != NULL)
    ks_prose_add_line (&self->prose, &self->held, self->n_like_rows > 0);
  g_clear_pointer (&self->held_text, g_free);
}

static void
note_count (KsReader *self, const KsTextItem *item)
{
  if (item->count.column == 0 || self->n_boards > 0)
    return;

  self->count = item->count.value;
  g_clear_error (&self->wrong_count);
  ks_cursor_refuse (
      &item->start, item->count.column, &self->wrong_count,
      _ ("This count is not the number of boards that follow; see that none is missing"));
}

/* Reads the board that @size announces, from the cursor on. */
static KsBoard *
read_sized (KsReader *self, const KsTextItem *size, GError **error)
{
  note_count (self, size);
  self->place = (KsTextPlace){ .line = size->start.line, .column = size->rows.column };
  if (ks_rows_read_sized (&self->stages, size, error))
    return ks_grid_end (self->stages.grid, self->fallback, &self->place, error);

  ks_decoration_blame_escapes (self->stages.cursor, error);
  ks_definitions_suggest_name (self->stages.definitions, *error);
  return NULL;
}

/* Reads the board whose undecorated @size is at the cursor. The held line is its title. */
static KsEntry *
read_plain (KsReader *self, const KsTextItem *size, GError **error)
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

  return *error == NULL && look_past_board (self, board, error) ? finish_entry (self, board) : NULL;
}

/* Whether @words confirm that the decorated @size is one, as "Limits: 2 300" is not. */
static gboolean
begins_rows (const KsTextItem *size, const KsCursor *words)
{
  return size->kind == KS_TEXT_ITEM_SIZE && size->columns.value > 0 &&
         ks_scan_is_like (words, KS_LIKE_ROW | KS_LIKE_FIRST_ROW | KS_LIKE_JUDGES_ROW, NULL,
                          size->columns.value);
}

/* Reads the board whose decorated @size is in the held line. A faulty one may be a quote beside the
 * text's own boards, so it is left out, and no @error is set. */
static KsEntry *
read_decorated (KsReader *self, const KsTextItem *size, GError **error)
{
  KsStages *stages = &self->stages;
  g_autoptr (KsBoard) board = read_sized (self, size, error);

  if (board != NULL && look_past_board (self, board, error))
    {
      keep_label (self, &self->held);
      return finish_entry (self, board);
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

/* Refuses a text in which no board was found, for the most telling reason. */
static gboolean
refuse_text (KsReader *self, GError **error)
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
  release_held (self);
  self->holds_size = item->kind == KS_TEXT_ITEM_SIZE;
  if (!self->holds_size)
    ks_decoration_check_escapes (&self->stages.cursor, &self->prose.stray);
  self->n_like_rows = is_like_row ? self->n_like_rows + 1 : 0;
  if (is_like_row || self->holds_size || has_two_numbers (&self->stages.cursor))
    hold (self, &self->stages.cursor);
  else
    ks_prose_add_line (&self->prose, &self->stages.cursor, FALSE);

  return self->n_like_rows <= KS_MAX_SIDE || refuse_text (self, error);
}

static gboolean
pass_comment (KsReader *self, const KsTextItem *item, GError **error)
{
  release_held (self);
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

/* Deals with a line that begins no board, and moves to the next. */
static gboolean
pass_line (KsReader *self, const KsTextItem *item, GError **error)
{
  KsStages *stages = &self->stages;

  if (item->kind == KS_TEXT_ITEM_BLANK || item->kind == KS_TEXT_ITEM_DECORATION)
    ks_comments_add_blank (stages->comments);
  if (item->kind == KS_TEXT_ITEM_DECORATION)
    keep_label (self, &stages->cursor);
  if (item->kind == KS_TEXT_ITEM_COUNT && self->n_boards > 0)
    ks_prose_add_line (&self->prose, &stages->cursor, FALSE);
  if (item->kind == KS_TEXT_ITEM_COUNT)
    note_count (self, item);
  if (item->kind == KS_TEXT_ITEM_COMMENT && !pass_comment (self, item, error))
    return FALSE;
  if ((item->kind == KS_TEXT_ITEM_WORDS || item->kind == KS_TEXT_ITEM_SIZE) &&
      !pass_words (self, item, error))
    return FALSE;

  return ks_stages_next_line (stages, error);
}

/* Titles such as "Test" are made of letters that squares have too. */
static gboolean
holds_sure_row (const KsReader *self)
{
  KsCursor bare = ks_decoration_strip (&self->held, NULL);

  return bare.at + strcspn (bare.at, G_CSET_a_2_z G_CSET_DIGITS) >= bare.end;
}

/* Whether the held line may be the first row of a board with no size line. @next follows it, or is
 * NULL at the end. */
static gboolean
begins_unsized (const KsReader *self, const KsTextItem *next)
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
    else if (!pass_line (self, &item, error))
      break;

  return *error == NULL;
}

/* Reads a board with no size line, from the held line on. If there is none, the lines are prose for
 * now, and no @error is set. */
static KsEntry *
read_unsized (KsReader *self, GError **error)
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
      g_autoptr (KsEntry) entry = finish_entry (self, board);

      return look_past_comments (self, board, error) ? g_steal_pointer (&entry) : NULL;
    }

  ks_decoration_blame_escapes (self->held, &self->unsized_fault);
  ks_decoration_blame_escapes (self->stages.cursor, &self->unsized_fault);
  self->n_like_rows = MAX (ks_grid_count_rows (self->stages.grid), 1);
  ks_rows_refuse_unsized (&self->held, &self->prose.stray);
  ks_rows_refuse_unsized (&self->held, &self->prose.skipped);

  return NULL;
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
  release_held (self);
  if (self->n_boards == 0)
    {
      refuse_text (self, error);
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
      !check_not_extra_row (self, *item, error))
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

  if (stages->cursor.text != NULL &&
      (!ks_stages_scan (stages, FALSE, &item, error) || !check_not_extra_row (self, item, error)))
    return NULL;

  switch (ks_user_lines_classify (&self->user_lines, self->n_boards == 0, &item, error))
    {
    case KS_USER_LINE_SKIPPED:
      ks_stages_next_line (stages, error);
      return NULL;
    case KS_USER_LINE_ORDINARY:
      pass_line (self, &item, error);
      return NULL;
    case KS_USER_LINE_SIZE:
      return read_plain (self, &item, error);
    case KS_USER_LINE_END:
      stages->cursor = stages->cursor.text != NULL ? item.rest : stages->cursor;
      finish_text (self, error);
      *is_end = TRUE;
      return NULL;
    case KS_USER_LINE_AFTER_ROWS:
      if (ks_user_lines_read_rows (&self->user_lines, &self->place, error))
        board = ks_grid_end (stages->grid, NULL, &self->place, error);
      entry = board != NULL ? finish_entry (self, board) : NULL;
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

  if (begins_unsized (self, cursor->text != NULL ? &item : NULL))
    return read_unsized (self, error);
  if (cursor->text == NULL || ks_text_item_ends_input (&item))
    {
      *cursor = cursor->text != NULL ? item.rest : *cursor;
      finish_text (self, error);
      *is_end = TRUE;
      return NULL;
    }
  if (is_plain)
    return read_plain (self, &item, error);
  if (item.kind == KS_TEXT_ITEM_WORDS && begins_rows (&held, &item.start))
    return read_decorated (self, &held, error);
  if (begins_rows (&item, &item.rest))
    {
      release_held (self);
      self->n_like_rows = 0;
      hold (self, cursor);
      *cursor = item.rest;
      return read_decorated (self, &item, error);
    }

  pass_line (self, &item, error);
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
