#include "solver/text/ks-user-lines.h"

#include "solver/text/ks-comment-keys.h"

#include <glib/gi18n-lib.h>

#define MAX_HELD (4 * KS_MAX_USER_SIDE)

void
ks_user_lines_init (KsUserLines *self, KsStages *stages, KsProse *prose)
{
  *self = (KsUserLines){ stages, prose, g_ptr_array_new_with_free_func (g_free), 0 };
}

void
ks_user_lines_clear (KsUserLines *self)
{
  g_ptr_array_unref (self->held);
}

static const KsRules *
get_rules (const KsUserLines *self)
{
  return ks_definitions_get_rules (self->stages->definitions);
}

static gboolean
is_comment (const KsUserLines *self, const KsCursor *line)
{
  KsTextItem item = ks_scan_item (line);

  return item.kind == KS_TEXT_ITEM_COMMENT && !ks_rows_is_user_row (&item, get_rules (self));
}

/* A title such as "go" may be all letters too, but then only a size line may follow it. */
static gboolean
release_words (KsUserLines *self, const KsTextItem *item, const KsTextItem *size, GError **error)
{
  const KsCursor *line = &item->start;

  if (item->kind != KS_TEXT_ITEM_COUNT &&
      ks_scan_is_like (line, KS_LIKE_SQUARES, get_rules (self), 0) &&
      (size == NULL || ks_scan_is_like (line, KS_LIKE_ROW, get_rules (self), size->columns.value)))
    return ks_rows_refuse_unsized (line, error);

  ks_prose_add_line (self->prose, line, FALSE);
  return TRUE;
}

/* A board whose rows all begin with '#', and that lacks its size line, must not pass in silence. */
static gboolean
release_comment (KsUserLines *self, const KsTextItem *item, const KsTextItem *size, GError **error)
{
  const KsRules *rules = get_rules (self);

  if (size == NULL && ks_definitions_has_name (self->stages->definitions) &&
      ks_scan_is_like (&item->start, KS_LIKE_SQUARES, rules, 0) &&
      item->start.at[strspn (item->start.at, "# \t")] != '\0')
    return ks_rows_refuse_unsized (&item->start, error);

  return ks_comments_add (self->stages->comments, &item->rest, error);
}

gboolean
ks_user_lines_release (KsUserLines *self, const KsTextItem *size, GError **error)
{
  for (guint i = 0; i < self->held->len; i++)
    {
      gboolean is_last = i + 1 == self->held->len;
      const KsCursor *line = self->held->pdata[i];
      const KsCursor *next = is_last ? &self->stages->cursor : self->held->pdata[i + 1];
      KsTextItem item = ks_scan_item (line);

      if (item.kind == KS_TEXT_ITEM_COMMENT
              ? !release_comment (self, &item, size, error)
              : !release_words (self, &item, is_last ? size : NULL, error))
        return FALSE;
      if (next->line > line->line + 1)
        ks_comments_add_blank (self->stages->comments);
    }

  g_ptr_array_set_size (self->held, 0);
  self->n_rows = 0;
  return TRUE;
}

gboolean
ks_user_lines_read_rows (KsUserLines *self, KsTextPlace *place, GError **error)
{
  guint count = self->n_rows;
  int width = 0;

  *place = (KsTextPlace){ .line = ((const KsCursor *) self->held->pdata[0])->line, .column = 1 };
  ks_rows_begin (self->stages, FALSE);
  for (guint i = 0; i < count; i++)
    {
      const KsCursor *line = self->held->pdata[i];

      if (is_comment (self, line))
        return ks_cursor_refuse (line, ks_scan_item (line).start.column, error,
                                 _ ("A comment cannot stand among the rows; move it above the "
                                    "board, or write the board’s size below it"));
      if (!ks_rows_read_unsized_line (self->stages, *line, &width, error))
        return FALSE;
    }

  g_ptr_array_remove_range (self->held, 0, count);
  self->n_rows = 0;
  return TRUE;
}

/* Lines of nothing but '#' are more likely empty comments than a board. */
static gboolean
holds_board (const KsUserLines *self)
{
  for (guint i = 0; i < self->held->len; i++)
    {
      const KsCursor *line = self->held->pdata[i];

      if (line->at[strspn (line->at, "# \t")] != '\0' && !is_comment (self, line))
        return TRUE;
    }

  return FALSE;
}

