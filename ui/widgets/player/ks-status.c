#include "ui/widgets/player/ks-status.h"

#include "ui/widgets/common/ks-widget-utils.h"

struct _KsStatus
{
  GtkBox parent_instance;

  GtkStack *stack;
  GtkLabel *headline;
  GtkLabel *detail;
  GtkLabel *sentence;
};

G_DEFINE_FINAL_TYPE (KsStatus, ks_status, GTK_TYPE_BOX)

static void
ks_status_class_init (KsStatusClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_set_template_from_resource (widget_class, KS_RESOURCE ("player/ks-status.ui"));
  gtk_widget_class_bind_template_child (widget_class, KsStatus, stack);
  gtk_widget_class_bind_template_child (widget_class, KsStatus, headline);
  gtk_widget_class_bind_template_child (widget_class, KsStatus, detail);
  gtk_widget_class_bind_template_child (widget_class, KsStatus, sentence);
}

static void
ks_status_init (KsStatus *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

void
ks_status_show (KsStatus *self, const KsComment *comment)
{
  gboolean has_headline = comment->headline != NULL;

  gtk_stack_set_visible_child_name (self->stack, has_headline ? "headline" : "sentence");
  ks_label_take_text (self->headline, g_strdup (comment->headline));
  ks_label_take_text (self->detail, has_headline ? g_strdup (comment->detail) : NULL);
  ks_label_take_text (self->sentence, has_headline ? NULL : g_strdup (comment->detail));
  ks_widget_set_css_class (GTK_WIDGET (self->headline), "success", comment->tone == KS_TONE_GOOD);
  ks_widget_set_css_class (GTK_WIDGET (self->headline), "error", comment->tone == KS_TONE_BAD);
}
