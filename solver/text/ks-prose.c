#include "solver/text/ks-prose.h"

#include "solver/text/ks-rows.h"

#include <glib/gi18n-lib.h>

void
ks_prose_init (KsProse *self, KsComments *comments)
{
  *self = (KsProse){ .comments = comments };
  self->left_out = g_ptr_array_new_with_free_func ((GDestroyNotify) g_error_free);
}

static void
forget_squares (KsProse *self)
{
  g_clear_error (&self->first_squares);
  self->with_start = self->with_goal = 0;
}

void
ks_prose_clear (KsProse *self)
{
  forget_squares (self);
  g_clear_error (&self->skipped);
  g_clear_error (&self->stray);
  g_ptr_array_unref (self->left_out);
}

void
ks_prose_leave_out_board (KsProse *self, GError **cause)
{
  if (self->left_out->len < KS_MAX_WARNINGS)
    g_ptr_array_add (self->left_out, g_steal_pointer (cause));
  g_clear_error (cause);
  forget_squares (self);
  self->is_left_out = TRUE;
}

/* Whatever else they hold, lines that spell a start and a goal do not pass in silence. */
static void
look_for_board (KsProse *self, const KsCursor *line)
{
  gboolean has_squares = FALSE;

  for (int i = 0; i < ks_rules_count (); i++)
    {
      KsSquares squares = ks_scan_find_squares (line, ks_rules_get (i));

      if (squares.tiles == 0)
        continue;

      has_squares = TRUE;
      self->with_start |= (squares.tiles >> KS_TILE_START & 1) << i;
      self->with_goal |= (squares.tiles >> KS_TILE_GOAL & 1) << i;
      ks_cursor_refuse (line, squares.column, &self->first_squares,
                        _ ("These look like a board’s rows; write its size and then each row on a "
                           "line of its own, with nothing around them"));
    }

  if (!has_squares)
    forget_squares (self);
  if ((self->with_start & self->with_goal) == 0)
    return;

  /* A fault among these lines or just above them is the more exact cause. */
  if (self->stray != NULL && ks_text_error_get_place (self->stray)->line + 1 >=
                                 ks_text_error_get_place (self->first_squares)->line)
    ks_prose_leave_out_board (self, &self->stray);
  else
    ks_prose_leave_out_board (self, &self->first_squares);
}

void
ks_prose_add_label (KsProse *self, const KsCursor *label)
{
  if (label->at != NULL && !self->is_left_out)
    look_for_board (self, label);
  ks_comments_add_prose (self->comments, label);
}

void
ks_prose_add_line (KsProse *self, const KsCursor *line, gboolean is_like_row)
{
  KsTextItem item = ks_scan_item (line);

  self->ends_in_colon = line->end[-1] == ':';
  self->is_left_out &= is_like_row;
  if (is_like_row && !self->is_left_out)
    ks_rows_refuse_unsized (line, &self->stray);
  ks_cursor_refuse (line, item.start.column, &self->skipped,
                    _ ("The text from here on is in no board, and was skipped"));
  ks_prose_add_label (self, &item.start);
}

void
ks_prose_warn (KsProse *self, gboolean is_above_board, GPtrArray *warnings)
{
  if (is_above_board)
    g_clear_error (&self->skipped);
  ks_text_warn (warnings, &self->skipped);

  /* Translators: it goes before the reason why a line is in no board. */
  g_prefix_error_literal (&self->stray, _ ("Taken for prose: "));
  ks_text_warn (warnings, &self->stray);

  while (self->left_out->len > 0)
    {
      GError *cause = g_ptr_array_steal_index (self->left_out, 0);

      /* Translators: it goes before the reason. */
      g_prefix_error_literal (&cause, _ ("A board was left out: "));
      ks_text_warn (warnings, &cause);
    }

  forget_squares (self);
  self->is_left_out = FALSE;
}

const GError *
ks_prose_get_cause (const KsProse *self)
{
  return self->left_out->len > 0 ? self->left_out->pdata[0] : self->stray;
}
