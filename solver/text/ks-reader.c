/* The last stage: what lies between the boards, and where each begins. */

#include "solver/text/ks-reader.h"

#include "solver/text/ks-rows.h"

#include <glib/gi18n-lib.h>

struct KsReader
{
  KsStages stages;
  const KsRules *fallback;
  KsPack *pack;
  KsTextPlace place;
  int n_boards;
  int count;               /* of cases, if the text begins with one */
  GError *wrong_count;     /* the warning that is due if it has another number of boards */
  GError *size_in_comment; /* the refusal that is due if the text has no board */
  guint64 unsized_end;     /* the line that ended the last board, if that had no size line, or 0 */
  KsBoard *just_read;      /* until the line after it has been seen to be none of its rows */
  guint64 next_row_line;   /* where another row of it would stand, at the spacing of the others */

  /* Since the last board: */
  char *held_text;      /* NULL if no line is held */
  KsCursor held;        /* the last line that was not blank, if only the next can tell what it is */
  int n_like_rows;      /* how many lines like rows end with that one */
  gboolean after_label; /* The last prose ended with a colon. */
  GError *first_prose;  /* the warning that is due unless a board follows */
  GError *stray;        /* why part of a board was taken for prose: a warning, given any board */
  GError *no_unsized;   /* why the first lines are no board without a size line */
};

KsReader *
ks_reader_new (GInputStream *stream, const KsRules *fallback, GCancellable *cancellable)
{
  KsReader *self = g_new0 (KsReader, 1);

  self->fallback = fallback;
  self->pack = ks_pack_new ();
  self->stages.warnings = g_ptr_array_new_with_free_func ((GDestroyNotify) g_error_free);
  self->stages.lines = ks_lines_new (stream, self->stages.warnings, cancellable);
  self->stages.grid = ks_grid_new ();
  self->stages.comments = ks_comments_new (self->pack, self->stages.warnings);

  return self;
}

