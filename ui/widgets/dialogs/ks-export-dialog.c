#include "ui/widgets/dialogs/ks-export-dialog.h"

#include "ui/export/ks-booklet.h"
#include "ui/model/ks-job.h"
#include "ui/widgets/common/ks-actions.h"
#include "ui/widgets/common/ks-widget-utils.h"
#include "ui/widgets/compat/ks-accessible.h"
#include "ui/widgets/compat/ks-dialog.h"
#include "ui/widgets/compat/ks-file-chooser.h"
#include "ui/widgets/dialogs/ks-booklet-preview.h"
#include "ui/widgets/dialogs/ks-print.h"

#include <glib/gi18n-lib.h>

#define PREVIEW_LINES 200
#define PREVIEW_COLUMNS 200

struct _KsExportDialog
{
  AdwWindow parent_instance;

  GtkWidget *export_button;
  AdwComboRow *format;
  GtkWidget *all_row;
  GtkSwitch *all;
  GtkWidget *solution_row;
  GtkSwitch *solution;
  GtkLabel *warning;
  GtkStack *preview;
  GtkLabel *text;
  GtkPicture *picture;
  KsBookletPreview *booklet;
  AdwStatusPage *web_summary;

  KsShown *shown;
  KsPack *pack;
  const KsEntry *entry; /* in that pack; NULL if the pack is shown as a whole */
  KsExportFormat listed[KS_N_EXPORT_FORMATS];
  gboolean prints;
  GCancellable *previewing;
  GCancellable *writing;
};

G_DEFINE_FINAL_TYPE (KsExportDialog, ks_export_dialog, ADW_TYPE_WINDOW)

typedef struct
{
  KsJob job;
  KsPack *pack;
  KsExportOptions options;
  GFile *file; /* NULL for a preview */
  GPtrArray *warnings;
  char *text;
  gsize size; /* of a web page */
  GdkTexture *picture;
  KsBooklet *booklet; /* to print */
  GError *error;
} ExportJob;

static char *
cut_for_preview (GBytes *bytes)
{
  GString *preview = g_string_new (NULL);
  const char *text = g_bytes_get_data (bytes, NULL);
  const char *end = text + g_bytes_get_size (bytes);

  for (int i = 0; i < PREVIEW_LINES && text < end; i++)
    {
      const char *line_end = memchr (text, '\n', end - text) ?: end;
      g_autofree char *line = g_utf8_make_valid (text, MIN (line_end - text, PREVIEW_COLUMNS));

      g_string_append_printf (preview, "%s%s%s", i > 0 ? "\n" : "", line,
                              line_end - text > PREVIEW_COLUMNS ? "…" : "");
      text = line_end + 1;
    }
  if (text < end)
    g_string_append (preview, "\n…");

  return g_string_free (preview, FALSE);
}

static void
export_run (KsJob *base, GCancellable *cancellable)
{
  ExportJob *job = (ExportJob *) base;
  g_autoptr (GBytes) bytes =
      ks_export (job->pack, job->options, job->warnings, cancellable, &job->error);

  if (bytes == NULL)
    return;

  if (job->file != NULL)
    ks_replace_file (job->file, bytes, NULL, NULL, cancellable, &job->error);
  else if (job->options.format == KS_EXPORT_PNG)
    job->picture = gdk_texture_new_from_bytes (bytes, &job->error);
  else if (job->options.format == KS_EXPORT_HTML)
    job->size = g_bytes_get_size (bytes);
  else
    job->text = cut_for_preview (bytes);
}

static void
export_clear (KsJob *base)
{
  ExportJob *job = (ExportJob *) base;

  ks_pack_free (job->pack);
  g_clear_object (&job->file);
  g_ptr_array_unref (job->warnings);
  g_free (job->text);
  g_clear_object (&job->picture);
  g_clear_pointer (&job->booklet, ks_booklet_unref);
  g_clear_error (&job->error);
}

static KsExportFormat
get_format_id (KsExportDialog *self)
{
  return self->listed[adw_combo_row_get_selected (self->format)];
}

static const KsExportFormatInfo *
get_format (KsExportDialog *self)
{
  return ks_export_format_get_info (get_format_id (self));
}

static gboolean
wants_solution (KsExportDialog *self)
{
  return get_format (self)->can_show_solution && gtk_switch_get_active (self->solution);
}

static KsPack *
copy_chosen_boards (KsExportDialog *self)
{
  if (self->entry == NULL ||
      (!get_format (self)->takes_one_board &&
       (gtk_switch_get_active (self->all) || ks_pack_count (self->pack) == 1)))
    return ks_pack_copy (self->pack);

  return ks_pack_new_for_entry (self->entry);
}

static ExportJob
make_job (KsExportDialog *self)
{
  return (ExportJob){
    .pack = copy_chosen_boards (self),
    .options = { get_format_id (self), wants_solution (self) },
    .warnings = g_ptr_array_new_with_free_func (g_free),
  };
}

