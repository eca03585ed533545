#include "solver/text/ks-rows.h"

#include <glib/gi18n-lib.h>

/* A size line, which outlasts its text. */
typedef struct
{
  int rows;
  int columns;
  KsTextPlace place;
} Size;

/* Whether what would be stripped from @line, to leave @bare, is rather part of a row of @width. */
static gboolean
is_part_of_row (const KsStages *self, const KsCursor *line, const KsCursor *bare, int width)
{
  if (ks_scan_item (bare).kind == KS_TEXT_ITEM_SIZE && ks_scan_is_like (line, KS_LIKE_ROW, NULL, 0))
    return TRUE;

  return !self->is_decorated && width > 0 &&
         ((ks_grid_count_rows (self->grid) > 0 && line->end - line->at == width &&
           *line->at != ' ') ||
          (ks_scan_is_like (line, KS_LIKE_ROW, NULL, width) &&
           !ks_scan_is_like (bare, KS_LIKE_ROW, NULL, width)));
}

/* Every row loses its decoration here, and nowhere else. */
static KsCursor
strip_row (KsStages *self, const KsCursor *line, int width)
{
  KsCursor label;
  KsCursor bare;

  if (line->column > 1 || line->margin > 0)
    return *line;

  bare = ks_decoration_strip (line, &label);
  if (bare.margin == 0 || is_part_of_row (self, line, &bare, width))
    bare = *line;
  else
    {
      self->is_decorated = TRUE;
      ks_comments_add_prose (self->comments, &label);
    }
  self->line_depth =
      self->is_decorated ? ks_decoration_count_comments (line, &bare, &self->n_open_comments) : 0;

  return bare;
}

gboolean
ks_rows_is_user_row (const KsTextItem *item, const KsRules *rules)
{
  const KsCursor *line = &item->start;
  KsTile tile;

  if (item->kind == KS_TEXT_ITEM_WORDS || ks_scan_is_like (line, KS_LIKE_SQUARES, rules, 0))
    return TRUE;
  if (item->kind == KS_TEXT_ITEM_FENCE)
    return ks_rules_find_tile (rules, *line->at, &tile);
  if (item->kind != KS_TEXT_ITEM_COMMENT)
    return ks_scan_is_like (line, KS_LIKE_ROW, rules, 0);

  return ks_rules_find_tile (rules, '#', &tile) &&
         memchr (line->at, ':', line->end - line->at) == NULL &&
         ks_scan_is_like (line, KS_LIKE_ONE_WORD | KS_LIKE_CELLS, rules, 0);
}

gboolean
ks_rows_could_extend (const KsBoard *board, const KsTextItem *item, gboolean is_next)
{
  const KsCursor *line = &item->start;

  /* Squares that stand where the next row would are a row of any length. */
  if (item->kind == KS_TEXT_ITEM_WORDS)
    return ks_scan_is_like (line, KS_LIKE_ROW | (is_next ? KS_LIKE_SQUARES : 0), board->rules,
                            board->columns);

  return !board->rules->is_built_in && item->kind != KS_TEXT_ITEM_SIZE && is_next &&
         ks_scan_is_like (line, KS_LIKE_ROW, board->rules, board->columns) &&
         ks_rows_is_user_row (item, board->rules);
}

static gboolean
scan_row_line (KsStages *self, int width, KsTextItem *item, GError **error)
{
  const KsRules *user_rules = self->row.user_rules;

  if (user_rules == NULL)
    self->cursor = strip_row (self, &self->cursor, width);
  if (!ks_stages_scan (self, TRUE, item, error))
    return FALSE;

  if (user_rules != NULL && item->kind != KS_TEXT_ITEM_BLANK &&
      ks_rows_is_user_row (item, user_rules))
    item->kind = KS_TEXT_ITEM_WORDS;

  return TRUE;
}

/* Takes a row from the cursor, trying again with more in view if it reaches the cut in a line. */
static gboolean
take_row (KsStages *self, int width, GError **error)
{
  do
    {
      KsCursor after = self->cursor;
      gboolean is_taken = ks_scan_row (&after, width, &self->row, error);

      if (!after.is_cut || after.at < after.end)
        {
          self->cursor = after;
          return is_taken;
        }
      g_clear_error (error);
    }
  while (ks_stages_keep_cursor_if (self, ks_lines_widen (self->lines, &self->cursor, error)));

  return FALSE;
}