void
ks_reader_free (KsReader *self)
{
  ks_lines_free (self->stages.lines);
  ks_grid_free (self->stages.grid);
  ks_comments_free (self->stages.comments);
  ks_pack_free (self->pack);
  g_ptr_array_unref (self->stages.warnings);
  g_clear_pointer (&self->just_read, ks_board_unref);
  g_clear_error (&self->first_prose);
  g_clear_error (&self->wrong_count);
  g_clear_error (&self->size_in_comment);
  g_clear_error (&self->stray);
  g_clear_error (&self->no_unsized);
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

static KsItem
scan_bare (const KsCursor *line, KsCursor *label)
{
  KsCursor bare = ks_decoration_strip (line, label);

  return ks_scan_item (&bare);
}

static void
keep_label (KsReader *self, const KsCursor *line)
{
  KsCursor label;

  ks_decoration_strip (line, &label);
  ks_comments_add_prose (self->stages.comments, &label);
}

/* Squares that stand where the next row would are a row, whatever their number. */
static gboolean
check_not_extra_row (KsReader *self, KsItem item, GError **error)
{
  g_autoptr (KsBoard) board = NULL;

  if (self->just_read != NULL && self->stages.is_decorated && item.kind == KS_ITEM_WORDS)
    item = scan_bare (&self->stages.cursor, NULL);
  if (item.kind == KS_ITEM_BLANK || item.kind == KS_ITEM_DECORATION)
    return TRUE;

  board = g_steal_pointer (&self->just_read);
  if (board == NULL || item.kind != KS_ITEM_WORDS ||
      !ks_scan_is_like (
          &item.start, KS_LIKE_ROW | (item.start.line <= self->next_row_line ? KS_LIKE_SQUARES : 0),
          board->rules, board->columns))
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
look_past_board (KsReader *self, GError **error)
{
  KsStages *stages = &self->stages;
  KsItem item;

  while (stages->cursor.text != NULL)
    {
      if (!ks_stages_scan (stages, TRUE, &item, error))
        return FALSE;
      if (item.kind != KS_ITEM_BLANK)
        return check_not_extra_row (self, item, error);
      if (ks_lines_would_wait (stages->lines))
        break;
      if (!ks_stages_next_line (stages, error))
        return FALSE;
    }

  return TRUE;
}

static void
warn_of_stray (KsReader *self)
{
  /* Translators: it goes before the reason why a line is in no board. */
  g_prefix_error_literal (&self->stray, _ ("Taken for prose: "));
  ks_text_warn (self->stages.warnings, &self->stray);
}

static KsEntry *
finish_entry (KsReader *self, const KsBoard *board)
{
  self->n_boards++;
  self->n_like_rows = 0;
  warn_of_stray (self);
  g_clear_error (&self->first_prose);
  g_clear_pointer (&self->held_text, g_free);

  return ks_comments_take_entry (self->stages.comments, board);
}

/* An entity or bytes that are not text are the true cause of whatever else is wrong in @line. */
static void
blame_escapes (KsCursor line, GError **error)
{
  const KsTextPlace *place = ks_text_error_get_place (*error);
  GError *cause = NULL;

  if (place == NULL || line.text == NULL || place->line != line.line)
    return;

  line.column -= g_utf8_strlen (line.text, line.at - line.text);
  line.at = line.text;
  g_free (ks_decoration_blank_escapes (&line, &cause));
  if (cause != NULL)
    g_error_free (*error);
  *error = cause ?: *error;
}

static void
keep_prose (KsReader *self, const KsCursor *line)
{
  KsItem item = ks_scan_item (line);

  self->after_label = line->end[-1] == ':';
  ks_cursor_refuse (line, item.start.column, &self->first_prose,
                    _ ("The text from here on is in no board, and was skipped"));
  ks_comments_add_prose (self->stages.comments, &item.start);
}

/* The held line was prose after all. */
static void
release_held (KsReader *self)
{
  if (self->held_text == NULL)
    return;

  if (self->n_like_rows > 0)
    ks_rows_refuse_unsized (&self->held, &self->stray);
  keep_prose (self, &self->held);
  g_clear_pointer (&self->held_text, g_free);
}

static void
note_count (KsReader *self, const KsItem *item)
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
read_sized (KsReader *self, const KsItem *size, GError **error)
{
  note_count (self, size);
  self->unsized_end = 0;
  self->place = (KsTextPlace){ .line = size->start.line, .column = size->rows.column };
  if (ks_rows_read_sized (&self->stages, size, error))
    return ks_grid_end (self->stages.grid, self->fallback, &self->place, error);

  blame_escapes (self->stages.cursor, error);
  return NULL;
}

static KsEntry *
finish_sized (KsReader *self, KsBoard *board, GError **error)
{
  guint64 last_line = self->stages.cursor.line;

  self->next_row_line = last_line + MAX ((last_line - self->place.line) / board->rows, 1);
  self->just_read = ks_board_ref (board);

  return *error == NULL && look_past_board (self, error) ? finish_entry (self, board) : NULL;
}

/* Reads the board whose plain @size is at the cursor. The held line is its title. */
static KsEntry *
read_plain (KsReader *self, const KsItem *size, GError **error)
{
  g_autoptr (KsBoard) board = NULL;
  const KsCursor *above = &self->held;
  gboolean could_be_row;

  if (self->n_like_rows > 0 && (strpbrk (above->at, G_CSET_a_2_z G_CSET_A_2_Z) == NULL ||
                                ks_decoration_strip (above, NULL).margin > 0))
    ks_rows_refuse_unsized (above, &self->stray);
  if (self->held_text != NULL)
    ks_comments_add_prose (self->stages.comments, above);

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

  return finish_sized (self, board, error);
}

/* Whether @words confirm that the decorated @size is one, as "Limits: 2 300" is not. */
static gboolean
begins_rows (const KsItem *size, const KsCursor *words)
{
  return size->kind == KS_ITEM_SIZE && size->columns.value > 0 &&
         ks_scan_is_like (words, KS_LIKE_ROW | KS_LIKE_FIRST_ROW | KS_LIKE_JUDGES_ROW, NULL,
                          size->columns.value);
}

/* Reads the board whose decorated @size is in the held line. If there is none, it is prose for now
 * and no @error is set, unless a faulty row below a good one shows that a board was meant. */
static KsEntry *
read_decorated (KsReader *self, const KsItem *size, GError **error)
{
  KsStages *stages = &self->stages;
  g_autoptr (KsBoard) board = read_sized (self, size, error);
  const KsTextPlace *place = board == NULL ? ks_text_error_get_place (*error) : NULL;
  gboolean is_in_row = stages->cursor.text != NULL && stages->row.start.line == stages->cursor.line;

  if (board != NULL)
    {
      keep_label (self, &self->held);
      return finish_sized (self, board, error);
    }
  if (place == NULL || stages->cursor.column == 0 ||
      (is_in_row && place->line > self->held.line && ks_grid_count_rows (stages->grid) > 0 &&
       ks_scan_is_like (&stages->row.start, KS_LIKE_ROW, NULL, 0)))
    return NULL;

  if (self->stray == NULL)
    self->stray = g_steal_pointer (error);
  g_clear_error (error);
  if (stages->cursor.text != NULL && stages->cursor.line == self->held.line)
    ks_stages_next_line (stages, error);
  else if (is_in_row)
    stages->cursor = stages->row.start;
  release_held (self);

  return NULL;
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
begins_unsized (const KsReader *self, const KsItem *next)
{
  /* Prose above may be a faulty first row, unless it is the label of a list or a table. */
  if (self->held_text == NULL || self->n_like_rows == 0 || self->n_boards > 0 ||
      (self->first_prose != NULL && (!self->after_label || self->stray != NULL ||
                                     ks_decoration_strip (&self->held, NULL).margin == 0)))
    return FALSE;

  return next == NULL || ks_item_ends_input (next) ||
         (next->kind == KS_ITEM_WORDS && ks_scan_is_like (&next->start, KS_LIKE_ROW, NULL, 0)) ||
         ((next->kind == KS_ITEM_WORDS || next->kind == KS_ITEM_COMMENT) && holds_sure_row (self));
}

/* Reads that board. If there is none, the lines are prose for now, and no @error is set. */
static KsEntry *
read_unsized (KsReader *self, GError **error)
{
  g_autoptr (KsBoard) board = NULL;

  self->place = (KsTextPlace){ .line = self->held.line, .column = 1 };
  if (self->no_unsized == NULL &&
      !ks_rows_read_unsized (&self->stages, self->held, &self->no_unsized, error))
    return NULL;
  if (self->no_unsized == NULL)
    board = ks_grid_end (self->stages.grid, self->fallback, &self->place, &self->no_unsized);
  /* With more text to come, a list with no start or goal is more likely prose than a draft. */
  if (board != NULL && self->stages.is_decorated && self->stages.cursor.text != NULL &&
      !ks_board_check_complete (board, NULL))
    ks_rows_refuse_unsized (&self->held, &self->no_unsized);
  if (self->no_unsized == NULL)
    {
      self->unsized_end = self->stages.cursor.line;
      return finish_entry (self, board);
    }

  blame_escapes (self->held, &self->no_unsized);
  blame_escapes (self->stages.cursor, &self->no_unsized);
  self->n_like_rows = MAX (ks_grid_count_rows (self->stages.grid), 1);
  ks_rows_refuse_unsized (&self->held, &self->stray);
  self->first_prose = self->first_prose ?: g_error_copy (self->stray);

  return NULL;
}

/* Refuses a text in which no board was found, for the most telling reason. */
static gboolean
refuse_text (KsReader *self, GError **error)
{
  gboolean tried_unsized = self->n_boards == 0 && self->place.line > 0 && self->no_unsized != NULL;

  *error = tried_unsized ? g_steal_pointer (&self->no_unsized) : g_steal_pointer (&self->stray);
  if (*error == NULL)
    *error = g_steal_pointer (&self->size_in_comment);

  return ks_cursor_refuse (&(KsCursor){ .line = 1 }, 1, error,
                           _ ("There is no board in this text; write its size, as in “3 4”, and "
                              "then its rows"));
}

/* Notes an entity or bytes that are not text, if they keep the line at hand out of a board. */
static void
note_escapes (KsReader *self)
{
  g_autoptr (GError) cause = NULL;
  g_autofree char *text = ks_decoration_blank_escapes (&self->stages.cursor, &cause);
  KsItem item;

  if (text == NULL || self->stray != NULL)
    return;

  item = scan_bare (
      &(KsCursor){ .text = text, .at = text, .end = text + strlen (text), .column = 1 }, NULL);
  if (item.kind == KS_ITEM_SIZE || ks_scan_is_like (&item.start, KS_LIKE_JUDGES_ROW, NULL, 0))
    self->stray = g_steal_pointer (&cause);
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
pass_words (KsReader *self, const KsItem *item, GError **error)
{
  gboolean is_like_row =
      item->kind == KS_ITEM_WORDS && ks_scan_is_like (&item->start, KS_LIKE_ROW, NULL, 0);

  if (self->unsized_end > 0 && ks_scan_is_like (&self->stages.cursor, KS_LIKE_ROW, NULL, 0))
    return ks_rows_refuse_comment (&(KsCursor){ .line = self->unsized_end }, error);

  if (is_like_row && self->held_text != NULL && self->n_like_rows == 0)
    ks_cursor_refuse (&self->held, self->held.column, &self->stray,
                      _ ("This is not the size of the rows below; write only the number of rows "
                         "and of columns, as in “3 4”"));
  release_held (self);
  if (item->kind != KS_ITEM_SIZE)
    note_escapes (self);
  self->n_like_rows = is_like_row ? self->n_like_rows + 1 : 0;
  if (is_like_row || item->kind == KS_ITEM_SIZE || has_two_numbers (&self->stages.cursor))
    hold (self, &self->stages.cursor);
  else
    keep_prose (self, &self->stages.cursor);

  return self->n_like_rows <= KS_MAX_SIDE || refuse_text (self, error);
}

static gboolean
pass_comment (KsReader *self, const KsItem *item, GError **error)
{
  release_held (self);
  self->n_like_rows = 0;
  if (self->place.line == 0) /* No board was tried yet. */
    {
      g_clear_error (&self->no_unsized);
      if (*item->rest.at != ' ' && ks_rows_comment_resembles_row (item, 0))
        ks_rows_refuse_comment (&item->start, &self->no_unsized);
      if (ks_scan_item (&item->rest).kind == KS_ITEM_SIZE)
        ks_cursor_refuse (
            &item->start, item->start.column, &self->size_in_comment,
            _ ("“#” makes this size a comment; remove it from each line of the board"));
    }

  return ks_comments_add (self->stages.comments, &item->rest, error);
}

/* Deals with a line that begins no board, and moves to the next. */
static gboolean
pass_line (KsReader *self, const KsItem *item, GError **error)
{
  KsStages *stages = &self->stages;

  if (item->kind == KS_ITEM_BLANK || item->kind == KS_ITEM_DECORATION)
    ks_comments_add_blank (stages->comments);
  if (item->kind == KS_ITEM_DECORATION)
    keep_label (self, &stages->cursor);
  if (item->kind == KS_ITEM_COUNT && self->n_boards > 0)
    keep_prose (self, &stages->cursor);
  if (item->kind == KS_ITEM_COUNT)
    note_count (self, item);
  if (item->kind == KS_ITEM_COMMENT && !pass_comment (self, item, error))
    return FALSE;
  if ((item->kind == KS_ITEM_WORDS || item->kind == KS_ITEM_SIZE) &&
      !pass_words (self, item, error))
    return FALSE;

  return ks_stages_next_line (stages, error);
}

/* Warns of the first thing after "0 0", and reads no further. */
static void
skip_past_end (KsReader *self, GError **error)
{
  KsCursor *cursor = &self->stages.cursor;
  KsItem item;

  while (cursor->text != NULL && *error == NULL &&
         ks_stages_scan (&self->stages, TRUE, &item, error))
    if (item.kind == KS_ITEM_BLANK || item.kind == KS_ITEM_FENCE ||
        scan_bare (cursor, NULL).kind == KS_ITEM_DECORATION)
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
  ks_text_warn (self->stages.warnings, &self->first_prose);
  warn_of_stray (self);
  ks_comments_end (self->stages.comments);
  skip_past_end (self, error);
}

static gboolean
is_better_bare (const KsItem *item, const KsItem *bare, const KsCursor *label)
{
  if (bare->kind == KS_ITEM_SIZE || item->kind == KS_ITEM_SIZE)
    return bare->kind == KS_ITEM_SIZE;
  if (item->kind == KS_ITEM_FENCE) /* In a chat, the first row shares its line. */
    return ks_scan_is_like (&bare->start, KS_LIKE_JUDGES_ROW, NULL, 0);

  /* "Time: 2" and "(2)" are no counts. */
  return bare->kind != KS_ITEM_COUNT ||
         (label->at == NULL &&
          strcspn (item->start.at, "([{") >= (gsize) (bare->start.at - item->start.at));
}

/* Scans the line at hand without its decoration. Sets @is_plain if it is a size even with that. */
static gboolean
scan_between_boards (KsReader *self, KsItem *item, gboolean *is_plain, GError **error)
{
  const KsCursor *line = &self->stages.cursor;
  KsCursor label;
  KsItem bare;

  if (!ks_stages_scan (&self->stages, FALSE, item, error) ||
      !check_not_extra_row (self, *item, error))
    return FALSE;

  *is_plain = item->kind == KS_ITEM_SIZE && !(ks_item_ends_input (item) && line->margin > 1);
  if (item->kind != KS_ITEM_WORDS && item->kind != KS_ITEM_FENCE && item->kind != KS_ITEM_SIZE)
    return TRUE;
  if (*is_plain && (line->column > 1 || item->rest.at == line->end || ks_item_ends_input (item)))
    return TRUE;

  bare = scan_bare (line, &label);
  if (bare.kind == KS_ITEM_WORDS && g_ascii_isdigit (*bare.start.at))
    {
      /* Words after a board on one line are decoration too, but "1x4 test" is a title. */
      KsItem sized;

      bare.start.margin = bare.start.column;
      sized = ks_scan_item (&bare.start);
      if (sized.kind == KS_ITEM_SIZE && !g_ascii_islower (*sized.rest.at))
        bare = sized;
    }
  if (ks_item_ends_input (&bare))
    /* It closes a quoted sample, which the text's own boards may follow. "Start: 0 0" is prose. */
    item->kind =
        label.at == NULL && bare.rest.at == bare.rest.end ? KS_ITEM_DECORATION : KS_ITEM_WORDS;
  else if (is_better_bare (item, &bare, &label))
    *item = bare;

  return TRUE;
}

static KsEntry *
read_next (KsReader *self, GError **error)
{
  KsCursor *cursor = &self->stages.cursor;
  KsEntry *entry = NULL;

  if (cursor->column == 0 && !ks_stages_next_line (&self->stages, error))
    return NULL;

  while (entry == NULL && *error == NULL)
    {
      KsItem held = self->held_text != NULL ? scan_bare (&self->held, NULL) : (KsItem){ 0 };
      gboolean is_plain = FALSE;
      KsItem item;

      if (cursor->text != NULL && !scan_between_boards (self, &item, &is_plain, error))
        break;

      if (begins_unsized (self, cursor->text != NULL ? &item : NULL))
        entry = read_unsized (self, error);
      else if (cursor->text == NULL || ks_item_ends_input (&item))
        {
          *cursor = cursor->text != NULL ? item.rest : *cursor;
          finish_text (self, error);
          break;
        }
      else if (is_plain)
        entry = read_plain (self, &item, error);
      else if (item.kind == KS_ITEM_WORDS && begins_rows (&held, &item.start))
        entry = read_decorated (self, &held, error);
      else if (begins_rows (&item, &item.rest))
        {
          release_held (self);
          self->n_like_rows = 0;
          hold (self, cursor);
          *cursor = item.rest;
          entry = read_decorated (self, &item, error);
        }
      else
        pass_line (self, &item, error);
    }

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
