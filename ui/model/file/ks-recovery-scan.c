#include "ui/model/file/ks-recovery-scan.h"

#include "ui/model/ks-job.h"

typedef struct
{
  KsJob job;
  KsRecoveryScanCallback callback;
  GArray *recovered;
} RecoveryJob;

static char *
get_folder (void)
{
  return g_build_filename (g_get_user_state_dir (), "knightshift", "recovery", NULL);
}

static void
clear_recovered (KsRecovered *recovered)
{
  g_clear_pointer (&recovered->file, ks_recovery_file_free);
  ks_work_clear (&recovered->work);
  g_free (recovered->warning);
}

static void
recovery_run (KsJob *base, GCancellable *cancellable)
{
  g_autofree char *folder = get_folder ();
  g_autoptr (GPtrArray) orphans = ks_recovery_file_claim_orphans (folder);

  while (orphans->len > 0)
    {
      KsRecovered recovered = { .file = g_ptr_array_steal_index (orphans, 0) };
      g_autoptr (GError) error = NULL;

      if (!ks_recovery_file_read (recovered.file, &recovered.work, &error))
        recovered.warning = ks_recovery_file_give_up (recovered.file, error);
      g_array_append_val (((RecoveryJob *) base)->recovered, recovered);
    }
}

static void
recovery_done (KsJob *base, GObject *owner)
{
  RecoveryJob *job = (RecoveryJob *) base;

  job->callback (G_APPLICATION (owner), job->recovered);
  g_application_release (G_APPLICATION (owner));
}

static void
recovery_clear (KsJob *base)
{
  g_array_unref (((RecoveryJob *) base)->recovered);
}

void
ks_recovery_scan_start (GApplication *application, KsRecoveryScanCallback callback,
                        GCancellable **slot)
{
  static const KsJobClass klass = { sizeof (RecoveryJob), recovery_run, recovery_done,
                                    recovery_clear };
  RecoveryJob job = { .callback = callback,
                      .recovered = g_array_new (FALSE, FALSE, sizeof (KsRecovered)) };

  g_array_set_clear_func (job.recovered, (GDestroyNotify) clear_recovered);
  g_application_hold (application);
  ks_job_start (&klass, &job.job, G_OBJECT (application), slot);
}

KsRecoveryFile *
ks_recovery_scan_new_file (void)
{
  g_autofree char *folder = get_folder ();

  return ks_recovery_file_new (folder);
}
