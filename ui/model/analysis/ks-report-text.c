#include "ui/model/analysis/ks-report-text.h"

#include "ui/model/document/ks-tile-choice.h"
#include "ui/shared/ks-phrases.h"

#include <glib/gi18n-lib.h>

static void
clear_figure (KsFigure *figure)
{
  g_free (figure->label);
  g_free (figure->value);
}

/* Takes @value. */
static void
add_figure (GArray *figures, const char *label, char *value, const char *meaning)
{
  g_array_append_vals (figures, &(KsFigure){ g_strdup (label), value, meaning }, 1);
}

static void
add_count (GArray *figures, const char *label, int count, const char *meaning)
{
  add_figure (figures, label, g_strdup_printf ("%d", count), meaning);
}

static const char *
name_special_moves (const KsRules *rules)
{
  if (!rules->is_built_in)
    return _ ("Moves onto special squares");

  return rules->can_fire ? _ ("Shots") : _ ("Transformations");
}

static void
add_route_figures (GArray *figures, const KsFacts *facts, const KsRules *rules)
{
  add_figure (figures, _ ("Optimal routes"),
              facts->routes_exact ? g_strdup_printf ("%" G_GUINT64_FORMAT, facts->routes)
                                  : g_strdup (_ ("Over 2⁵³")),
              rules->is_built_in
                  ? _ ("Two routes differ if the squares that they stand on differ")
                  : _ ("Two routes differ if their squares, forms, items or stars differ"));
  if (facts->special_tiles)
    add_count (figures, name_special_moves (rules), facts->specials,
               _ ("The fewest on any optimal route"));
  add_count (figures, _ ("Forks"), facts->forks, _ ("Chances of a wrong turn on the way"));
  add_count (figures, _ ("Detours"), facts->detours, _ ("Moves that must lead away from the goal"));
}

static void
add_reach_figures (GArray *figures, const KsFacts *facts, const KsBoard *board)
{
  add_count (figures, _ ("Reachable squares"), facts->reachable,
             _ ("The squares that the piece can stand on"));
  if (ks_square_equal (facts->nearest, board->goal))
    add_figure (figures, _ ("Goal without every star"), ks_phrase_moves (facts->moves_to_nearest),
                _ ("The piece can reach the goal, but not with every star"));
  else
    add_figure (figures, _ ("Nearest"),
                g_strdup_printf (_ ("Row %d, column %d"), facts->nearest.row + 1,
                                 facts->nearest.column + 1),
                _ ("The reachable square that is nearest the goal"));
}

/* Without a route, a tile that changes nothing may still be needed, so only the others are named.
 */
static void
add_tile_figures (GArray *figures, const KsFacts *facts, const KsRules *rules)
{
  for (int i = 0; i < rules->n_tiles; i++)
    {
      KsTile tile = rules->listed_tiles[i];
      g_autofree char *name = ks_phrase_tile (rules, tile);
      gboolean matters = facts->tiles_that_matter >> tile & 1;

      if (matters && facts->moves == KS_NO_ROUTE)
        /* Translators: this stands beside the name of a tile. */
        add_figure (figures, name, g_strdup (_ ("In the way")),
                    _ ("There would be a route if this tile were plain"));
      else if (matters)
        /* Translators: this and "Does not matter" stand beside the name of a tile. */
        add_figure (figures, name, g_strdup (_ ("Matters")),
                    _ ("The result would be another if this tile were plain"));
      else if (facts->special_tiles >> tile & 1 && facts->moves != KS_NO_ROUTE)
        add_figure (figures, name, g_strdup (_ ("Does not matter")),
                    _ ("The result would be the same if this tile were plain"));
    }
}

