#include "ui/model/file/ks-document-file.h"

#include "solver/text/ks-writer.h"
#include "ui/model/file/ks-file-watch.h"
#include "ui/model/ks-job.h"
#include "ui/model/ks-property.h"
#include "ui/model/ks-signal.h"
#include "ui/shared/ks-phrases.h"

#include <glib/gi18n-lib.h>

#define NO_REVISION 0
#define UNKNOWN_ETAG "unknown"

struct _KsDocumentFile
{
  GObject parent_instance;

  KsDocument *document;
  GFile *file;
  char *etag;
  GPtrArray *warnings;
  guint64 saved_revision;
  guint n_starts; /* Tells a save that ends late whether the document is still the same one. */
  KsFileWatch *watch;
  gboolean can_reload;
  gboolean expects_write;

  GFile *incoming;   /* is being read, or */
  KsLoaded *waiting; /* has been */
  gboolean is_deferred;
  GCancellable *opening;
  GCancellable *saving;

  struct /* as last notified */
  {
    gboolean modified;
    GFile *opening;
    GFile *waiting;
    gboolean can_reload;
    char *disk_error;
  } properties;
};

G_DEFINE_FINAL_TYPE (KsDocumentFile, ks_document_file, G_TYPE_OBJECT)

static guint work_changed_signal;
static guint text_read_signal;
static guint started_signal;
static guint reloaded_signal;

typedef struct
{
  KsJob job;
  GFile *file;
  KsDocumentFileCallback callback;
  GObject *caller;
  GError *error;
  KsLoaded *loaded;
  guint64 revision; /* of the document when the job began */

  /* Only for a save. */
  KsPack *pack;
  guint n_starts;
  char *old_etag;
  char *new_etag;
} FileJob;

static void
file_job_clear (KsJob *base)
{
  FileJob *job = (FileJob *) base;

  g_object_unref (job->file);
  g_object_unref (job->caller);
  g_clear_error (&job->error);
  g_clear_pointer (&job->loaded, ks_loaded_free);
  g_clear_pointer (&job->pack, ks_pack_free);
  g_free (job->old_etag);
  g_free (job->new_etag);
}

static void
update_properties (KsDocumentFile *self)
{
  const GError *error = ks_document_file_get_disk_error (self);
  g_autofree char *disk_error = error != NULL ? ks_phrase_error (error) : NULL;

  ks_object_update (G_OBJECT (self), "modified", ks_document_file_is_modified (self), "opening",
                    ks_document_file_get_opening (self), "waiting",
                    ks_document_file_get_waiting (self), "can-reload", self->can_reload,
                    "disk-error", disk_error, NULL);
}

static void
emit_work_changed (KsDocumentFile *self)
{
  g_signal_emit (self, work_changed_signal, 0);
  update_properties (self);
}

static gboolean
is_own_file (KsDocumentFile *self, GFile *file)
{
  return self->file != NULL && g_file_equal (file, self->file);
}

static void
set_file (KsDocumentFile *self, GFile *file, const char *etag, guint64 revision)
{
  g_set_object (&self->file, file);
  g_free (self->etag);
  self->etag = g_strdup (etag);
  self->saved_revision = revision;
  self->can_reload = self->expects_write = FALSE;
  g_ptr_array_set_size (self->warnings, 0);
  ks_file_watch_set (self->watch, file, g_strcmp0 (etag, UNKNOWN_ETAG) != 0 ? self->etag : NULL);
}

static void
take_warnings (KsDocumentFile *self, GPtrArray *warnings)
{
  for (guint i = 0; i < warnings->len; i++)
    g_ptr_array_add (self->warnings, g_error_copy (warnings->pdata[i]));
  g_signal_emit (self, text_read_signal, 0, warnings);
}

static void
forget_incoming (KsDocumentFile *self)
{
  ks_job_cancel (&self->opening);
  g_clear_object (&self->incoming);
  g_clear_pointer (&self->waiting, ks_loaded_free);
  self->is_deferred = FALSE;
}