gboolean
ks_rows_refuse_unsized (const KsCursor *cursor, GError **error)
{
  return ks_cursor_refuse (cursor, cursor->column, error,
                           _ ("This looks like a row, but has no size line; write the number of "
                              "rows and columns above the board, or remove the text around it"));
}

gboolean
ks_rows_comment_resembles_row (const KsTextItem *comment, int width)
{
  return width != 1 && ks_scan_is_like (&comment->rest, KS_LIKE_ROW, NULL, MAX (width - 1, 0));
}

gboolean
ks_rows_refuse_comment (const KsCursor *cursor, GError **error)
{
  return ks_cursor_refuse (
      cursor, cursor->column, error,
      _ ("“#” is no square, and a comment cannot stand among the rows; correct "
         "the letter, or move the comment above the board"));
}

static int
get_max_side (const KsStages *self)
{
  return self->row.user_rules != NULL ? self->row.user_rules->max_side : KS_MAX_SIDE;
}

static gboolean
refuse_side (const KsStages *self, const KsCursor *cursor, guint64 column, GError **error)
{
  return ks_cursor_refuse (cursor, column, error,
                           _ ("This is past the limit of %d squares a side; use a smaller board"),
                           get_max_side (self));
}

static gboolean
check_side (const KsStages *self, const KsCursor *cursor, KsNumber side, GError **error)
{
  if (side.value > get_max_side (self))
    return refuse_side (self, cursor, side.column, error);
  if (side.value > 0)
    return TRUE;

  return ks_cursor_refuse (cursor, side.column, error,
                           side.value < 0 ? _ ("A size cannot be negative; use 1 to %d")
                                          : _ ("A size cannot be zero; use 1 to %d"),
                           get_max_side (self));
}

static gboolean
refuse_length (const KsRow *row, int width, GError **error)
{
  gboolean is_long = row->length > width;

  return ks_cursor_refuse (
      &row->start, is_long ? row->columns[width] : row->end_column, error,
      is_long ? ngettext ("The row is too long: it has %d square, not %d; remove %d",
                          "The row is too long: it has %d squares, not %d; remove %d", row->length)
              : ngettext ("The row is too short: it has %d square, not %d; add %d",
                          "The row is too short: it has %d squares, not %d; add %d", row->length),
      row->length, width, ABS (row->length - width));
}

static gboolean
add_row (KsStages *self, int width, GError **error)
{
  if (self->row_depth != G_MININT && self->row_depth != self->line_depth)
    return ks_cursor_refuse (&self->row.start, self->row.start.column, error,
                             _ ("Only one of this row and the row above is commented out; remove "
                                "that row, or its comment sign"));
  self->row_depth = self->line_depth;

  if (!ks_grid_check_letters (self->grid, &self->row, error))
    return FALSE;
  if (self->row.length != width)
    return refuse_length (&self->row, width, error);

  return ks_grid_add_row (self->grid, &self->row, error);
}

/* Reads on after a row of @width, and counts it with the like rows that follow. */
static int
count_like_rows (KsStages *self, int width)
{
  int count = 1;
  KsTextItem item;

  while (self->cursor.text != NULL && count <= KS_MAX_SIDE &&
         scan_row_line (self, width, &item, NULL))
    {
      if ((item.kind == KS_TEXT_ITEM_BLANK || item.kind == KS_TEXT_ITEM_DECORATION) &&
          ks_stages_next_line (self, NULL))
        continue;
      if (item.kind != KS_TEXT_ITEM_WORDS ||
          !ks_scan_is_like (&self->cursor, KS_LIKE_ROW, self->row.user_rules, width) ||
          !take_row (self, width, NULL))
        break;
      count++;
    }

  return count;
}

/* The first row is as long as the board should be high, which may be the size line's fault. */
static gboolean
refuse_first_row (KsStages *self, const Size *size, GError **error)
{
  g_autoptr (GError) row_error = NULL;

  add_row (self, size->columns, &row_error);
  if (count_like_rows (self, size->rows) == size->columns)
    return ks_text_refuse (
        &size->place, error,
        _ ("Rows and columns look swapped; the rows come first, so write “%d %d”"), size->columns,
        size->rows);

  g_propagate_error (error, g_steal_pointer (&row_error));
  return FALSE;
}

