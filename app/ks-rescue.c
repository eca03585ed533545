#include "app/ks-rescue.h"

#include "ui/model/ks-job.h"

typedef struct
{
  KsJob job;
  KsRescueCallback callback;
  GArray *rescued;
} RescueJob;

static char *
get_folder (void)
{
  return g_build_filename (g_get_user_state_dir (), "knightshift", "recovery", NULL);
}

static void
clear_rescued (KsRescued *rescued)
{
  g_clear_pointer (&rescued->file, ks_rescue_file_free);
  ks_work_clear (&rescued->work);
  g_free (rescued->trouble);
}

static void
rescue_run (KsJob *base, GCancellable *cancellable)
{
  g_autofree char *folder = get_folder ();
  g_autoptr (GPtrArray) orphans = ks_rescue_file_claim_orphans (folder);

  while (orphans->len > 0)
    {
      KsRescued rescued = { .file = g_ptr_array_steal_index (orphans, 0) };
      g_autoptr (GError) error = NULL;

      if (!ks_rescue_file_read (rescued.file, &rescued.work, &error))
        rescued.trouble = ks_rescue_file_give_up (rescued.file, error);
      g_array_append_val (((RescueJob *) base)->rescued, rescued);
    }
}

static void
rescue_done (KsJob *base, GObject *owner)
{
  RescueJob *job = (RescueJob *) base;

  job->callback (G_APPLICATION (owner), job->rescued);
  g_application_release (G_APPLICATION (owner));
}

static void
rescue_clear (KsJob *base)
{
  g_array_unref (((RescueJob *) base)->rescued);
}

void
ks_rescue_start (GApplication *application, KsRescueCallback callback, GCancellable **slot)
{
  static const KsJobClass klass = { sizeof (RescueJob), rescue_run, rescue_done, rescue_clear };
  RescueJob job = { .callback = callback,
                    .rescued = g_array_new (FALSE, FALSE, sizeof (KsRescued)) };

  g_array_set_clear_func (job.rescued, (GDestroyNotify) clear_rescued);
  g_application_hold (application);
  ks_job_start (&klass, &job.job, G_OBJECT (application), slot);
}

KsRescueFile *
ks_rescue_new_file (void)
{
  g_autofree char *folder = get_folder ();

  return ks_rescue_file_new (folder);
}
