#include "app/cli/ks-progress-line.h"

#include <glib/gi18n-lib.h>
#include <unistd.h>

#define REFRESH_INTERVAL (G_TIME_SPAN_SECOND / 4)
#define CLEAR_LINE "\r\033[K"

/* A program has one terminal. A thread draws the line, since one search can take seconds. */
static GMutex mutex;
static GCond ended;
static GThread *thread;
static gboolean is_running;
static gboolean is_shown;
static gint64 hidden_until;
static int n_done;

static gpointer
show_cb (gpointer user_data)
{
  const char *label = user_data;

  g_mutex_lock (&mutex);
  while (is_running)
    {
      gint64 now = g_get_monotonic_time ();
      int count = g_atomic_int_get (&n_done);

      if (now >= hidden_until)
        {
          g_autofree char *done =
              g_strdup_printf (ngettext ("%d board done", "%d boards done", count), count);

          g_printerr (CLEAR_LINE "%s %s", label, done);
          is_shown = TRUE;
        }
      g_cond_wait_until (&ended, &mutex, now + REFRESH_INTERVAL);
    }
  g_mutex_unlock (&mutex);

  return NULL;
}

void
ks_progress_line_begin (const char *label)
{
  if (!isatty (STDERR_FILENO))
    return;

  ks_progress_line_clear ();
  is_running = TRUE;
  thread = g_thread_new ("progress", show_cb, (gpointer) label);
}

void
ks_progress_line_step (void)
{
  g_atomic_int_inc (&n_done);
}

void
ks_progress_line_clear (void)
{
  g_mutex_lock (&mutex);
  if (is_shown)
    g_printerr (CLEAR_LINE);
  is_shown = FALSE;
  hidden_until = g_get_monotonic_time () + G_TIME_SPAN_SECOND;
  g_mutex_unlock (&mutex);
}

void
ks_progress_line_end (void)
{
  if (thread == NULL)
    return;

  g_mutex_lock (&mutex);
  is_running = FALSE;
  g_cond_signal (&ended);
  g_mutex_unlock (&mutex);

  g_thread_join (g_steal_pointer (&thread));
  ks_progress_line_clear ();
}