/* @error may be NULL. */
static void
show_problems (KsExportDialog *self, const GPtrArray *warnings, const GError *error)
{
  const char *message = error != NULL       ? error->message
                        : warnings->len > 0 ? warnings->pdata[warnings->len - 1]
                                            : NULL;

  ks_label_take_text (self->warning, g_strdup (message));
  ks_widget_set_css_class (GTK_WIDGET (self->warning), "error", error != NULL);
  gtk_widget_set_visible (GTK_WIDGET (self->warning), message != NULL);
  gtk_widget_set_sensitive (self->export_button, error == NULL);
}

static void
show_web_summary (KsExportDialog *self, gsize size)
{
  g_autofree char *size_text = g_format_size (size);
  /* Translators: %s is a size, such as "98.4 kB". */
  g_autofree char *title = g_strdup_printf (_ ("One File of %s"), size_text);

  adw_status_page_set_title (self->web_summary, title);
  gtk_stack_set_visible_child_name (self->preview, "web");
}

static void
preview_done (KsJob *base, GObject *owner)
{
  ExportJob *job = (ExportJob *) base;
  KsExportDialog *self = KS_EXPORT_DIALOG (owner);

  if (job->options.format == KS_EXPORT_JUDGE && ks_pack_has_user_rules (job->pack))
    g_ptr_array_add (
        job->warnings,
        g_strdup (
            _ ("These rules have no judge, so the text is as it is saved, with their definition")));

  show_problems (self, job->warnings, job->error);
  ks_label_take_text (self->text, g_steal_pointer (&job->text));
  gtk_picture_set_paintable (self->picture, GDK_PAINTABLE (job->picture));
  gtk_stack_set_visible_child_name (self->preview, job->picture != NULL ? "picture" : "text");
  if (job->size > 0)
    show_web_summary (self, job->size);
}

static void
preview_file (KsExportDialog *self)
{
  static const KsJobClass klass = { sizeof (ExportJob), export_run, preview_done, export_clear };
  ExportJob job = make_job (self);

  if (job.options.format == KS_EXPORT_SVG)
    job.options.format = KS_EXPORT_PNG;

  gtk_widget_set_sensitive (self->export_button, TRUE);
  gtk_stack_set_visible_child_name (self->preview, "busy");
  ks_job_start (&klass, &job.job, G_OBJECT (self), &self->previewing);
}

static void
preview_booklet (KsExportDialog *self)
{
  g_autoptr (KsPack) pack = copy_chosen_boards (self);
  g_autoptr (GPtrArray) warnings = g_ptr_array_new_with_free_func (g_free);

  ks_job_cancel (&self->previewing);
  ks_booklet_warn_of_drafts (pack, warnings);
  show_problems (self, warnings, NULL);
  ks_booklet_preview_show (self->booklet, pack, wants_solution (self));
  gtk_stack_set_visible_child_name (self->preview, "booklet");
}

static void
update_cb (KsExportDialog *self)
{
  if (self->pack == NULL)
    return;

  gtk_widget_set_visible (self->all_row, self->entry != NULL && ks_pack_count (self->pack) > 1 &&
                                             !get_format (self)->takes_one_board);
  gtk_widget_set_visible (self->solution_row, get_format (self)->can_show_solution);

  if (get_format_id (self) == KS_EXPORT_PDF)
    preview_booklet (self);
  else
    preview_file (self);
}

/* A pack, a booklet or a web page of the document is of all its boards, unless the user says
 * otherwise. */
static void
format_changed_cb (KsExportDialog *self)
{
  if (self->pack == NULL)
    return;

  gtk_switch_set_active (self->all, ks_shown_is_document (self->shown) &&
                                        get_format_id (self) != KS_EXPORT_JUDGE);
  update_cb (self);
}

static void
write_done (KsJob *base, GObject *owner)
{
  ExportJob *job = (ExportJob *) base;
  KsExportDialog *self = KS_EXPORT_DIALOG (owner);

  if (job->error != NULL)
    {
      update_cb (self);
      ks_dialog_show_error (GTK_WIDGET (self), _ ("Could Not Export"), job->error);
      return;
    }

  ks_widget_toast (GTK_WIDGET (gtk_window_get_transient_for (GTK_WINDOW (self))), _ ("Exported"));
  gtk_window_close (GTK_WINDOW (self));
}

static void
chosen_cb (GObject *owner, GFile *file)
{
  static const KsJobClass klass = { sizeof (ExportJob), export_run, write_done, export_clear };
  KsExportDialog *self = KS_EXPORT_DIALOG (owner);
  ExportJob job;

  if (file == NULL)
    return;

  ks_document_file_expect_write (ks_shown_get_document_file (self->shown), file);
  job = make_job (self);
  job.file = g_object_ref (file);
  ks_job_cancel (&self->previewing);
  gtk_widget_set_sensitive (self->export_button, FALSE);
  gtk_stack_set_visible_child_name (self->preview, "busy");
  ks_job_start (&klass, &job.job, owner, &self->writing);
}

static void
choose_file (KsExportDialog *self)
{
  g_autofree char *name = ks_shown_suggest_name (self->shown, get_format (self)->extension);

  ks_choose_file (
      GTK_WIDGET (self),
      &(KsChoice){ KS_CHOOSE_TO_SAVE, _ ("Export To"), name,
                   ks_document_file_get_file (ks_shown_get_document_file (self->shown)) },
      chosen_cb, G_OBJECT (self));
}

