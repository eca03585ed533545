#include "ui/widgets/dialogs/ks-generate-dialog.h"

#include "ui/model/library/ks-generate-task.h"
#include "ui/widgets/board/ks-thumbnail.h"
#include "ui/widgets/common/ks-widget-utils.h"
#include "ui/widgets/compat/ks-dialog.h"
#include "ui/widgets/dialogs/ks-board-form.h"

#include <glib/gi18n-lib.h>

#define FIRST_SIDE 8

struct _KsGenerateDialog
{
  AdwWindow parent_instance;

  GtkWidget *use_button;
  KsThumbnail *preview;
  GtkLabel *outcome;
  GtkProgressBar *progress;
  GtkButton *run_button;
  KsBoardForm *form;
  AdwComboRow *difficulty;
  GtkSpinButton *moves;
  GtkSwitch *unique;
  GtkSwitch *extensions;

  KsShown *shown;
  KsGenerateTask *generate_task;
};

G_DEFINE_FINAL_TYPE (KsGenerateDialog, ks_generate_dialog, ADW_TYPE_WINDOW)

static void
update_cb (KsGenerateDialog *self)
{
  const KsEntry *entry = ks_generate_task_get_entry (self->generate_task);
  gboolean is_running = ks_generate_task_is_running (self->generate_task);

  ks_thumbnail_set_board (self->preview, entry != NULL ? entry->board : NULL);
  ks_label_take_text (self->outcome,
                      entry != NULL ? ks_thumbnail_dup_par (self->preview)
                                    : g_strdup (is_running ? _ ("Searching…")
                                                           : ks_generate_task_get_message (self->generate_task) ?: _ ("Press Generate for a board with these options.")));
  gtk_progress_bar_set_fraction (self->progress,
                                 ks_generate_task_get_fraction (self->generate_task));
  gtk_widget_set_opacity (GTK_WIDGET (self->progress), is_running);
  gtk_button_set_label (self->run_button, is_running ? _ ("Stop") : _ ("Generate"));
  gtk_widget_set_sensitive (self->use_button, entry != NULL);
}

static void
run_cb (KsGenerateDialog *self)
{
  KsGenerateRequest request =
      ks_request_puzzle (ks_board_form_get_rules (self->form),
                         adw_combo_row_get_selected (self->difficulty), g_random_int ());

  gtk_spin_button_update (self->moves);
  request.rows = ks_board_form_get_rows (self->form);
  request.columns = ks_board_form_get_columns (self->form);
  request.min_moves = request.max_moves = gtk_spin_button_get_value_as_int (self->moves);
  request.unique = gtk_switch_get_active (self->unique);
  request.allows_extensions = gtk_switch_get_active (self->extensions);

  if (ks_generate_task_is_running (self->generate_task))
    ks_generate_task_cancel (self->generate_task);
  else
    ks_generate_task_start (self->generate_task, request, NULL);
  update_cb (self);
}

/* A board that was made, or is being made, for other options is not the one that is wanted. */
static void
options_changed_cb (KsGenerateDialog *self)
{
  if (self->generate_task == NULL)
    return;

  ks_generate_task_cancel (self->generate_task);
  update_cb (self);
}

static void
use_cb (KsGenerateDialog *self)
{
  ks_shown_set_mode (self->shown, KS_MODE_EDIT);
  ks_document_file_adopt (ks_shown_get_document_file (self->shown),
                          ks_generate_task_get_entry (self->generate_task));
  gtk_window_close (GTK_WINDOW (self));
}

static void
ks_generate_dialog_dispose (GObject *object)
{
  KsGenerateDialog *self = KS_GENERATE_DIALOG (object);

  g_clear_object (&self->generate_task);
  g_clear_object (&self->shown);

  G_OBJECT_CLASS (ks_generate_dialog_parent_class)->dispose (object);
}

static void
ks_generate_dialog_class_init (KsGenerateDialogClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = ks_generate_dialog_dispose;

  g_type_ensure (KS_TYPE_BOARD_FORM);
  g_type_ensure (KS_TYPE_THUMBNAIL);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Escape, 0, "window.close", NULL);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               KS_RESOURCE ("dialogs/ks-generate-dialog.ui"));
  gtk_widget_class_bind_template_child (widget_class, KsGenerateDialog, use_button);
  gtk_widget_class_bind_template_child (widget_class, KsGenerateDialog, preview);
  gtk_widget_class_bind_template_child (widget_class, KsGenerateDialog, outcome);
  gtk_widget_class_bind_template_child (widget_class, KsGenerateDialog, progress);
  gtk_widget_class_bind_template_child (widget_class, KsGenerateDialog, run_button);
  gtk_widget_class_bind_template_child (widget_class, KsGenerateDialog, form);
  gtk_widget_class_bind_template_child (widget_class, KsGenerateDialog, difficulty);
  gtk_widget_class_bind_template_child (widget_class, KsGenerateDialog, moves);
  gtk_widget_class_bind_template_child (widget_class, KsGenerateDialog, unique);
  gtk_widget_class_bind_template_child (widget_class, KsGenerateDialog, extensions);
  gtk_widget_class_bind_template_callback (widget_class, run_cb);
  gtk_widget_class_bind_template_callback (widget_class, options_changed_cb);
  gtk_widget_class_bind_template_callback (widget_class, update_cb);
  gtk_widget_class_bind_template_callback (widget_class, use_cb);
}

static void
ks_generate_dialog_init (KsGenerateDialog *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));

  self->generate_task = g_object_new (KS_TYPE_GENERATE_TASK, NULL);
  g_signal_connect_swapped (self->generate_task, "progressed", G_CALLBACK (update_cb), self);
  g_signal_connect_swapped (self->generate_task, "finished", G_CALLBACK (update_cb), self);

  ks_thumbnail_show_route (self->preview);
  ks_combo_row_append (self->difficulty, _ ("Any"));
  for (KsDifficulty difficulty = KS_DIFFICULTY_EASY; difficulty <= KS_DIFFICULTY_EXPERT;
       difficulty++)
    ks_combo_row_append (self->difficulty, ks_difficulty_get_name (difficulty));
}

void
ks_generate_dialog_present (GtkWindow *parent, KsShown *shown)
{
  KsGenerateDialog *self = g_object_new (KS_TYPE_GENERATE_DIALOG, NULL);
  const KsEntry *like = ks_shown_get_entry (shown);
  g_autoptr (KsBoard) model =
      ks_board_new (like != NULL ? like->board->rules : ks_rules_get (0), FIRST_SIDE, FIRST_SIDE);

  self->shown = g_object_ref (shown);
  ks_board_form_fill (self->form, model);
  run_cb (self);

  gtk_window_set_focus (GTK_WINDOW (self), GTK_WIDGET (self->run_button));
  ks_dialog_present (GTK_WINDOW (self), parent);
}
