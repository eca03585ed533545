/* A day of the calendar, as a number that can be counted with. */

#pragma once

#include <glib.h>

/* As g_date_get_julian() gives it. */
typedef guint32 KsDay;

#define KS_NO_DAY ((KsDay) 0)

/* In the local time zone. */
KsDay ks_day_get_today (void);

/* Noon of that day, in UTC. */
GDateTime *ks_day_to_date_time (KsDay day);

/* @format is as for g_date_time_format(). */
char *ks_day_format (KsDay day, const char *format);

/* "2026-12-25" and back. Any other text gives KS_NO_DAY. */
char *ks_day_dup_id (KsDay day);
KsDay ks_day_parse (const char *id);
