#include "ui/widgets/shell/ks-exchange.h"

#include "solver/text/ks-writer.h"
#include "ui/model/ks-job.h"
#include "ui/widgets/common/ks-dialog.h"
#include "ui/widgets/common/ks-file-chooser.h"
#include "ui/widgets/common/ks-widget-utils.h"

#include <glib/gi18n-lib.h>

struct _KsExchange
{
  GObject parent_instance;

  GtkWidget *window;
  KsStorage *storage;
  KsDocument *document;
  GCancellable *exporting;
};

G_DEFINE_FINAL_TYPE (KsExchange, ks_exchange, G_TYPE_OBJECT)

typedef struct
{
  KsJob job;
  KsPack *pack;
  GFile *file;
  GPtrArray *warnings;
  GError *error;
} ExportJob;

static void
export_run (KsJob *base, GCancellable *cancellable)
{
  ExportJob *job = (ExportJob *) base;
  g_autoptr (GBytes) text = ks_write_judge (job->pack, job->warnings, &job->error);

  if (text != NULL)
    ks_replace_file (job->file, text, NULL, NULL, NULL, &job->error);
}

static void
export_done (KsJob *base, GObject *owner)
{
  ExportJob *job = (ExportJob *) base;
  KsExchange *self = KS_EXCHANGE (owner);

  if (job->error != NULL)
    ks_dialog_show_error (self->window, _ ("Could Not Export"), job->error);
  else
    ks_widget_toast (self->window, job->warnings->len > 0
                                       ? _ ("Exported, though outside the judge’s limits")
                                       : _ ("Exported"));
}

static void
export_clear (KsJob *base)
{
  ExportJob *job = (ExportJob *) base;

  ks_pack_free (job->pack);
  g_object_unref (job->file);
  g_ptr_array_unref (job->warnings);
  g_clear_error (&job->error);
}

static void
export_chosen_cb (GObject *owner, GFile *file)
{
  static const KsJobClass klass = { sizeof (ExportJob), export_run, export_done, export_clear };
  KsExchange *self = KS_EXCHANGE (owner);
  ExportJob job = { 0 };

  if (file == NULL)
    return;

  job.pack = ks_pack_new_for_entry (ks_document_get_entry (self->document));
  job.file = g_object_ref (file);
  job.warnings = g_ptr_array_new_with_free_func (g_free);
  ks_job_start (&klass, &job.job, owner, &self->exporting);
}

static void
export_text_cb (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  KsExchange *self = user_data;
  g_autofree char *name = ks_storage_suggest_name (self->storage, "txt");
  g_autoptr (GError) error = NULL;

  if (!ks_board_check_complete (ks_document_get_board (self->document), &error))
    ks_dialog_show_error (self->window, _ ("Could Not Export"), error);
  else
    ks_choose_file (self->window,
                    &(KsChoice){ KS_CHOOSE_TO_SAVE, _ ("Export as Text"), name,
                                 ks_storage_get_file (self->storage) },
                    export_chosen_cb, G_OBJECT (self));
}

static void
ks_exchange_dispose (GObject *object)
{
  KsExchange *self = KS_EXCHANGE (object);

  self->window = NULL;
  ks_job_cancel (&self->exporting);
  g_clear_object (&self->storage);

  G_OBJECT_CLASS (ks_exchange_parent_class)->dispose (object);
}

static void
ks_exchange_class_init (KsExchangeClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = ks_exchange_dispose;
}

static void
ks_exchange_init (KsExchange *self)
{
}

KsExchange *
ks_exchange_new (GtkApplicationWindow *window, KsStorage *storage)
{
  static const GActionEntry entries[] = {
    { .name = "export-text", .activate = export_text_cb },
  };
  KsExchange *self = g_object_new (KS_TYPE_EXCHANGE, NULL);

  self->window = GTK_WIDGET (window);
  self->storage = g_object_ref (storage);
  self->document = ks_storage_get_document (storage);
  g_action_map_add_action_entries (G_ACTION_MAP (window), entries, G_N_ELEMENTS (entries), self);

  return self;
}