/* Two numbers are a size, unless they are part of a row of digits, such as "1x2" or "1 2 S". */
static gboolean
scan_size (const KsUserLines *self, KsTextItem *item)
{
  const KsRules *rules = get_rules (self);
  const KsCursor *line = &item->start;
  KsTextItem size = *item;

  if (item->kind != KS_TEXT_ITEM_SIZE && !ks_scan_size (&size))
    return FALSE;

  if (size.rest.at == size.rest.end
          ? ks_scan_is_like (line, KS_LIKE_ONE_WORD, rules, 0) &&
                ks_scan_is_like (line, KS_LIKE_SQUARES, rules, 0)
          : ks_scan_is_like (line, KS_LIKE_SQUARES, rules, 0) ||
                !(ks_text_item_ends_input (&size) ||
                  ks_scan_is_like (&size.rest, KS_LIKE_FIRST_ROW, rules, size.columns.value)))
    return FALSE;

  *item = size;
  return TRUE;
}

static KsUserLine
release_as (KsUserLines *self, KsUserLine kind, const KsTextItem *size, GError **error)
{
  return ks_user_lines_release (self, size, error) ? kind : KS_USER_LINE_FAILED;
}

static KsUserLine
classify_end (KsUserLines *self, gboolean is_first, GError **error)
{
  return is_first && holds_board (self) ? KS_USER_LINE_AFTER_ROWS
                                        : release_as (self, KS_USER_LINE_END, NULL, error);
}

static KsUserLine
hold (KsUserLines *self, gboolean is_first, gboolean may_be_row, GError **error)
{
  g_ptr_array_add (self->held, ks_cursor_dup (&self->stages->cursor));
  self->n_rows += may_be_row;

  /* Reading them as rows then refuses them, at the limit if not before. */
  if (is_first && self->n_rows > KS_MAX_USER_SIDE && holds_board (self))
    return KS_USER_LINE_AFTER_ROWS;

  return self->held->len < MAX_HELD ? KS_USER_LINE_SKIPPED
                                    : release_as (self, KS_USER_LINE_SKIPPED, NULL, error);
}

static KsUserLine
classify_comment (KsUserLines *self, gboolean is_first, const KsTextItem *item, GError **error)
{
  gboolean expects_board = is_first || ks_definitions_has_name (self->stages->definitions);

  if (expects_board && ks_rows_is_user_row (item, get_rules (self)))
    return hold (self, is_first, TRUE, error);
  if (expects_board && self->held->len > 0 && ks_comment_find_key (&item->rest) != KS_KEY_RULES)
    return hold (self, is_first, FALSE, error);

  return release_as (self, KS_USER_LINE_ORDINARY, NULL, error);
}

KsUserLine
ks_user_lines_classify (KsUserLines *self, gboolean is_first, KsTextItem *item, GError **error)
{
  KsStages *stages = self->stages;

  if (stages->cursor.text == NULL)
    return ks_definitions_end (stages->definitions, NULL, error)
               ? classify_end (self, is_first, error)
               : KS_USER_LINE_FAILED;

  if (!ks_stages_see_whole_line (stages, error))
    return KS_USER_LINE_FAILED;

  *item = ks_scan_item (&stages->cursor);
  if (item->kind == KS_TEXT_ITEM_BLANK)
    return self->held->len > 0 ? KS_USER_LINE_SKIPPED : KS_USER_LINE_ORDINARY;
  if (item->kind == KS_TEXT_ITEM_COMMENT &&
      ks_definitions_is_continued_by (stages->definitions, &item->rest))
    return KS_USER_LINE_ORDINARY;
  if (!ks_comments_end_definition (stages->comments,
                                   item->kind == KS_TEXT_ITEM_COMMENT ? &item->rest : NULL, error))
    return KS_USER_LINE_FAILED;

  if (item->kind == KS_TEXT_ITEM_COMMENT)
    return classify_comment (self, is_first, item, error);
  if (scan_size (self, item))
    return ks_text_item_ends_input (item) ? classify_end (self, is_first, error)
                                          : release_as (self, KS_USER_LINE_SIZE, item, error);

  if (item->kind == KS_TEXT_ITEM_FENCE && !ks_rows_is_user_row (item, get_rules (self)))
    return KS_USER_LINE_SKIPPED;
  if (item->kind == KS_TEXT_ITEM_COUNT && self->held->len == 0 &&
      !ks_rows_is_user_row (item, get_rules (self)))
    return KS_USER_LINE_ORDINARY;

  return hold (self, is_first, TRUE, error);
}