/* A stroke under way counts as an edit. */
static gboolean
has_edits (KsDocumentFile *self)
{
  return ks_document_get_revision (self->document) != self->saved_revision ||
         ks_document_is_previewing (self->document);
}

static void
disk_changed_cb (KsDocumentFile *self)
{
  const KsLoaded *loaded = ks_file_watch_get_loaded (self->watch);

  /* It may be our own save, half done. */
  if (self->saving != NULL)
    return;

  if (loaded != NULL && ((!has_edits (self) && !self->can_reload && !self->expects_write) ||
                         ks_pack_equal (loaded->pack, ks_document_get_pack (self->document))))
    {
      ks_document_file_reload (self);
      return;
    }

  self->can_reload = loaded != NULL;
  update_properties (self);
}

static void
restart (KsDocumentFile *self, KsPack *pack, GFile *file, const char *etag)
{
  forget_incoming (self);
  self->n_starts++;

  /* In between, the new pack would look like unsaved work in the old file. */
  g_signal_handlers_block_by_func (self->document, emit_work_changed, self);
  ks_document_reset (self->document, pack);
  g_signal_handlers_unblock_by_func (self->document, emit_work_changed, self);
  set_file (self, file, etag, ks_document_get_revision (self->document));
  g_signal_emit (self, started_signal, 0);
}

static void
ks_document_file_finalize (GObject *object)
{
  KsDocumentFile *self = KS_DOCUMENT_FILE (object);

  forget_incoming (self);
  ks_job_cancel (&self->saving);
  g_clear_object (&self->watch);
  g_clear_object (&self->document);
  g_clear_object (&self->file);
  g_free (self->etag);
  g_ptr_array_unref (self->warnings);
  g_clear_object (&self->properties.opening);
  g_clear_object (&self->properties.waiting);
  g_free (self->properties.disk_error);

  G_OBJECT_CLASS (ks_document_file_parent_class)->finalize (object);
}

static void
ks_document_file_class_init (KsDocumentFileClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = ks_document_file_finalize;

  ks_class_add_property (G_OBJECT_CLASS (klass), "modified", G_TYPE_BOOLEAN,
                         offsetof (KsDocumentFile, properties.modified), G_PARAM_READABLE);
  ks_class_add_property (G_OBJECT_CLASS (klass), "opening", G_TYPE_FILE,
                         offsetof (KsDocumentFile, properties.opening), G_PARAM_READABLE);
  ks_class_add_property (G_OBJECT_CLASS (klass), "waiting", G_TYPE_FILE,
                         offsetof (KsDocumentFile, properties.waiting), G_PARAM_READABLE);
  ks_class_add_property (G_OBJECT_CLASS (klass), "can-reload", G_TYPE_BOOLEAN,
                         offsetof (KsDocumentFile, properties.can_reload), G_PARAM_READABLE);
  ks_class_add_property (G_OBJECT_CLASS (klass), "disk-error", G_TYPE_STRING,
                         offsetof (KsDocumentFile, properties.disk_error), G_PARAM_READABLE);

  work_changed_signal = ks_signal_new (klass, "work-changed", 0);
  text_read_signal = ks_signal_new (klass, "text-read", 1, G_TYPE_PTR_ARRAY);
  started_signal = ks_signal_new (klass, "started", 0);
  reloaded_signal = ks_signal_new (klass, "reloaded", 1, G_TYPE_UINT);
}

static void
ks_document_file_init (KsDocumentFile *self)
{
  self->warnings = g_ptr_array_new_with_free_func ((GDestroyNotify) g_error_free);
  self->watch = g_object_new (KS_TYPE_FILE_WATCH, NULL);
  g_signal_connect_swapped (self->watch, "file-changed", G_CALLBACK (disk_changed_cb), self);
}

KsDocumentFile *
ks_document_file_new (KsDocument *document)
{
  KsDocumentFile *self = g_object_new (KS_TYPE_DOCUMENT_FILE, NULL);

  self->document = g_object_ref (document);
  self->saved_revision = ks_document_get_revision (document);
  ks_connect (document, "spliced", emit_work_changed, self);

  return self;
}

KsDocument *
ks_document_file_get_document (KsDocumentFile *self)
{
  return self->document;
}

