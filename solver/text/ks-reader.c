/* The last stage: what lies between the boards, and where each begins. */

#include "solver/text/ks-reader.h"

#include "solver/text/ks-rows.h"

#include <glib/gi18n-lib.h>

/* A copy of a line that may prove to be a row, once what follows it is known. */
typedef struct
{
  char *text; /* NULL if there is none */
  KsCursor cursor;
} HeldLine;

struct KsReader
{
  KsStages stages;
  const KsRules *fallback;
  KsPack *pack;
  GPtrArray *warnings;
  KsTextPlace place;
  gboolean has_begun;
  gboolean has_boards;
  guint64 unsized_end;   /* the line that ended a board with no size line, or 0 */
  KsBoard *just_read;    /* until the line after it has been seen to be none of its rows */
  guint64 next_row_line; /* where another row of it would stand, at the spacing of the others */

  /* Since the last board: */
  HeldLine held;       /* the last line that was not blank, if its words resemble a row */
  GError *first_prose; /* the warning that is due unless a board follows */
  GError *odd_comment; /* the refusal that is due if a board with no size line follows */
};

KsReader *
ks_reader_new (GInputStream *stream, const KsRules *fallback, GCancellable *cancellable)
{
  KsReader *self = g_new0 (KsReader, 1);

  self->fallback = fallback;
  self->pack = ks_pack_new ();
  self->warnings = g_ptr_array_new_with_free_func ((GDestroyNotify) g_error_free);
  self->stages.lines = ks_lines_new (stream, cancellable);
  self->stages.grid = ks_grid_new ();
  self->stages.comments = ks_comments_new (self->pack);

  return self;
}

void
ks_reader_free (KsReader *self)
{
  ks_lines_free (self->stages.lines);
  ks_grid_free (self->stages.grid);
  ks_comments_free (self->stages.comments);
  ks_pack_free (self->pack);
  g_ptr_array_unref (self->warnings);
  g_clear_pointer (&self->just_read, ks_board_unref);
  g_clear_error (&self->first_prose);
  g_clear_error (&self->odd_comment);
  g_free (self->held.text);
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
  return self->warnings;
}

static void
hold (HeldLine *held, const KsCursor *cursor)
{
  gsize length = cursor->end - cursor->at;

  g_free (held->text);
  held->text = g_strndup (cursor->text, cursor->end - cursor->text);
  held->cursor = *cursor;
  held->cursor.text = held->text;
  held->cursor.at = held->text + (cursor->at - cursor->text);
  held->cursor.end = held->cursor.at + length;
}

static void
warn (KsReader *self, GError *warning)
{
  warning->code = KS_TEXT_ERROR_SKIPPED;
  g_ptr_array_add (self->warnings, warning);
}

/* Squares that stand where the next row would are a row, whatever their number. */
static gboolean
could_be_next_row (const KsReader *self, const KsBoard *board, const KsCursor *words)
{
  return ks_scan_resembles_row (words, board->rules, board->columns) ||
         (words->line <= self->next_row_line && ks_scan_is_squares (words, board->rules));
}

static gboolean
check_not_extra_row (KsReader *self, const KsItem *item, GError **error)
{
  g_autoptr (KsBoard) board = g_steal_pointer (&self->just_read);

  if (board == NULL || item->kind != KS_ITEM_WORDS ||
      !could_be_next_row (self, board, &item->start))
    return TRUE;

  return ks_cursor_refuse (
      &item->start, item->start.column, error,
      _ ("The board has more rows than the %d that its size line says; correct "
         "the size, or put “#” before this line if it is no row"),
      board->rows);
}

/* Sees that no further row follows a board, unless that would keep a pipe waiting for its answer.
 * Such a row is then refused with the next board. */
