/* What keeps a board from being solved, or from being given to a judge. */

#include "solver/board/ks-board.h"
#include "solver/ks-error.h"

#include <glib/gi18n-lib.h>

static gboolean
check_markers (const KsBoard *self, GError **error)
{
  const KsTileInfo *start = &self->rules->tiles[KS_TILE_START];
  const KsTileInfo *goal = &self->rules->tiles[KS_TILE_GOAL];
  gboolean has_start = ks_square_exists (self->start);
  gboolean has_goal = ks_square_exists (self->goal);
  const KsTileInfo *missing = has_start ? goal : start;

  if (has_start && has_goal)
    return TRUE;

  if (has_start || has_goal)
    /* Translators: a tile and its letter, as in "no goal (G)". */
    g_set_error (error, KS_ERROR, KS_ERROR_INCOMPLETE, _ ("The board has no %s (%c)"),
                 ks_rules_translate (self->rules, missing->noun), missing->letter);
  else
    g_set_error (error, KS_ERROR, KS_ERROR_INCOMPLETE,
                 _ ("The board has no %s (%c) and no %s (%c)"),
                 ks_rules_translate (self->rules, start->noun), start->letter,
                 ks_rules_translate (self->rules, goal->noun), goal->letter);

  return FALSE;
}

static gboolean
check_portals (const KsBoard *self, GError **error)
{
  for (int tile = 0; self->index != NULL && tile < self->rules->n_tiles; tile++)
    {
      int count = self->index->n_portals[tile];
      KsSquare first = self->index->portals[tile][0];
      char letter = self->rules->tiles[tile].letter;

      if (count == 1)
        g_set_error (error, KS_ERROR, KS_ERROR_INCOMPLETE,
                     _ ("The portal (%c) at row %d, column %d has no twin"), letter, first.row + 1,
                     first.column + 1);
      else if (count > 2)
        g_set_error (error, KS_ERROR, KS_ERROR_INCOMPLETE,
                     _ ("The board has %d portals (%c), and portals come in pairs"), count, letter);
      else
        continue;

      return FALSE;
    }

  return TRUE;
}

double
ks_count_positions (const KsRules *rules, int rows, int columns, int n_stars)
{
  double count = (double) rows * columns * rules->n_forms * (1 << n_stars);

  for (int item = 0; item < rules->n_items; item++)
    count *= rules->items[item].most + 1;

  return count;
}

/* "4096 squares × 2 pieces × 4 for key × 8 for 3 stars" */
static char *
list_factors (const KsBoard *self)
{
  const KsRules *rules = self->rules;
  int n_stars = ks_board_count_stars (self);
  GString *text = g_string_new (NULL);

  g_string_append_printf (text, _ ("%d squares"), self->rows * self->columns);
  if (rules->n_forms > 1)
    g_string_append_printf (text, _ (" × %d pieces"), rules->n_forms);
  for (int item = 0; item < rules->n_items; item++)
    /* Translators: how many different counts an item can have, and its name. */
    g_string_append_printf (text, _ (" × %d for %s"), rules->items[item].most + 1,
                            rules->items[item].name);
  if (n_stars > 0)
    g_string_append_printf (
        text, g_dngettext (GETTEXT_PACKAGE, " × %d for %d star", " × %d for %d stars", n_stars),
        1 << n_stars, n_stars);

  return g_string_free (text, FALSE);
}

static gboolean
check_limits (const KsBoard *self, GError **error)
{
  const KsRules *rules = self->rules;
  int n_stars = ks_board_count_stars (self);
  g_autofree char *factors = NULL;

  if (MAX (self->rows, self->columns) > rules->max_side)
    {
      g_set_error (error, KS_ERROR, KS_ERROR_TOO_LARGE,
                   _ ("The board is %d × %d, and the limit is %d squares a side"), self->rows,
                   self->columns, rules->max_side);
      return FALSE;
    }

  if (n_stars > KS_MAX_STARS)
    {
      g_set_error (error, KS_ERROR, KS_ERROR_TOO_LARGE,
                   _ ("The board has %d stars, and the limit is %d"), n_stars, KS_MAX_STARS);
      return FALSE;
    }

  if (rules->is_built_in ||
      ks_count_positions (rules, self->rows, self->columns, n_stars) <= KS_MAX_POSITIONS)
    return TRUE;

  factors = list_factors (self);
  g_set_error (error, KS_ERROR, KS_ERROR_TOO_LARGE,
               _ ("The board passes the limit of %d positions: it has %s"), KS_MAX_POSITIONS,
               factors);
  return FALSE;
}

gboolean
ks_board_check_complete (const KsBoard *self, GError **error)
{
  return check_markers (self, error) && check_portals (self, error) && check_limits (self, error);
}

gboolean
ks_board_check_judge_limits (const KsBoard *self, GError **error)
{
  const KsRules *rules = self->rules;
  const KsJudge *judge = &rules->judge;

  if (judge->name == NULL)
    {
      /* Translators: %s is the name of a rule set. */
      g_set_error (error, KS_ERROR, KS_ERROR_OUTSIDE_JUDGE, _ ("The puzzle “%s” has no judge"),
                   rules->name);
      return FALSE;
    }

  if (MIN (self->rows, self->columns) < judge->min_side ||
      MAX (self->rows, self->columns) > judge->max_side)
    {
      g_set_error (error, KS_ERROR, KS_ERROR_OUTSIDE_JUDGE,
                   _ ("The board is %d × %d, and %s allows %d to %d squares a side"), self->rows,
                   self->columns, judge->name, judge->min_side, judge->max_side);
      return FALSE;
    }

  for (int tile = 0; tile < rules->n_tiles; tile++)
    if (rules->tiles[tile].is_extension && ks_board_contains (self, (KsTile) tile))
      {
        g_set_error (error, KS_ERROR, KS_ERROR_OUTSIDE_JUDGE,
                     _ ("The board has a %s (%c), which %s does not allow"),
                     _ (rules->tiles[tile].noun), rules->tiles[tile].letter, judge->name);
        return FALSE;
      }

  return TRUE;
}
