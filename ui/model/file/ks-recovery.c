#include "ui/model/file/ks-recovery.h"

#include "ui/model/ks-job.h"
#include "ui/model/ks-signal.h"

#include <glib/gi18n-lib.h>

#define DELAY_MS 400
#define RETRY_MS 10000

struct _KsRecovery
{
  GObject parent_instance;

  KsDocumentFile *document_file; /* NULL once closed */
  KsRecoveryFile *file;          /* the worker's while there is a job */
  gboolean is_due;
  gboolean is_urgent; /* It is not to wait for the timer. */
  gboolean has_failed;
  guint timeout_id;
  GCancellable *writing;
};

G_DEFINE_FINAL_TYPE (KsRecovery, ks_recovery, G_TYPE_OBJECT)

static guint write_failed_signal;

typedef struct
{
  KsJob job;
  KsRecovery *recovery;
  KsWork work; /* with no pack, the file is deleted */
  GError *error;
} WriteJob;

static void write_if_due (KsRecovery *self);
static void timeout_cb (KsRecovery *self);

static void
write_run (KsJob *base, GCancellable *cancellable)
{
  WriteJob *job = (WriteJob *) base;

  if (job->work.pack != NULL)
    ks_recovery_file_write (job->recovery->file, &job->work, &job->error);
  else
    ks_recovery_file_delete (job->recovery->file);
}

static void
write_done (KsJob *base, GObject *owner)
{
  WriteJob *job = (WriteJob *) base;
  KsRecovery *self = KS_RECOVERY (owner);

  if (job->error != NULL && !self->has_failed)
    {
      g_autofree char *message =
          g_strdup_printf (_ ("Unsaved work would not survive a crash: %s"), job->error->message);

      g_signal_emit (self, write_failed_signal, 0, message);
    }

  self->has_failed = job->error != NULL;
  if (self->timeout_id == 0 || self->is_urgent)
    write_if_due (self);
  if (self->has_failed && self->timeout_id == 0 && self->writing == NULL)
    self->timeout_id = g_timeout_add_once (RETRY_MS, (GSourceOnceFunc) timeout_cb, self);
}

static void
write_clear (KsJob *base)
{
  WriteJob *job = (WriteJob *) base;

  g_object_unref (job->recovery);
  ks_work_clear (&job->work);
  g_clear_error (&job->error);
}

static gboolean
has_unsaved_work (KsRecovery *self)
{
  return self->document_file != NULL && ks_document_file_is_modified (self->document_file);
}

static void
write_if_due (KsRecovery *self)
{
  static const KsJobClass klass = { sizeof (WriteJob), write_run, write_done, write_clear };
  WriteJob job = { 0 };

  if (!self->is_due || self->writing != NULL)
    return;

  self->is_due = self->is_urgent = FALSE;
  job.recovery = g_object_ref (self);
  if (has_unsaved_work (self))
    job.work = ks_document_file_copy_work (self->document_file);
  ks_job_start (&klass, &job.job, G_OBJECT (self), &self->writing);
}

static void
timeout_cb (KsRecovery *self)
{
  self->timeout_id = 0;
  ks_recovery_flush (self);
}

static void
schedule_write (KsRecovery *self)
{
  self->is_due = TRUE;

  /* Further edits do not put the timer back, or steady work would never be written. */
  if (!has_unsaved_work (self))
    write_if_due (self);
  else if (self->timeout_id == 0)
    self->timeout_id = g_timeout_add_once (DELAY_MS, (GSourceOnceFunc) timeout_cb, self);
}

static void
ks_recovery_finalize (GObject *object)
{
  KsRecovery *self = KS_RECOVERY (object);

  g_clear_handle_id (&self->timeout_id, g_source_remove);
  g_clear_object (&self->document_file);
  ks_recovery_file_free (self->file);

  G_OBJECT_CLASS (ks_recovery_parent_class)->finalize (object);
}

static void
ks_recovery_class_init (KsRecoveryClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = ks_recovery_finalize;

  write_failed_signal = ks_signal_new (klass, "write-failed", 1, G_TYPE_STRING);
}

static void
ks_recovery_init (KsRecovery *self)
{
}

KsRecovery *
ks_recovery_new (KsDocumentFile *document_file, KsRecoveryFile *file)
{
  KsRecovery *self = g_object_new (KS_TYPE_RECOVERY, NULL);

  self->document_file = g_object_ref (document_file);
  self->file = file;
  ks_connect (document_file, "work-changed", schedule_write, self);
  ks_connect (document_file, "notify::modified", schedule_write, self);

  return self;
}

void
ks_recovery_flush (KsRecovery *self)
{
  self->is_due |= self->has_failed;
  self->is_urgent = self->is_due;
  write_if_due (self);
}

void
ks_recovery_close (KsRecovery *self)
{
  g_clear_handle_id (&self->timeout_id, g_source_remove);
  g_clear_object (&self->document_file);
  schedule_write (self);
}
