#include "ui/widgets/player/ks-review-window.h"

#include "ui/model/play/ks-commentary.h"
#include "ui/shared/ks-phrases.h"
#include "ui/widgets/common/ks-widget-utils.h"
#include "ui/widgets/compat/ks-accessible.h"
#include "ui/widgets/compat/ks-dialog.h"
#include "ui/widgets/player/ks-player.h"

/* What stays in sight of the window behind, so that this one is seen to be another. */
#define MARGIN 48

struct _KsReviewWindow
{
  AdwApplicationWindow parent_instance;

  AdwWindowTitle *heading;
  GtkWidget *add_button;
  KsPlayer *player;

  KsShown *shown;
  KsEntry *entry;
};

G_DEFINE_FINAL_TYPE (KsReviewWindow, ks_review_window, ADW_TYPE_APPLICATION_WINDOW)

static void
add_board_cb (KsReviewWindow *self)
{
  ks_shown_set_mode (self->shown, KS_MODE_EDIT);
  ks_document_file_adopt (ks_shown_get_document_file (self->shown), self->entry);
  gtk_window_close (GTK_WINDOW (self));
}

static void
toggle_panel_cb (GtkWidget *widget, const char *action, GVariant *parameter)
{
  KsDrawer *drawer = ks_player_get_drawer (KS_REVIEW_WINDOW (widget)->player);

  ks_drawer_set_open (drawer, !ks_drawer_is_open (drawer));
}

/* The key's event keeps this window alive, and GTK must not look for its parent by then. */
static void
quit_cb (GtkWidget *widget, const char *action, GVariant *parameter)
{
  GtkWindow *parent = gtk_window_get_transient_for (GTK_WINDOW (widget));

  gtk_window_set_transient_for (GTK_WINDOW (widget), NULL);
  gtk_window_close (GTK_WINDOW (widget));
  gtk_widget_activate_action (GTK_WIDGET (parent), "app.quit", NULL);
}

static void
ks_review_window_finalize (GObject *object)
{
  KsReviewWindow *self = KS_REVIEW_WINDOW (object);

  g_clear_object (&self->shown);
  g_clear_pointer (&self->entry, ks_entry_unref);

  G_OBJECT_CLASS (ks_review_window_parent_class)->finalize (object);
}

static void
ks_review_window_class_init (KsReviewWindowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = ks_review_window_finalize;

  g_type_ensure (KS_TYPE_PLAYER);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               KS_RESOURCE ("player/ks-review-window.ui"));
  gtk_widget_class_bind_template_child (widget_class, KsReviewWindow, heading);
  gtk_widget_class_bind_template_child (widget_class, KsReviewWindow, add_button);
  gtk_widget_class_bind_template_child (widget_class, KsReviewWindow, player);
  gtk_widget_class_bind_template_callback (widget_class, add_board_cb);

  gtk_widget_class_install_action (widget_class, "review.show-panel", NULL, toggle_panel_cb);
  gtk_widget_class_install_action (widget_class, "review.quit", NULL, quit_cb);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_F9, 0, "review.show-panel", NULL);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Escape, 0, "window.close", NULL);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_w, GDK_CONTROL_MASK, "window.close",
                                       NULL);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_q, GDK_CONTROL_MASK, "review.quit",
                                       NULL);
}

static void
ks_review_window_init (KsReviewWindow *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  ks_widget_expose_only_shown_pages (GTK_WIDGET (self));
}

static gboolean
has_board (const KsPack *pack, const KsBoard *board)
{
  for (guint i = 0; i < ks_pack_count (pack); i++)
    if (ks_board_equal (ks_pack_get (pack, i)->board, board))
      return TRUE;

  return FALSE;
}

void
ks_review_window_present (GtkWindow *parent, KsShown *shown, const char *title,
                          const KsRecord *record)
{
  KsReviewWindow *self = g_object_new (KS_TYPE_REVIEW_WINDOW, "title", title, NULL);
  const KsPack *pack = ks_document_get_pack (ks_shown_get_document (shown));
  g_autofree char *outcome = ks_phrase_outcome (record->game);
  g_autofree char *board_title = ks_phrase_line (record->entry->title);
  g_autofree char *subtitle = g_strjoin (" · ", outcome, board_title, NULL);

  self->shown = g_object_ref (shown);
  self->entry = ks_entry_ref (record->entry);
  adw_window_title_set_subtitle (self->heading, subtitle);
  gtk_widget_set_visible (self->add_button, !has_board (pack, record->entry->board));
  ks_player_review (self->player, record);

  ks_dialog_present_with_size (GTK_WINDOW (self), parent,
                               MAX (gtk_widget_get_width (GTK_WIDGET (parent)) - MARGIN, 0),
                               MAX (gtk_widget_get_height (GTK_WIDGET (parent)) - MARGIN, 0));
}