GFile *
ks_document_file_get_file (KsDocumentFile *self)
{
  return self->file;
}

gboolean
ks_document_file_is_for (KsDocumentFile *self, GFile *file)
{
  GFile *opening = ks_document_file_get_opening (self);

  return is_own_file (self, file) || (opening != NULL && g_file_equal (file, opening));
}

char *
ks_document_file_dup_name (KsDocumentFile *self)
{
  return self->file != NULL ? ks_phrase_file_name (self->file) : g_strdup (_ ("Untitled"));
}

gboolean
ks_document_file_can_save (KsDocumentFile *self)
{
  return self->file != NULL && (self->etag != NULL || !g_file_is_native (self->file));
}

gboolean
ks_document_file_is_modified (KsDocumentFile *self)
{
  return ks_document_get_revision (self->document) != self->saved_revision || self->can_reload ||
         ks_document_file_get_disk_error (self) != NULL;
}

gboolean
ks_document_file_is_saving (KsDocumentFile *self)
{
  return self->saving != NULL;
}

const GPtrArray *
ks_document_file_get_warnings (KsDocumentFile *self)
{
  return self->warnings;
}

void
ks_document_file_start (KsDocumentFile *self, KsPack *pack)
{
  restart (self, pack, NULL, NULL);
  g_signal_emit (self, text_read_signal, 0, self->warnings);
  emit_work_changed (self);
}

void
ks_document_file_adopt (KsDocumentFile *self, const KsEntry *entry)
{
  g_autoptr (KsPack) pack = ks_pack_new_for_entry (entry);

  if (self->file == NULL && !ks_document_file_is_modified (self))
    ks_document_paste (self->document, pack);
  else
    ks_document_insert (self->document, pack);
}

KsWork
ks_document_file_copy_work (KsDocumentFile *self)
{
  /* The warnings are not kept. An etag that fits no file has saving ask first all the same. */
  return (KsWork){ ks_pack_copy (ks_document_get_pack (self->document)),
                   ks_document_get_position (self->document),
                   self->file != NULL ? g_object_ref (self->file) : NULL,
                   g_strdup (self->warnings->len > 0 ? UNKNOWN_ETAG : self->etag) };
}

void
ks_document_file_restore_work (KsDocumentFile *self, const KsWork *work)
{
  restart (self, ks_pack_copy (work->pack), work->file, work->etag);
  self->saved_revision = NO_REVISION;
  ks_document_set_position (self->document, work->position);
  emit_work_changed (self);
}

static void
open_run (KsJob *base, GCancellable *cancellable)
{
  FileJob *job = (FileJob *) base;

  job->loaded = ks_load_file (job->file, NULL, cancellable, &job->error);
}

static void
open_done (KsJob *base, GObject *owner)
{
  FileJob *job = (FileJob *) base;
  KsDocumentFile *self = KS_DOCUMENT_FILE (owner);
  gboolean is_untouched = job->revision == ks_document_get_revision (self->document) &&
                          !ks_document_is_previewing (self->document);

  self->waiting = g_steal_pointer (&job->loaded);
  if (self->waiting == NULL)
    ks_document_file_cancel_open (self);
  else if (self->saving == NULL && !self->is_deferred && (is_untouched || !has_edits (self)))
    ks_document_file_open_waiting (self);
  else
    update_properties (self);

  job->callback (job->caller, job->file, job->error);
}

void
ks_document_file_open (KsDocumentFile *self, GFile *file, KsDocumentFileCallback callback,
                       GObject *caller)
{
  static const KsJobClass klass = { sizeof (FileJob), open_run, open_done, file_job_clear };
  FileJob job = { .file = g_object_ref (file),
                  .callback = callback,
                  .caller = g_object_ref (caller),
                  .revision = ks_document_get_revision (self->document) };

  forget_incoming (self);
  self->incoming = g_object_ref (job.file);
  ks_job_start (&klass, &job.job, G_OBJECT (self), &self->opening);
  update_properties (self);
}

void
ks_document_file_cancel_open (KsDocumentFile *self)
{
  forget_incoming (self);
  update_properties (self);
}

