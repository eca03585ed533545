#include "ui/model/file/ks-file-watch.h"

#include "ui/model/ks-job.h"
#include "ui/model/ks-signal.h"

#include <stdlib.h>

/* Many programs save in several steps, and the file is missing or partial in between. */
#define DELAY_MS 200

struct _KsFileWatch
{
  GObject parent_instance;

  GFile *file;
  char *known_etag;
  char *seen_etag; /* at the last check; NULL for a file that was gone */
  KsLoaded *loaded;
  GError *error;

  GFileMonitor *monitor;
  guint timeout_id;
  GCancellable *checking;
};

G_DEFINE_FINAL_TYPE (KsFileWatch, ks_file_watch, G_TYPE_OBJECT)

static guint file_changed_signal;

typedef struct
{
  KsJob job;
  GFile *file;
  char *known_etag;
  char *seen_etag;
  gboolean needs_monitor;

  GFileMonitor *monitor;
  char *etag;
  KsLoaded *loaded;
  GError *error;
} CheckJob;

/* A monitor does not follow a symbolic link. */
static GFileMonitor *
new_monitor (GFile *file, GCancellable *cancellable)
{
  g_autofree char *path = g_file_is_native (file) ? realpath (g_file_peek_path (file), NULL) : NULL;
  g_autoptr (GFile) target = path != NULL ? g_file_new_for_path (path) : g_object_ref (file);

  return g_file_monitor_file (target, G_FILE_MONITOR_WATCH_HARD_LINKS, cancellable, NULL);
}

static void
check_run (KsJob *base, GCancellable *cancellable)
{
  CheckJob *job = (CheckJob *) base;

  if (job->needs_monitor)
    job->monitor = new_monitor (job->file, cancellable);

  job->etag = ks_file_query_etag (job->file, cancellable);
  if (g_strcmp0 (job->etag, job->seen_etag) != 0 &&
      (job->etag == NULL || !ks_etag_matches (job->known_etag, job->etag)))
    job->loaded = ks_load_file (job->file, NULL, cancellable, &job->error);
}

static void
timeout_cb (KsFileWatch *self)
{
  self->timeout_id = 0;
  ks_file_watch_check (self);
}

static void
monitor_changed_cb (KsFileWatch *self)
{
  g_clear_handle_id (&self->timeout_id, g_source_remove);
  self->timeout_id = g_timeout_add_once (DELAY_MS, (GSourceOnceFunc) timeout_cb, self);
}

static void
forget_state (KsFileWatch *self)
{
  g_clear_pointer (&self->seen_etag, g_free);
  g_clear_pointer (&self->loaded, ks_loaded_free);
  g_clear_error (&self->error);
}

static void
check_done (KsJob *base, GObject *owner)
{
  CheckJob *job = (CheckJob *) base;
  KsFileWatch *self = KS_FILE_WATCH (owner);

  if (job->monitor != NULL)
    {
      self->monitor = g_steal_pointer (&job->monitor);
      ks_connect (self->monitor, "changed", monitor_changed_cb, self);
    }
  if (g_strcmp0 (job->etag, self->seen_etag) == 0)
    return;

  forget_state (self);
  self->seen_etag = g_steal_pointer (&job->etag);
  self->loaded = g_steal_pointer (&job->loaded);
  self->error = g_steal_pointer (&job->error);
  g_signal_emit (self, file_changed_signal, 0);
}

static void
check_clear (KsJob *base)
{
  CheckJob *job = (CheckJob *) base;

  g_object_unref (job->file);
  g_free (job->known_etag);
  g_free (job->seen_etag);
  g_clear_object (&job->monitor);
  g_free (job->etag);
  g_clear_pointer (&job->loaded, ks_loaded_free);
  g_clear_error (&job->error);
}

static void
ks_file_watch_finalize (GObject *object)
{
  ks_file_watch_set (KS_FILE_WATCH (object), NULL, NULL);

  G_OBJECT_CLASS (ks_file_watch_parent_class)->finalize (object);
}

static void
ks_file_watch_class_init (KsFileWatchClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = ks_file_watch_finalize;

  file_changed_signal = ks_signal_new (klass, "file-changed", 0);
}

static void
ks_file_watch_init (KsFileWatch *self)
{
}

void
ks_file_watch_set (KsFileWatch *self, GFile *file, const char *etag)
{
  g_autofree char *previous_etag = self->known_etag;
  GFile *watched = etag != NULL ? file : NULL;

  self->known_etag = g_strdup (etag);
  g_set_object (&self->file, watched);
  forget_state (self);
  self->seen_etag = g_strdup (self->known_etag);

  ks_job_cancel (&self->checking);
  g_clear_handle_id (&self->timeout_id, g_source_remove);
  g_clear_object (&self->monitor);
  ks_file_watch_check (self);
}

void
ks_file_watch_check (KsFileWatch *self)
{
  static const KsJobClass klass = { sizeof (CheckJob), check_run, check_done, check_clear };
  CheckJob job = { .needs_monitor = self->monitor == NULL };

  if (self->file == NULL)
    return;

  job.file = g_object_ref (self->file);
  job.known_etag = g_strdup (self->known_etag);
  job.seen_etag = g_strdup (self->seen_etag);
  ks_job_start (&klass, &job.job, G_OBJECT (self), &self->checking);
}

const KsLoaded *
ks_file_watch_get_loaded (KsFileWatch *self)
{
  return self->loaded;
}

const GError *
ks_file_watch_get_error (KsFileWatch *self)
{
  return self->error;
}
