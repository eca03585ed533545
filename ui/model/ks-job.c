#include "ui/model/ks-job.h"

static guint n_jobs;

static void
run_in_thread (GTask *task, gpointer source, gpointer task_data, GCancellable *cancellable)
{
  KsJob *job = task_data;

  if (!g_cancellable_is_cancelled (cancellable))
    job->klass->run (job, cancellable);
  g_task_return_boolean (task, TRUE);
}

static void
finished_cb (GObject *source, GAsyncResult *result, gpointer user_data)
{
  g_autofree KsJob *job = user_data;

  /* This fails if the job was cancelled at any time until now, even after it had run. */
  if (g_task_propagate_boolean (G_TASK (result), NULL))
    {
      g_autoptr (GObject) owner = g_object_ref (job->owner);

      g_clear_object (job->slot);
      job->klass->done (job, owner);
    }

  job->klass->clear (job);
  g_object_unref (job->cancellable);
  n_jobs--;
}

void
ks_job_start (const KsJobClass *klass, const KsJob *job, GObject *owner, GCancellable **slot)
{
  KsJob *copy = g_memdup2 (job, klass->size);
  g_autoptr (GTask) task = NULL;

  ks_job_cancel (slot);
  *slot = g_cancellable_new ();
  *copy = (KsJob){ klass, owner, slot, g_object_ref (*slot) };
  n_jobs++;

  task = g_task_new (NULL, *slot, finished_cb, copy);
  g_task_set_source_tag (task, ks_job_start);
  g_task_set_task_data (task, copy, NULL);
  g_task_run_in_thread (task, run_in_thread);
}

void
ks_job_cancel (GCancellable **slot)
{
  g_cancellable_cancel (*slot);
  g_clear_object (slot);
}

void
ks_job_wait_for_all (void)
{
  while (n_jobs > 0)
    g_main_context_iteration (NULL, TRUE);
}
