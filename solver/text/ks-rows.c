#include "solver/text/ks-rows.h"

#include <glib/gi18n-lib.h>

/* A size line, which outlasts its text. */
typedef struct
{
  int rows;
  int columns;
  KsTextPlace place;
} Size;

gboolean
ks_stages_next_line (KsStages *self, GError **error)
{
  return ks_lines_next (self->lines, &self->cursor, error) &&
         (self->cursor.text == NULL || ks_cursor_check_text (&self->cursor, error));
}

static gboolean
scan (KsStages *self, gboolean among_rows, KsItem *item, GError **error)
{
  do
    {
      gboolean shares_line;

      *item = ks_scan_item (&self->cursor);
      shares_line = item->kind == KS_ITEM_SIZE || (among_rows && item->kind == KS_ITEM_WORDS);
      if (!self->cursor.is_cut ||
          (shares_line && (gsize) (self->cursor.end - item->rest.at) >= KS_LINE_WINDOW / 2))
        return TRUE;
    }
  while (ks_lines_widen (self->lines, &self->cursor, error));

  return FALSE;
}

gboolean
ks_stages_scan (KsStages *self, KsItem *item, GError **error)
{
  return scan (self, FALSE, item, error);
}

gboolean
ks_stages_scan_among_rows (KsStages *self, KsItem *item, GError **error)
{
  return scan (self, TRUE, item, error);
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
  while (ks_lines_widen (self->lines, &self->cursor, error));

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
ks_rows_comment_resembles_row (const KsItem *comment, int width)
{
  return width != 1 && ks_scan_resembles_row (&comment->rest, NULL, MAX (width - 1, 0));
}

gboolean
ks_rows_refuse_comment (const KsCursor *cursor, GError **error)
{
  return ks_cursor_refuse (
      cursor, cursor->column, error,
      _ ("“#” is no square, and a comment cannot stand among the rows; correct "
         "the letter, or move the comment above the board"));
}

static gboolean
refuse_side (const KsCursor *cursor, guint64 column, GError **error)
{
  return ks_cursor_refuse (cursor, column, error,
                           _ ("This is past the limit of %d squares a side; use a smaller board"),
                           KS_MAX_SIDE);
}

static gboolean
check_side (const KsCursor *cursor, KsNumber side, GError **error)
{
  if (side.value > KS_MAX_SIDE)
    return refuse_side (cursor, side.column, error);
  if (side.value > 0)
    return TRUE;

  return ks_cursor_refuse (cursor, side.column, error,
                           side.value < 0 ? _ ("A size cannot be negative; use 1 to %d")
                                          : _ ("A size cannot be zero; use 1 to %d"),
                           KS_MAX_SIDE);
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
  KsItem item;

  while (self->cursor.text != NULL && count <= KS_MAX_SIDE &&
         ks_stages_scan_among_rows (self, &item, NULL))
    {
      if (item.kind == KS_ITEM_BLANK && ks_stages_next_line (self, NULL))
        continue;
      if (item.kind != KS_ITEM_WORDS || !ks_scan_resembles_row (&self->cursor, NULL, width) ||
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
  if (count_like_rows (self, size->rows) != size->columns)
    g_propagate_error (error, g_steal_pointer (&row_error));
  else
    g_propagate_error (
        error, ks_text_error_new (KS_TEXT_ERROR_REFUSED, &size->place,
                                  _ ("Rows and columns look swapped; the rows come first, so write "
                                     "“%d %d”"),
                                  size->columns, size->rows));

  return FALSE;
}

static gboolean
refuse_missing_rows (const KsStages *self, const Size *size, GError **error)
{
  int count = ks_grid_count_rows (self->grid);

  g_propagate_error (
      error,
      ks_text_error_new (
          KS_TEXT_ERROR_REFUSED, &size->place,
          ngettext (
              "The board has %d row of the %d that its size line says; add the missing rows, "
              "or correct the size",
              "The board has %d rows of the %d that its size line says; add the missing rows, "
              "or correct the size",
              count),
          count, size->rows));

  return FALSE;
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
  if (!ks_lines_next (self->lines, &self->cursor, error))
    return FALSE;
  if (self->cursor.text == NULL)
    return refuse_missing_rows (self, size, error);

  return ks_grid_take_clean_line (self->grid, &self->cursor) ||
         ks_cursor_check_text (&self->cursor, error);
}

static gboolean
read_sized_item (KsStages *self, const Size *size, GError **error)
{
  KsItem item;

  if (self->cursor.at == self->cursor.end)
    return read_sized_line (self, size, error);

  if (!ks_stages_scan_among_rows (self, &item, error))
    return FALSE;

  switch (item.kind)
    {
    case KS_ITEM_BLANK:
      return read_sized_line (self, size, error);
    case KS_ITEM_COMMENT:
      return ks_rows_refuse_comment (&item.start, error);
    case KS_ITEM_FENCE:
    case KS_ITEM_SIZE:
      return refuse_missing_rows (self, size, error);
    default:
      return read_sized_row (self, size, error);
    }
}

gboolean
ks_rows_read_sized (KsStages *stages, const KsItem *item, GError **error)
{
  Size size = { .rows = item->rows.value, .columns = item->columns.value };
  gboolean is_fine = TRUE;

  if (!check_side (&item->start, item->rows, error) ||
      !check_side (&item->start, item->columns, error))
    return FALSE;

  size.place = ks_cursor_get_place (&item->start, item->rows.column);
  stages->cursor = item->rest;
  ks_grid_begin (stages->grid, ks_comments_get_rules (stages->comments), size.rows, size.columns);
  while (is_fine && ks_grid_count_rows (stages->grid) < size.rows)
    is_fine = read_sized_item (stages, &size, error);
  g_free (size.place.excerpt);

  return is_fine;
}

/* The first row sets @width. */
static gboolean
read_unsized_row (KsStages *self, KsCursor cursor, int *width, GError **error)
{
  KsItem rest;

  if (!ks_scan_row (&cursor, *width, &self->row, error))
    return FALSE;

  if (*width == 0)
    {
      if (self->row.length > KS_MAX_SIDE)
        return refuse_side (&cursor, self->row.columns[KS_MAX_SIDE], error);
      *width = self->row.length;
      ks_grid_begin (self->grid, ks_comments_get_rules (self->comments), 0, *width);
    }
  if (ks_grid_count_rows (self->grid) == KS_MAX_SIDE)
    return refuse_side (&cursor, self->row.start.column, error);

  rest = ks_scan_item (&cursor);
  if (rest.kind != KS_ITEM_BLANK)
    return ks_cursor_refuse (&cursor, rest.start.column, error,
                             _ ("A board with no size line has one row a line; break the line "
                                "here, or write the size above the board"));

  return add_row (self, *width, error);
}

gboolean
ks_rows_read_unsized (KsStages *stages, KsCursor first, GError **error)
{
  int width = 0;

  if (!read_unsized_row (stages, first, &width, error))
    return FALSE;

  while (stages->cursor.text != NULL)
    {
      KsItem item;

      if (!ks_stages_scan (stages, &item, error))
        return FALSE;
      if (item.kind == KS_ITEM_SIZE)
        return ks_item_ends_input (&item) || ks_rows_refuse_unsized (&first, error);
      if (item.kind == KS_ITEM_COMMENT)
        return !ks_rows_comment_resembles_row (&item, width) ||
               ks_rows_refuse_comment (&item.start, error);

      if (item.kind != KS_ITEM_BLANK && item.kind != KS_ITEM_FENCE &&
          !read_unsized_row (stages, stages->cursor, &width, error))
        return FALSE;
      if (!ks_stages_next_line (stages, error))
        return FALSE;
    }

  return TRUE;
}
