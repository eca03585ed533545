#include "ui/widgets/editor/ks-draft-button.h"

#include "ui/model/document/ks-draft.h"
#include "ui/shared/ks-phrases.h"
#include "ui/widgets/common/ks-widget-utils.h"

struct _KsDraftButton
{
  AdwBin parent_instance;

  GtkPopover *popover;
  GtkLabel *advice;
  GtkLabel *reason;

  KsCamera *camera;
  KsSquare square;
};

G_DEFINE_FINAL_TYPE (KsDraftButton, ks_draft_button, ADW_TYPE_BIN)

static void
opened_cb (KsDraftButton *self)
{
  if (ks_square_exists (self->square))
    ks_camera_reveal (self->camera, self->square);
}

static void
ks_draft_button_finalize (GObject *object)
{
  g_clear_object (&KS_DRAFT_BUTTON (object)->camera);

  G_OBJECT_CLASS (ks_draft_button_parent_class)->finalize (object);
}

static void
ks_draft_button_class_init (KsDraftButtonClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = ks_draft_button_finalize;

  gtk_widget_class_set_template_from_resource (widget_class,
                                               KS_RESOURCE ("editor/ks-draft-button.ui"));
  gtk_widget_class_bind_template_child (widget_class, KsDraftButton, popover);
  gtk_widget_class_bind_template_child (widget_class, KsDraftButton, advice);
  gtk_widget_class_bind_template_child (widget_class, KsDraftButton, reason);
  gtk_widget_class_bind_template_callback (widget_class, opened_cb);
}

static void
ks_draft_button_init (KsDraftButton *self)
{
  self->square = KS_NO_SQUARE;
  gtk_widget_init_template (GTK_WIDGET (self));
}

void
ks_draft_button_show (KsDraftButton *self, const KsBoard *board, KsCamera *camera)
{
  char *advice = ks_draft_advise (board);
  g_autoptr (GError) error = NULL;

  g_set_object (&self->camera, camera);
  self->square = ks_draft_find_fault (board).square;
  if (advice == NULL)
    gtk_popover_popdown (self->popover);
  gtk_widget_set_visible (GTK_WIDGET (self), advice != NULL);
  ks_label_take_text (self->advice, advice);
  if (!ks_board_check_complete (board, &error))
    ks_label_take_text (self->reason, ks_phrase_line (error->message));
}