static gboolean
refuse_missing_rows (const KsStages *self, const Size *size, GError **error)
{
  int count = ks_grid_count_rows (self->grid);

  return ks_text_refuse (
      &size->place, error,
      ngettext ("The board has %d row of the %d that its size line says; add the missing rows, "
                "or correct the size",
                "The board has %d rows of the %d that its size line says; add the missing rows, "
                "or correct the size",
                count),
      count, size->rows);
}

static gboolean
read_sized_row (KsStages *self, const Size *size, GError **error)
{
  int width = size->columns;
  gboolean is_first = ks_grid_count_rows (self->grid) == 0;

  if (!take_row (self, width, error))
    return FALSE;
  if (is_first && self->row.length != width && self->row.length == size->rows)
    return refuse_first_row (self, size, error);

  return add_row (self, width, error);
}

static gboolean
read_sized_line (KsStages *self, const Size *size, GError **error)
{
  if (!ks_stages_keep_cursor_if (self, ks_lines_next (self->lines, &self->cursor, error)))
    return FALSE;
  if (self->cursor.text == NULL)
    return refuse_missing_rows (self, size, error);

  return (self->row_depth == self->n_open_comments &&
          ks_grid_take_clean_line (self->grid, &self->cursor)) ||
         ks_stages_keep_cursor_if (self, ks_lines_make_valid (self->lines, &self->cursor, error));
}

static gboolean
read_sized_item (KsStages *self, const Size *size, GError **error)
{
  KsTextItem item;

  if (self->cursor.at == self->cursor.end)
    return read_sized_line (self, size, error);

  if (!scan_row_line (self, size->columns, &item, error))
    return FALSE;

  switch (item.kind)
    {
    case KS_TEXT_ITEM_BLANK:
    case KS_TEXT_ITEM_DECORATION:
      return read_sized_line (self, size, error);
    case KS_TEXT_ITEM_COMMENT:
      if (self->row.user_rules != NULL &&
          ks_rules_find_tile (self->row.user_rules, '#', &(KsTile){ 0 }))
        return refuse_missing_rows (self, size, error);
      return ks_rows_refuse_comment (&item.start, error);
    case KS_TEXT_ITEM_FENCE:
    case KS_TEXT_ITEM_SIZE:
      return refuse_missing_rows (self, size, error);
    default:
      return read_sized_row (self, size, error);
    }
}

void
ks_rows_begin (KsStages *self, gboolean is_decorated)
{
  gboolean is_users = ks_definitions_expects_user_board (self->definitions);

  self->row.user_rules = is_users ? ks_definitions_get_rules (self->definitions) : NULL;
  self->is_decorated = is_decorated;
  self->n_open_comments = 0;
  self->line_depth = self->row_depth = is_users ? 0 : G_MININT;
}

gboolean
ks_rows_read_sized (KsStages *stages, const KsTextItem *item, GError **error)
{
  Size size = { .rows = item->rows.value, .columns = item->columns.value };
  gboolean is_fine = TRUE;

  ks_rows_begin (stages, item->start.margin > 0);
  if (!check_side (stages, &item->start, item->rows, error) ||
      !check_side (stages, &item->start, item->columns, error))
    return FALSE;

  size.place = ks_cursor_get_place (&item->start, item->rows.column);
  ks_grid_begin (stages->grid, ks_definitions_get_rules (stages->definitions), size.rows,
                 size.columns);
  while (is_fine && ks_grid_count_rows (stages->grid) < size.rows)
    is_fine = read_sized_item (stages, &size, error);
  g_free (size.place.excerpt);

  return is_fine;
}

/* Reads the rows of one line, which are several only in a list. The first sets @width. */
gboolean
ks_rows_read_unsized_line (KsStages *self, KsCursor cursor, int *width, GError **error)
{
  KsTextItem rest;

  do
    {
      if (!ks_scan_row (&cursor, *width, &self->row, error))
        return FALSE;
      if (*width == 0 && self->row.length > get_max_side (self))
        return refuse_side (self, &cursor, self->row.columns[get_max_side (self)], error);
      if (*width == 0)
        ks_grid_begin (self->grid, ks_definitions_get_rules (self->definitions), 0,
                       self->row.length);
      *width = *width ?: self->row.length;
      if (ks_grid_count_rows (self->grid) == get_max_side (self))
        return refuse_side (self, &cursor, self->row.start.column, error);

      rest = ks_scan_item (&cursor);
      if (rest.kind != KS_TEXT_ITEM_BLANK && !self->row.is_list_item)
        return ks_cursor_refuse (&cursor, rest.start.column, error,
                                 _ ("A board with no size line has one row a line; break the line "
                                    "here, or write the size above the board"));
      if (!add_row (self, *width, error))
        return FALSE;
    }
  while (rest.kind != KS_TEXT_ITEM_BLANK);

  return TRUE;
}

