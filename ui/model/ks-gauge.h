/* How far a worker has got, for the main thread to show. Start with a zeroed struct. */

#pragma once

#include <glib-object.h>

typedef struct
{
  int *permille;
  GObject *owner;
  guint signal;
  guint tick_id;
} KsGauge;

/* Has @owner emit @signal ten times a second. Returns the number for the worker to set, which the
 * caller lets go of with g_atomic_rc_box_release(). */
int *ks_gauge_start (KsGauge *self, GObject *owner, guint signal);
void ks_gauge_stop (KsGauge *self);
double ks_gauge_get_fraction (const KsGauge *self);