void
ks_document_file_defer_open (KsDocumentFile *self)
{
  self->is_deferred = TRUE;
}

GFile *
ks_document_file_get_opening (KsDocumentFile *self)
{
  return self->waiting == NULL ? self->incoming : NULL;
}

GFile *
ks_document_file_get_waiting (KsDocumentFile *self)
{
  return self->waiting != NULL ? self->incoming : NULL;
}

void
ks_document_file_open_waiting (KsDocumentFile *self)
{
  g_autoptr (KsLoaded) loaded = g_steal_pointer (&self->waiting);
  g_autoptr (GFile) file = loaded != NULL ? g_steal_pointer (&self->incoming) : NULL;

  if (loaded == NULL)
    return;

  restart (self, ks_pack_copy (loaded->pack), file, loaded->etag);
  take_warnings (self, loaded->warnings);
  emit_work_changed (self);
}

gboolean
ks_document_file_can_reload (KsDocumentFile *self)
{
  return self->can_reload;
}

void
ks_document_file_reload (KsDocumentFile *self)
{
  const KsLoaded *loaded = ks_file_watch_get_loaded (self->watch);
  guint64 revision = ks_document_get_revision (self->document);
  guint n_before = ks_pack_count (ks_document_get_pack (self->document));
  g_autoptr (GPtrArray) warnings = NULL;
  guint n_after;

  if (loaded == NULL)
    return;

  /* Setting the file frees what was loaded. */
  warnings = g_ptr_array_ref (loaded->warnings);
  n_after = ks_pack_count (loaded->pack);

  g_signal_handlers_block_by_func (self->document, emit_work_changed, self);
  ks_document_set_pack (self->document, loaded->pack);
  g_signal_handlers_unblock_by_func (self->document, emit_work_changed, self);
  set_file (self, self->file, loaded->etag, ks_document_get_revision (self->document));
  take_warnings (self, warnings);
  emit_work_changed (self);

  if (revision != self->saved_revision)
    g_signal_emit (self, reloaded_signal, 0, n_before - MIN (n_before, n_after));
}

void
ks_document_file_expect_write (KsDocumentFile *self, GFile *file)
{
  self->expects_write |= is_own_file (self, file);
}

const GError *
ks_document_file_get_disk_error (KsDocumentFile *self)
{
  return ks_file_watch_get_error (self->watch);
}

void
ks_document_file_check_file (KsDocumentFile *self)
{
  ks_file_watch_check (self->watch);
}

static void
save_run (KsJob *base, GCancellable *cancellable)
{
  FileJob *job = (FileJob *) base;
  g_autoptr (GBytes) text = ks_write_pack_checked (job->pack, &job->error);

  if (text != NULL)
    ks_replace_file (job->file, text, job->old_etag, &job->new_etag, cancellable, &job->error);
}

static void
save_done (KsJob *base, GObject *owner)
{
  FileJob *job = (FileJob *) base;
  KsDocumentFile *self = KS_DOCUMENT_FILE (owner);

  if (job->error == NULL && job->n_starts == self->n_starts)
    set_file (self, job->file, job->new_etag, job->revision);
  else
    self->can_reload = ks_file_watch_get_loaded (self->watch) != NULL;

  emit_work_changed (self);
  job->callback (job->caller, job->file, job->error);
}

void
ks_document_file_save (KsDocumentFile *self, GFile *file, gboolean overwrite,
                       KsDocumentFileCallback callback, GObject *caller)
{
  static const KsJobClass klass = { sizeof (FileJob), save_run, save_done, file_job_clear };
  FileJob job = { .file = g_object_ref (file),
                  .callback = callback,
                  .caller = g_object_ref (caller),
                  .pack = ks_pack_copy (ks_document_get_pack (self->document)),
                  .revision = ks_document_get_revision (self->document),
                  .n_starts = self->n_starts,
                  .old_etag =
                      is_own_file (self, file) && !overwrite ? g_strdup (self->etag) : NULL };

  g_assert (self->saving == NULL);

  ks_job_start (&klass, &job.job, G_OBJECT (self), &self->saving);
}
