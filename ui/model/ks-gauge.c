#include "ui/model/ks-gauge.h"

#define TICK_MS 100

static gboolean
tick_cb (gpointer user_data)
{
  const KsGauge *self = user_data;

  g_signal_emit (self->owner, self->signal, 0);

  return G_SOURCE_CONTINUE;
}

int *
ks_gauge_start (KsGauge *self, GObject *owner, guint signal)
{
  ks_gauge_stop (self);
  *self = (KsGauge){ g_atomic_rc_box_new0 (int), owner, signal,
                     g_timeout_add (TICK_MS, tick_cb, self) };

  return g_atomic_rc_box_acquire (self->permille);
}

void
ks_gauge_stop (KsGauge *self)
{
  g_clear_handle_id (&self->tick_id, g_source_remove);
  g_clear_pointer (&self->permille, g_atomic_rc_box_release);
}

double
ks_gauge_get_fraction (const KsGauge *self)
{
  return self->permille != NULL ? g_atomic_int_get (self->permille) / 1000.0 : 0;
}
