/* How far a worker has got, for the main thread to show. Start with a zeroed struct. */

#pragma once

#include <glib-object.h>

typedef struct
{
  int *permille;
  GObject *owner;
  guint signal;
  guint tick_id;
} KsJobProgress;

/* Has @owner emit @signal ten times a second. Returns the number for the worker to set, which the
 * caller lets go of with g_atomic_rc_box_release(). */
int *ks_job_progress_start (KsJobProgress *self, GObject *owner, guint signal);
void ks_job_progress_stop (KsJobProgress *self);
double ks_job_progress_get_fraction (const KsJobProgress *self);
