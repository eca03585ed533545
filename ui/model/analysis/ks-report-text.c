#include "ui/model/analysis/ks-report-text.h"

#include <glib/gi18n-lib.h>

static void G_GNUC_PRINTF (2, 3) say (GString *text, const char *format, ...)
{
  va_list arguments;

  if (text->len > 0)
    g_string_append_c (text, '\n');
  va_start (arguments, format);
  g_string_append_vprintf (text, format, arguments);
  va_end (arguments);
}

static void
describe_routes (GString *text, const KsFacts *facts)
{
  g_autofree char *count = g_strdup_printf ("%" G_GUINT64_FORMAT, facts->routes);

  if (!facts->routes_exact)
    say (text, _ ("More optimal routes than can be counted: over 2⁵³."));
  else if (facts->routes == 1)
    say (text, _ ("Exactly one optimal route."));
  else
    say (text, ngettext ("%s optimal route.", "%s optimal routes.", facts->routes), count);
}

static void
describe_specials (GString *text, const KsFacts *facts, const KsRules *rules)
{
  /* Translators: "red squares" or "bricks". */
  const char *specials = _ (rules->specials);

  if (facts->moves_plain == facts->moves)
    say (text, _ ("Without the %s the result is the same."), specials);
  else if (facts->moves_plain == KS_NO_ROUTE)
    say (text, _ ("The %s matter: without them there is no route."), specials);
  else
    say (text,
         ngettext ("The %s matter: without them it takes %d move.",
                   "The %s matter: without them it takes %d moves.", facts->moves_plain),
         specials, facts->moves_plain);
}

static void
describe_route (GString *text, const KsFacts *facts, const KsRules *rules)
{
  int specials = facts->specials;

  if (specials == 0)
    say (text, rules->can_fire ? _ ("It can be done without a shot.")
                               : _ ("It can be done without transforming."));
  else
    say (text,
         rules->can_fire
             ? ngettext ("It takes at least %d shot.", "It takes at least %d shots.", specials)
             : ngettext ("It takes at least %d transformation.",
                         "It takes at least %d transformations.", specials),
         specials);

  if (facts->forks == 0)
    say (text, _ ("There is no chance of a wrong turn."));
  else
    say (text, ngettext ("%d chance of a wrong turn.", "%d chances of a wrong turn.", facts->forks),
         facts->forks);

  if (facts->detours == 0)
    say (text, _ ("No move has to lead away from the goal."));
  else
    say (text,
         ngettext ("%d move must lead away from the goal.",
                   "%d moves must lead away from the goal.", facts->detours),
         facts->detours);
}

char *
ks_report_describe (const KsReport *report, const KsRules *rules)
{
  const KsFacts *facts = &report->facts;
  GString *text = g_string_new (NULL);

  if (facts->moves == KS_NO_ROUTE)
    {
      say (text,
           ngettext ("The piece can reach %d square.", "The piece can reach %d squares.",
                     facts->reachable),
           facts->reachable);
      say (text, _ ("It gets nearest at row %d, column %d."), facts->nearest.row + 1,
           facts->nearest.column + 1);
    }
  else
    {
      describe_routes (text, facts);
      describe_route (text, facts, rules);
    }
  if (facts->has_specials)
    describe_specials (text, facts, rules);

  return g_string_free (text, FALSE);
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
