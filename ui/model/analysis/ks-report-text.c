#include "ui/model/analysis/ks-report-text.h"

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

static void
add_route_figures (GArray *figures, const KsFacts *facts, const KsRules *rules)
{
  add_figure (figures, _ ("Optimal routes"),
              facts->routes_exact ? g_strdup_printf ("%" G_GUINT64_FORMAT, facts->routes)
                                  : g_strdup (_ ("Over 2⁵³")),
              _ ("Two routes differ if the squares that they stand on differ"));
  if (facts->special_tiles)
    add_count (figures, rules->can_fire ? _ ("Shots") : _ ("Transformations"), facts->specials,
               _ ("The fewest on any optimal route"));
  add_count (figures, _ ("Forks"), facts->forks, _ ("Chances of a wrong turn on the way"));
  add_count (figures, _ ("Detours"), facts->detours, _ ("Moves that must lead away from the goal"));
}

static void
add_reach_figures (GArray *figures, const KsFacts *facts)
{
  add_count (figures, _ ("Reachable squares"), facts->reachable,
             _ ("The squares that the piece can stand on"));
  add_figure (
      figures, _ ("Nearest"),
      g_strdup_printf (_ ("Row %d, column %d"), facts->nearest.row + 1, facts->nearest.column + 1),
      _ ("The reachable square that is nearest the goal"));
}

GArray *
ks_report_list_figures (const KsReport *report, const KsRules *rules)
{
  const KsFacts *facts = &report->facts;
  GArray *figures = g_array_new (FALSE, FALSE, sizeof (KsFigure));
  /* Translators: "red squares" or "bricks". */
  g_autofree char *without = g_strdup_printf (_ ("Without %s"), _ (rules->specials));

  g_array_set_clear_func (figures, (GDestroyNotify) clear_figure);
  if (facts->moves == KS_NO_ROUTE)
    add_reach_figures (figures, facts);
  else
    add_route_figures (figures, facts, rules);
  if (facts->special_tiles)
    add_figure (figures, without, ks_phrase_moves (facts->moves_plain),
                _ ("The optimum if all of them were plain"));

  return figures;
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

char *
ks_explain_empty_layer (const KsBoard *board, KsLayerKind kind, int form)
{
  const char *specials = _ (board->rules->specials);
  const char *form_name = _ (board->rules->forms[form].name);

  switch (kind)
    {
    case KS_LAYER_ROUTES:
      return g_strdup (_ ("No route reaches the goal"));
    case KS_LAYER_FROM_START:
      return g_strdup_printf (_ ("The piece never takes the form %s"), form_name);
    case KS_LAYER_TO_GOAL:
      return g_strdup_printf (_ ("No route reaches the goal from the form %s"), form_name);
    case KS_LAYER_UNREACHABLE:
      return g_strdup (_ ("The piece can reach every open square"));
    default:
      return g_strdup_printf (ks_board_contains (board, KS_TILE_SPECIAL)
                                  ? _ ("Each of the %s makes a difference")
                                  : _ ("The board has no %s"),
                              specials);
    }
}

char *
ks_explain_empty_what_if (const KsBoard *board, KsTile tile, int moves)
{
  const char *name = _ (board->rules->tiles[tile].name);

  if (moves == KS_NO_ROUTE)
    return g_strdup_printf (_ ("No single square painted %s opens a route"), name);

  return g_strdup_printf (
      ngettext ("Wherever you paint %s, it still takes %d move. Try another tile.",
                "Wherever you paint %s, it still takes %d moves. Try another tile.", moves),
      name, moves);
}