static void
print_run (KsJob *base, GCancellable *cancellable)
{
  ExportJob *job = (ExportJob *) base;

  job->booklet = ks_booklet_new (job->pack, job->options.with_solution, cancellable);
}

static void
print_done (KsJob *base, GObject *owner)
{
  GtkWindow *parent = gtk_window_get_transient_for (GTK_WINDOW (owner));

  gtk_window_close (GTK_WINDOW (owner));
  ks_print_booklet (parent, ((ExportJob *) base)->booklet);
}

static void
print (KsExportDialog *self)
{
  static const KsJobClass klass = { sizeof (ExportJob), print_run, print_done, export_clear };
  ExportJob job = make_job (self);

  gtk_stack_set_visible_child_name (self->preview, "busy");
  ks_job_start (&klass, &job.job, G_OBJECT (self), &self->writing);
}

static void
export_clicked_cb (KsExportDialog *self)
{
  if (self->prints)
    print (self);
  else
    choose_file (self);
}

static void
ks_export_dialog_dispose (GObject *object)
{
  KsExportDialog *self = KS_EXPORT_DIALOG (object);

  ks_job_cancel (&self->previewing);
  ks_job_cancel (&self->writing);
  g_clear_object (&self->shown);
  g_clear_pointer (&self->pack, ks_pack_free);

  G_OBJECT_CLASS (ks_export_dialog_parent_class)->dispose (object);
}

static void
ks_export_dialog_class_init (KsExportDialogClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = ks_export_dialog_dispose;

  g_type_ensure (KS_TYPE_BOOKLET_PREVIEW);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Escape, 0, "window.close", NULL);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               KS_RESOURCE ("dialogs/ks-export-dialog.ui"));
  gtk_widget_class_bind_template_child (widget_class, KsExportDialog, export_button);
  gtk_widget_class_bind_template_child (widget_class, KsExportDialog, format);
  gtk_widget_class_bind_template_child (widget_class, KsExportDialog, all_row);
  gtk_widget_class_bind_template_child (widget_class, KsExportDialog, all);
  gtk_widget_class_bind_template_child (widget_class, KsExportDialog, solution_row);
  gtk_widget_class_bind_template_child (widget_class, KsExportDialog, solution);
  gtk_widget_class_bind_template_child (widget_class, KsExportDialog, warning);
  gtk_widget_class_bind_template_child (widget_class, KsExportDialog, preview);
  gtk_widget_class_bind_template_child (widget_class, KsExportDialog, text);
  gtk_widget_class_bind_template_child (widget_class, KsExportDialog, picture);
  gtk_widget_class_bind_template_child (widget_class, KsExportDialog, booklet);
  gtk_widget_class_bind_template_child (widget_class, KsExportDialog, web_summary);
  gtk_widget_class_bind_template_callback (widget_class, export_clicked_cb);
  gtk_widget_class_bind_template_callback (widget_class, format_changed_cb);
  gtk_widget_class_bind_template_callback (widget_class, update_cb);
}

static void
ks_export_dialog_init (KsExportDialog *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  ks_widget_expose_only_shown_pages (GTK_WIDGET (self));
}

static void
present (KsExportDialog *self, GtkWindow *parent, KsShown *shown, KsExportFormat wanted)
{
  guint n_listed = 0;

  self->entry = ks_shown_get_entry (shown);
  if (self->entry == NULL && wanted == KS_EXPORT_JUDGE)
    wanted = KS_EXPORT_PACK;

  for (KsExportFormat format = 0; format < KS_N_EXPORT_FORMATS; format++)
    {
      if (self->entry == NULL && ks_export_format_get_info (format)->takes_one_board)
        continue;

      ks_combo_row_append (self->format, _ (ks_export_format_get_info (format)->name));
      if (format == wanted)
        adw_combo_row_set_selected (self->format, n_listed);
      self->listed[n_listed++] = format;
    }

  self->shown = g_object_ref (shown);
  self->pack = ks_pack_copy (ks_shown_get_pack (shown));
  format_changed_cb (self);
  gtk_window_set_focus (GTK_WINDOW (self), self->export_button);
  ks_dialog_present (GTK_WINDOW (self), parent);
}

void
ks_export_dialog_present (GtkWindow *parent, KsShown *shown, KsExportFormat format)
{
  present (g_object_new (KS_TYPE_EXPORT_DIALOG, NULL), parent, shown, format);
}

void
ks_export_dialog_present_to_print (GtkWindow *parent, KsShown *shown)
{
  KsExportDialog *self = g_object_new (KS_TYPE_EXPORT_DIALOG, "title", _ ("Print"), NULL);

  self->prints = TRUE;
  gtk_button_set_label (GTK_BUTTON (self->export_button), _ ("Print…"));
  gtk_widget_set_visible (GTK_WIDGET (self->format), FALSE);
  present (self, parent, shown, KS_EXPORT_PDF);
}
