/* Work on a worker thread whose result only matters while it is the latest of its kind.
 *
 * A job is one struct that holds its own inputs and receives its results, so the worker needs no
 * lock. Its owner keeps a slot, a GCancellable pointer that is set while the job runs. */

#pragma once

#include <gio/gio.h>

typedef struct KsJob KsJob;

typedef struct
{
  gsize size;                                          /* of the struct that begins with a KsJob */
  void (*run) (KsJob *job, GCancellable *cancellable); /* on a worker */
  void (*done) (KsJob *job, GObject *owner);           /* on the main thread, unless cancelled */
  void (*clear) (KsJob *job);                          /* on the main thread, always */
} KsJobClass;

struct KsJob
{
  const KsJobClass *klass;
  GObject *owner;
  GCancellable **slot;
  GCancellable *cancellable;
};

/* Cancels the job in @slot, and starts a copy of @job, which takes over what @job refers to. The
 * job does not keep @owner alive: the owner cancels its slots when it is disposed of. */
void ks_job_start (const KsJobClass *klass, const KsJob *job, GObject *owner, GCancellable **slot);

/* After this, the job that was in @slot is never done. */
void ks_job_cancel (GCancellable **slot);

/* Runs the main loop until every job has let go of what it holds, as before the program ends. */
void ks_job_wait_for_all (void);
