#include "ui/model/library/ks-library-phrases.h"

#include "solver/rules/ks-shipped-rules.h"

#include <glib/gi18n-lib.h>

char *
ks_phrase_idea (const KsRules *rules)
{
  if (rules == ks_rules_knight ())
    return g_strdup (_ ("Red squares turn the knight into a mini-bishop, and back."));
  if (rules == ks_rules_tank ())
    return g_strdup (_ ("Drive round a brick, or spend a turn to shoot it."));

  return ks_shipped_rules_get_index (rules) >= 0
             ? g_strdup (ks_rules_translate (rules, rules->summary))
             : NULL;
}

static gboolean
share_year (KsDay a, KsDay b)
{
  g_autoptr (GDateTime) first = ks_day_to_date_time (a);
  g_autoptr (GDateTime) second = ks_day_to_date_time (b);

  return g_date_time_get_year (first) == g_date_time_get_year (second);
}

char *
ks_phrase_day (KsDay day, KsDay today)
{
  /* Translators: as for strftime, "Friday, December 25". xgettext:no-c-format */
  const char *this_year = _ ("%A, %B %-d");
  /* Translators: as for strftime, "Friday, December 25, 2026". xgettext:no-c-format */
  const char *other_year = _ ("%A, %B %-d, %Y");

  return ks_day_format (day, share_year (day, today) ? this_year : other_year);
}

char *
ks_phrase_day_briefly (KsDay day, KsDay today)
{
  /* Translators: as for strftime, "Dec 25". xgettext:no-c-format */
  const char *this_year = _ ("%b %-d");
  /* Translators: as for strftime, "Dec 25, 2026". xgettext:no-c-format */
  const char *other_year = _ ("%b %-d, %Y");

  return ks_day_format (day, share_year (day, today) ? this_year : other_year);
}

char *
ks_phrase_streak (KsProgress *progress, KsDay today)
{
  guint streak = ks_progress_count_streak (progress, today);

  if (streak == 0)
    return NULL;

  return g_strdup_printf (g_dngettext (GETTEXT_PACKAGE, "%u-day streak", "%u-day streak", streak),
                          streak);
}

static char *
phrase_daily (KsDay day, KsProgress *progress, KsDay today)
{
  g_autofree char *date = ks_phrase_day_briefly (day, today);
  g_autofree char *ticked = g_strconcat (
      date, ks_progress_get_day_state (progress, day) == KS_DAY_SOLVED ? " ✓" : "", NULL);
  g_autofree char *streak = ks_phrase_streak (progress, today);

  return g_strjoin (" · ", ticked, streak, NULL);
}

static char *
phrase_endless (KsOrigin origin, KsProgress *progress)
{
  guint count = ks_progress_count_endless (progress, origin);
  g_autofree char *solved =
      g_strdup_printf (g_dngettext (GETTEXT_PACKAGE, "%u solved", "%u solved", count), count);

  return g_strjoin (" · ", ks_rules_translate (origin.rules, origin.rules->name),
                    ks_difficulty_get_name (origin.endless), count > 0 ? solved : NULL, NULL);
}

char *
ks_phrase_origin (KsOrigin origin, KsProgress *progress, KsDay today)
{
  if (origin.day != KS_NO_DAY)
    return phrase_daily (origin.day, progress, today);

  return origin.endless != KS_DIFFICULTY_NONE ? phrase_endless (origin, progress) : NULL;
}