GArray *
ks_report_list_figures (const KsReport *report, const KsBoard *board)
{
  const KsRules *rules = board->rules;
  const KsFacts *facts = &report->facts;
  GArray *figures = g_array_new (FALSE, FALSE, sizeof (KsFigure));
  /* Translators: "red squares" or "bricks". */
  g_autofree char *without =
      g_strdup_printf (_ ("Without %s"), ks_rules_translate (rules, rules->specials));

  g_array_set_clear_func (figures, (GDestroyNotify) clear_figure);
  if (facts->moves == KS_NO_ROUTE)
    add_reach_figures (figures, facts, board);
  else
    add_route_figures (figures, facts, rules);
  if (facts->special_tiles)
    add_figure (figures, without, ks_phrase_moves (facts->moves_plain),
                _ ("The optimum if all of them were plain"));
  /* The built-in rules have one special tile, so that row has told already. */
  if (!rules->is_built_in)
    add_tile_figures (figures, facts, rules);

  return figures;
}

const char *
ks_explain_no_route (const KsBoard *board)
{
  return ks_board_count_stars (board) > 0 ? _ ("No route reaches the goal with every star")
                                          : _ ("No route reaches the goal");
}

char *
ks_report_describe_caught (const KsReport *report, const KsRules *rules)
{
  if (report->caught == NULL)
    return g_strdup (_ ("The board is too large to try them on."));
  if (report->n_caught == 0)
    return g_strdup (_ ("This board catches none of them."));

  /* Translators: the list is of names such as "plain-queue", which are the same in every language.
   */
  return g_strdup_printf (_ ("This board catches %d of %d: %s"), report->n_caught,
                          rules->judge.n_mistakes, report->caught);
}

static char *
explain_no_useless (const KsBoard *board)
{
  const KsRules *rules = board->rules;
  const char *specials = ks_rules_translate (rules, rules->specials);

  if ((ks_board_list_tiles (board) & ks_rules_get_specials (rules)) == 0)
    return g_strdup_printf (_ ("The board has no %s"), specials);
  if (ks_tile_is_special (&rules->tiles[KS_TILE_PLAIN]) ||
      ks_tile_is_special (&rules->tiles[KS_TILE_START]) ||
      ks_tile_is_special (&rules->tiles[KS_TILE_GOAL]))
    return g_strdup (_ ("There is no useless square to erase"));

  return g_strdup_printf (_ ("Each of the %s makes a difference"), specials);
}

char *
ks_explain_empty_layer (const KsBoard *board, KsLayerKind kind, int form)
{
  g_autofree char *form_name = ks_phrase_name (board->rules, board->rules->forms[form].name);

  switch (kind)
    {
    case KS_LAYER_ROUTES:
      return g_strdup (ks_explain_no_route (board));
    case KS_LAYER_FROM_START:
      return g_strdup_printf (_ ("The piece never takes the form %s"), form_name);
    case KS_LAYER_TO_GOAL:
      return g_strdup_printf (ks_board_count_stars (board) > 0
                                  ? _ ("No route reaches the goal with every star from the form %s")
                                  : _ ("No route reaches the goal from the form %s"),
                              form_name);
    case KS_LAYER_UNREACHABLE:
      return g_strdup (_ ("The piece can reach every open square"));
    default:
      return explain_no_useless (board);
    }
}

char *
ks_explain_empty_what_if (const KsBoard *board, KsTile tile, int moves, gboolean has_drafts)
{
  g_autofree char *name = ks_phrase_tile (board->rules, tile);

  if (ks_tile_has (&board->rules->tiles[tile], KS_WORD_PORTAL) && has_drafts)
    return g_strdup (_ ("Portals come in pairs, so one more makes a draft. Try another tile."));
  if (moves == KS_NO_ROUTE)
    return g_strdup_printf (_ ("No single square painted %s opens a route"), name);
  if (has_drafts)
    return g_strdup_printf (_ ("Wherever you paint %s, the moves stay the same, a portal loses its "
                               "twin or the board passes a limit. Try another tile."),
                            name);

  return g_strdup_printf (
      ngettext ("Wherever you paint %s, it still takes %d move. Try another tile.",
                "Wherever you paint %s, it still takes %d moves. Try another tile.", moves),
      name, moves);
}
