#include "ui/model/ks-job-progress.h"

#define TICK_MS 100

static gboolean
tick_cb (gpointer user_data)
{
  const KsJobProgress *self = user_data;

  g_signal_emit (self->owner, self->signal, 0);

  return G_SOURCE_CONTINUE;
}

int *
ks_job_progress_start (KsJobProgress *self, GObject *owner, guint signal)
{
  ks_job_progress_stop (self);
  *self = (KsJobProgress){ g_atomic_rc_box_new0 (int), owner, signal,
                           g_timeout_add (TICK_MS, tick_cb, self) };

  return g_atomic_rc_box_acquire (self->permille);
}

void
ks_job_progress_stop (KsJobProgress *self)
{
  g_clear_handle_id (&self->tick_id, g_source_remove);
  g_clear_pointer (&self->permille, g_atomic_rc_box_release);
}

double
ks_job_progress_get_fraction (const KsJobProgress *self)
{
  return self->permille != NULL ? g_atomic_int_get (self->permille) / 1000.0 : 0;
}