static gboolean
look_past_board (KsReader *self, GError **error)
{
  KsStages *stages = &self->stages;

  while (stages->cursor.text != NULL)
    {
      KsItem item;

      if (!ks_stages_scan_among_rows (stages, &item, error))
        return FALSE;
      if (item.kind != KS_ITEM_BLANK)
        return check_not_extra_row (self, &item, error);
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
  self->has_boards = TRUE;
  g_clear_error (&self->odd_comment);
  g_clear_error (&self->first_prose);
  g_clear_pointer (&self->held.text, g_free);

  return ks_comments_take_entry (self->stages.comments, board);
}

static KsEntry *
read_sized (KsReader *self, const KsItem *size, GError **error)
{
  g_autoptr (KsBoard) board = NULL;
  const KsCursor *above = &self->held.cursor;
  gboolean has_title = self->held.text != NULL;
  guint64 last_line;

  if (has_title)
    ks_comments_add_prose (self->stages.comments, above);

  self->place = (KsTextPlace){ .line = size->start.line, .column = size->rows.column };
  if (!ks_rows_read_sized (&self->stages, size, error))
    return NULL;

  board = ks_grid_end (self->stages.grid, self->fallback, &self->place, error);
  if (board == NULL)
    return NULL;

  if (has_title && ks_scan_resembles_row (above, board->rules, board->columns))
    {
      ks_cursor_refuse (above, above->column, error,
                        _ ("This could be a title or a row of the board below; put “#” before a "
                           "title, and rows below the size line"));
      return NULL;
    }

  last_line = self->stages.cursor.line;
  self->next_row_line = last_line + MAX ((last_line - self->place.line) / board->rows, 1);
  self->just_read = ks_board_ref (board);

  return look_past_board (self, error) ? finish_entry (self, board) : NULL;
}

/* Reads the board whose first row is the held line. */
static KsEntry *
read_unsized (KsReader *self, GError **error)
{
  g_autoptr (KsBoard) board = NULL;

  if (self->odd_comment != NULL)
    {
      g_propagate_error (error, g_steal_pointer (&self->odd_comment));
      return NULL;
    }

  self->place = (KsTextPlace){ .line = self->held.cursor.line, .column = 1 };
  if (!ks_rows_read_unsized (&self->stages, self->held.cursor, error))
    return NULL;

  self->unsized_end = self->stages.cursor.line;
  board = ks_grid_end (self->stages.grid, self->fallback, &self->place, error);

  return board != NULL ? finish_entry (self, board) : NULL;
}

static void
note_prose (KsReader *self, const KsCursor *cursor)
{
  if (self->first_prose == NULL)
    ks_cursor_refuse (cursor, cursor->column, &self->first_prose,
                      _ ("The text from here on is in no board, and was skipped"));
}

/* The held line was prose after all. */
static void
release_held (KsReader *self)
{
  if (self->held.text == NULL)
    return;

  note_prose (self, &self->held.cursor);
  ks_comments_add_prose (self->stages.comments, &self->held.cursor);
  g_clear_pointer (&self->held.text, g_free);
}

/* Titles such as "Test" are made of letters that squares have too. */
static gboolean
is_surely_row (const HeldLine *held)
{
  return strpbrk (held->text, G_CSET_a_2_z G_CSET_DIGITS) == NULL;
}

static gboolean
may_be_unsized (const KsReader *self)
{
  return self->held.text != NULL && !self->has_boards && self->first_prose == NULL;
}

/* Whether the held line is the first row of a board with no size line. @next follows it. */
static gboolean
begins_unsized (const KsReader *self, const KsItem *next)
{
  if (!may_be_unsized (self))
    return FALSE;

  switch (next->kind)
    {
    case KS_ITEM_SIZE:
      return ks_item_ends_input (next);
    case KS_ITEM_WORDS:
      return ks_scan_resembles_row (&next->start, NULL, 0) || is_surely_row (&self->held);
    case KS_ITEM_COMMENT:
      return is_surely_row (&self->held);
    default:
      return FALSE;
    }
}

static gboolean
pass_words (KsReader *self, const KsItem *item, GError **error)
{
  gboolean resembles_row = ks_scan_resembles_row (&item->start, NULL, 0);

  if (self->unsized_end > 0 && resembles_row)
    return ks_rows_refuse_comment (&(KsCursor){ .line = self->unsized_end }, error);
  if (resembles_row && self->held.text != NULL)
    return ks_rows_refuse_unsized (&self->held.cursor, error);

  release_held (self);
  if (resembles_row)
    hold (&self->held, &self->stages.cursor);
  else
    {
      note_prose (self, &item->start);
      ks_comments_add_prose (self->stages.comments, &item->start);
    }

  return TRUE;
}

static gboolean
pass_comment (KsReader *self, const KsItem *item, GError **error)
{
  release_held (self);
  g_clear_error (&self->odd_comment);
  if (!self->has_boards && *item->rest.at != ' ' && ks_rows_comment_resembles_row (item, 0))
    ks_rows_refuse_comment (&item->start, &self->odd_comment);

  return ks_comments_add (self->stages.comments, &item->rest, error);
}

/* Deals with a line that begins no board, and moves to the next. */
static gboolean
pass_line (KsReader *self, const KsItem *item, GError **error)
{
  if (item->kind == KS_ITEM_BLANK)
    ks_comments_add_blank (self->stages.comments);
  if (item->kind == KS_ITEM_COUNT && self->has_boards)
    note_prose (self, &item->start);
  if (item->kind == KS_ITEM_COMMENT && !pass_comment (self, item, error))
    return FALSE;
  if (item->kind == KS_ITEM_WORDS && !pass_words (self, item, error))
    return FALSE;

  return ks_stages_next_line (&self->stages, error);
}

/* Warns of the first thing after "0 0", and reads no further. */
static gboolean
skip_past_end (KsReader *self, GError **error)
{
  KsCursor *cursor = &self->stages.cursor;
  GError *problem = NULL;

  while (cursor->text != NULL && problem == NULL)
    {
      KsItem item;

      if (!ks_stages_scan_among_rows (&self->stages, &item, &problem))
        break;
      if (item.kind == KS_ITEM_BLANK)
        ks_stages_next_line (&self->stages, &problem);
      else
        ks_cursor_refuse (cursor, item.start.column, &problem,
                          _ ("“0 0” ends the input, so the text from here on was skipped"));
    }

  if (problem != NULL && problem->domain != KS_TEXT_ERROR)
    {
      g_propagate_error (error, problem);
      return FALSE;
    }
  if (problem != NULL)
    warn (self, problem);

  return TRUE;
}

static gboolean
finish_text (KsReader *self, GError **error)
{
  if (!self->has_boards && self->held.text != NULL)
    return ks_rows_refuse_unsized (&self->held.cursor, error);
  if (!self->has_boards)
    return ks_cursor_refuse (&(KsCursor){ .line = 1 }, 1, error,
                             _ ("There is no board in this text; write its size, as in “3 4”, and "
                                "then its rows"));

  release_held (self);
  if (self->first_prose != NULL)
    warn (self, g_steal_pointer (&self->first_prose));
  ks_comments_end (self->stages.comments);

  return skip_past_end (self, error);
}

KsEntry *
ks_reader_next (KsReader *self, GError **error)
{
  KsCursor *cursor = &self->stages.cursor;

  if (!self->has_begun && !ks_stages_next_line (&self->stages, error))
    return NULL;
  self->has_begun = TRUE;

  while (cursor->text != NULL)
    {
      KsItem item;

      if (!ks_stages_scan (&self->stages, &item, error))
        return NULL;
      if (item.kind != KS_ITEM_BLANK && !check_not_extra_row (self, &item, error))
        return NULL;
      if (begins_unsized (self, &item))
        return read_unsized (self, error);
      if (item.kind == KS_ITEM_SIZE && !ks_item_ends_input (&item))
        return read_sized (self, &item, error);

      if (item.kind == KS_ITEM_SIZE)
        {
          *cursor = item.rest;
          break;
        }
      if (!pass_line (self, &item, error))
        return NULL;
    }

  if (may_be_unsized (self))
    return read_unsized (self, error);

  finish_text (self, error);
  return NULL;
}