/* Whether @item ends the board that began at @first. Sets @fault if that is no board after all. */
static gboolean
ends_unsized (const KsTextItem *item, const KsCursor *first, int width, GError **fault)
{
  if (item->kind == KS_TEXT_ITEM_SIZE && !ks_text_item_ends_input (item))
    ks_rows_refuse_unsized (first, fault);
  if (item->kind == KS_TEXT_ITEM_COMMENT && ks_rows_comment_resembles_row (item, width))
    ks_rows_refuse_comment (&item->start, fault);

  return item->kind == KS_TEXT_ITEM_SIZE || item->kind == KS_TEXT_ITEM_COMMENT;
}

/* Whether the last thing in @line, but for separators, is a closing bracket. */
static gboolean
closes_list (const KsCursor *line)
{
  const char *end = line->end;

  while (end > line->at && strchr (" \t,;", end[-1]) != NULL)
    end--;

  return line->margin > 0 && end > line->at && strchr ("]})", end[-1]) != NULL;
}

/* A board with no size line, as far as it has been read. */
typedef struct
{
  int width;
  guint64 last_line;
  guint64 spacing;    /* between its rows, in lines, or 0 if unknown */
  gboolean is_closed; /* A closing bracket came last. */
  GError *joined;     /* the warning that is due if it may be two boards */
} Unsized;

/* Reads the rows of a @line after the first. Returns FALSE if the board ends before it. */
static gboolean
continue_unsized (KsStages *self, Unsized *board, const KsTextItem *item, const KsCursor *line,
                  GError **fault)
{
  gboolean opens_row = strspn (line->at + strspn (line->at, " \t,"), "[{(") > 0;
  gboolean is_outside_list =
      memchr (line->text, '=', line->at - line->text) != NULL || (board->is_closed && !opens_row);
  guint64 spacing = line->line - board->last_line;

  if ((is_outside_list && board->is_closed &&
       !ks_scan_is_like (line, KS_LIKE_ROW, NULL, board->width)) ||
      !ks_rows_read_unsized_line (self, *line, &board->width, fault))
    return FALSE;

  if (is_outside_list || (board->spacing > 0 && spacing != board->spacing))
    ks_cursor_refuse (line, item->start.column, &board->joined,
                      _ ("This may begin another board, but was joined to the rows above; "
                         "write the size above each board"));
  /* A rule may part the first row of a table from the second. */
  board->spacing = ks_grid_count_rows (self->grid) == 2 &&
                           memchr (line->text, '|', line->end - line->text) != NULL
                       ? 0
                       : spacing;
  board->last_line = line->line;
  board->is_closed = FALSE;

  return TRUE;
}

gboolean
ks_rows_read_unsized (KsStages *stages, KsCursor first, GError **fault, GError **error)
{
  Unsized board = { .last_line = first.line };
  KsCursor line;
  KsTextItem item;

  ks_rows_begin (stages, FALSE);
  line = strip_row (stages, &first, 0);
  board.is_closed = closes_list (&line);
  if (!ks_rows_read_unsized_line (stages, line, &board.width, fault))
    return TRUE;

  while (*error == NULL && stages->cursor.text != NULL &&
         ks_stages_scan (stages, FALSE, &item, error))
    {
      line = strip_row (stages, &stages->cursor, board.width);
      item = ks_scan_item (&line);
      if (ends_unsized (&item, &first, board.width, fault) ||
          ((item.kind == KS_TEXT_ITEM_WORDS || item.kind == KS_TEXT_ITEM_COUNT) &&
           !continue_unsized (stages, &board, &item, &line, fault)))
        break;
      board.is_closed |= closes_list (&line);
      ks_stages_next_line (stages, error);
    }

  if (*fault == NULL && *error == NULL)
    ks_text_warn (stages->warnings, &board.joined);
  g_clear_error (&board.joined);

  return *error == NULL;
}
