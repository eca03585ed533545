/* The application takes its seeds from g_random_int() and from the date. The linker sends those
 * calls here, so that a test meets the same boards on every run and every day. */

#include <glib.h>

guint32 __wrap_g_random_int (void);
GDateTime *__wrap_g_date_time_new_now_local (void);

/* Not g_random_set_seed(), as GLib and GTK draw from that sequence too. */
guint32
__wrap_g_random_int (void)
{
  static guint32 seed;

  return ++seed;
}

GDateTime *
__wrap_g_date_time_new_now_local (void)
{
  return g_date_time_new_local (2024, 2, 29, 12, 0, 0);
}
