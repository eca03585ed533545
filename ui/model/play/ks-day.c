#include "ui/model/play/ks-day.h"

static KsDay
from_date_time (GDateTime *time)
{
  GDate date = { 0 };

  g_date_set_dmy (&date, g_date_time_get_day_of_month (time), g_date_time_get_month (time),
                  g_date_time_get_year (time));

  return g_date_get_julian (&date);
}

KsDay
ks_day_get_today (void)
{
  g_autoptr (GDateTime) now = g_date_time_new_now_local ();

  return from_date_time (now);
}

GDateTime *
ks_day_to_date_time (KsDay day)
{
  GDate date = { 0 };

  g_date_set_julian (&date, day);

  return g_date_time_new_utc (g_date_get_year (&date), g_date_get_month (&date),
                              g_date_get_day (&date), 12, 0, 0);
}

char *
ks_day_format (KsDay day, const char *format)
{
  g_autoptr (GDateTime) noon = ks_day_to_date_time (day);

  return g_date_time_format (noon, format);
}

char *
ks_day_dup_id (KsDay day)
{
  return ks_day_format (day, "%F");
}

KsDay
ks_day_parse (const char *id)
{
  g_autofree char *text = g_strconcat (id, "T12:00:00Z", NULL);
  g_autoptr (GDateTime) noon = g_date_time_new_from_iso8601 (text, NULL);
  g_autofree char *written = noon != NULL ? g_date_time_format (noon, "%F") : NULL;

  return g_strcmp0 (written, id) == 0 ? from_date_time (noon) : KS_NO_DAY;
}
