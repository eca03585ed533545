#include "ui/model/ks-storage.h"

#include "solver/text/ks-writer.h"
#include "ui/model/ks-job.h"

#include <glib/gi18n-lib.h>

#define NO_REVISION 0
#define MAX_STEM_CHARS 60

struct _KsStorage
{
  GObject parent_instance;

  KsDocument *document;
  GFile *file;
  char *etag;
  GPtrArray *warnings;
  guint64 saved_revision;
  guint n_starts; /* Tells a save that ends late whether the document is still the same one. */
  GCancellable *opening;
  GCancellable *saving;
};

G_DEFINE_FINAL_TYPE (KsStorage, ks_storage, G_TYPE_OBJECT)

static guint changed_signal;
static guint text_read_signal;

typedef struct
{
  KsJob job;
  GFile *file;
  KsStorageCallback callback;
  GObject *caller;
  GError *error;
  KsLoaded *loaded;

  /* Only for a save. */
  KsPack *pack;
  guint64 revision;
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
emit_changed (KsStorage *self)
{
  g_signal_emit (self, changed_signal, 0);
}

static void
set_file (KsStorage *self, GFile *file, const char *etag, guint64 revision)
{
  g_set_object (&self->file, file);
  g_free (self->etag);
  self->etag = g_strdup (etag);
  self->saved_revision = revision;
  g_ptr_array_set_size (self->warnings, 0);
}

static void
restart (KsStorage *self, KsPack *pack, GFile *file, const char *etag)
{
  ks_job_cancel (&self->opening);
  self->n_starts++;

  /* In between, the new pack would look like unsaved work in the old file. */
  g_signal_handlers_block_by_func (self->document, emit_changed, self);
  ks_document_reset (self->document, pack);
  g_signal_handlers_unblock_by_func (self->document, emit_changed, self);
  set_file (self, file, etag, ks_document_get_revision (self->document));
}

static void
ks_storage_finalize (GObject *object)
{
  KsStorage *self = KS_STORAGE (object);

  ks_job_cancel (&self->opening);
  ks_job_cancel (&self->saving);
  g_clear_object (&self->document);
  g_clear_object (&self->file);
  g_free (self->etag);
  g_ptr_array_unref (self->warnings);

  G_OBJECT_CLASS (ks_storage_parent_class)->finalize (object);
}

static void
ks_storage_class_init (KsStorageClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = ks_storage_finalize;

  changed_signal = g_signal_new ("changed", KS_TYPE_STORAGE, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                 G_TYPE_NONE, 0);
  text_read_signal = g_signal_new ("text-read", KS_TYPE_STORAGE, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                   NULL, G_TYPE_NONE, 1, G_TYPE_PTR_ARRAY);
}

static void
ks_storage_init (KsStorage *self)
{
  self->warnings = g_ptr_array_new_with_free_func ((GDestroyNotify) g_error_free);
}

KsStorage *
ks_storage_new (KsDocument *document)
{
  KsStorage *self = g_object_new (KS_TYPE_STORAGE, NULL);

  self->document = g_object_ref (document);
  self->saved_revision = ks_document_get_revision (document);
  g_signal_connect_object (document, "spliced", G_CALLBACK (emit_changed), self, G_CONNECT_SWAPPED);

  return self;
}

KsDocument *
ks_storage_get_document (KsStorage *self)
{
  return self->document;
}

GFile *
ks_storage_get_file (KsStorage *self)
{
  return self->file;
}

char *
ks_storage_dup_name (KsStorage *self)
{
  g_autofree char *basename = self->file != NULL ? g_file_get_basename (self->file) : NULL;

  return basename != NULL ? g_filename_display_name (basename) : g_strdup (_ ("Untitled"));
}

char *
ks_storage_suggest_name (KsStorage *self, const char *extension)
{
  const char *title = ks_document_get_pack (self->document)->title;
  g_autofree char *stem = ks_storage_dup_name (self);
  char *dot = strrchr (stem, '.');

  if (title == NULL)
    title = ks_document_get_entry (self->document)->title;

  if (self->file == NULL && title != NULL)
    {
      g_free (stem);
      stem = g_strdelimit (
          g_utf8_substring (title, 0, MIN (g_utf8_strlen (title, -1), MAX_STEM_CHARS)), "/\r\n\t",
          '-');
      /* Neither hidden, nor a way to another folder. */
      if (stem[0] == '.' || stem[0] == '~')
        stem[0] = '_';
    }
  else if (dot != NULL && dot != stem)
    {
      *dot = '\0';
    }

  return g_strconcat (stem, ".", extension, NULL);
}

gboolean
ks_storage_is_modified (KsStorage *self)
{
  return ks_document_get_revision (self->document) != self->saved_revision;
}

gboolean
ks_storage_is_saving (KsStorage *self)
{
  return self->saving != NULL;
}

const GPtrArray *
ks_storage_get_warnings (KsStorage *self)
{
  return self->warnings;
}

void
ks_storage_start (KsStorage *self, KsPack *pack)
{
  restart (self, pack, NULL, NULL);
  g_signal_emit (self, text_read_signal, 0, self->warnings);
  emit_changed (self);
}

void
ks_storage_adopt (KsStorage *self, const KsEntry *entry)
{
  g_autoptr (KsPack) pack = ks_pack_new_for_entry (entry);

  if (self->file == NULL && !ks_storage_is_modified (self))
    ks_document_paste (self->document, pack);
  else
    ks_document_insert (self->document, pack);
}

KsWork
ks_storage_copy_work (KsStorage *self)
{
  /* The warnings are not kept. An etag that fits no file has saving ask first all the same. */
  return (KsWork){ ks_pack_copy (ks_document_get_pack (self->document)),
                   ks_document_get_position (self->document),
                   self->file != NULL ? g_object_ref (self->file) : NULL,
                   g_strdup (self->warnings->len > 0 ? "unknown" : self->etag) };
}

void
ks_storage_restore_work (KsStorage *self, const KsWork *work)
{
  restart (self, ks_pack_copy (work->pack), work->file, work->etag);
  self->saved_revision = NO_REVISION;
  ks_document_set_position (self->document, work->position);
  emit_changed (self);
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
  KsStorage *self = KS_STORAGE (owner);

  if (job->loaded != NULL)
    {
      restart (self, ks_pack_copy (job->loaded->pack), job->file, job->loaded->etag);
      for (guint i = 0; i < job->loaded->warnings->len; i++)
        g_ptr_array_add (self->warnings, g_error_copy (job->loaded->warnings->pdata[i]));
      g_signal_emit (self, text_read_signal, 0, job->loaded->warnings);
      emit_changed (self);
    }

  job->callback (job->caller, job->file, job->error);
}

void
ks_storage_open (KsStorage *self, GFile *file, KsStorageCallback callback, GObject *caller)
{
  static const KsJobClass klass = { sizeof (FileJob), open_run, open_done, file_job_clear };
  FileJob job = { .file = g_object_ref (file),
                  .callback = callback,
                  .caller = g_object_ref (caller) };

  ks_job_start (&klass, &job.job, G_OBJECT (self), &self->opening);
}

static void
save_run (KsJob *base, GCancellable *cancellable)
{
  FileJob *job = (FileJob *) base;
  g_autoptr (GBytes) text = ks_write_pack (job->pack);

  ks_replace_file (job->file, text, job->old_etag, &job->new_etag, cancellable, &job->error);
}

static void
save_done (KsJob *base, GObject *owner)
{
  FileJob *job = (FileJob *) base;
  KsStorage *self = KS_STORAGE (owner);

  if (job->error == NULL && job->n_starts == self->n_starts)
    set_file (self, job->file, job->new_etag, job->revision);

  emit_changed (self);
  job->callback (job->caller, job->file, job->error);
}

void
ks_storage_save (KsStorage *self, GFile *file, gboolean overwrite, KsStorageCallback callback,
                 GObject *caller)
{
  static const KsJobClass klass = { sizeof (FileJob), save_run, save_done, file_job_clear };
  gboolean is_own = self->file != NULL && g_file_equal (file, self->file);
  FileJob job = { .file = g_object_ref (file),
                  .callback = callback,
                  .caller = g_object_ref (caller),
                  .pack = ks_pack_copy (ks_document_get_pack (self->document)),
                  .revision = ks_document_get_revision (self->document),
                  .n_starts = self->n_starts,
                  .old_etag = is_own && !overwrite ? g_strdup (self->etag) : NULL };

  g_assert (self->saving == NULL);

  ks_job_start (&klass, &job.job, G_OBJECT (self), &self->saving);
  emit_changed (self);
}
