#include "ui/widgets/common/ks-status.h"

#include "ui/widgets/common/ks-widget-utils.h"

struct _KsStatus
{
  GtkBox parent_instance;

  GtkStack *stack;
  GtkLabel *headline;
  GtkLabel *detail;
  GtkLabel *sentence;

  gboolean has_headline;
};

G_DEFINE_FINAL_TYPE (KsStatus, ks_status, GTK_TYPE_BOX)

static void
ks_status_class_init (KsStatusClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_set_template_from_resource (widget_class, KS_RESOURCE ("common/ks-status.ui"));
  gtk_widget_class_bind_template_child (widget_class, KsStatus, stack);
  gtk_widget_class_bind_template_child_internal (widget_class, KsStatus, headline);
  gtk_widget_class_bind_template_child_internal (widget_class, KsStatus, detail);
  gtk_widget_class_bind_template_child (widget_class, KsStatus, sentence);
}

static void
ks_status_init (KsStatus *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

void
ks_status_set_headline (KsStatus *self, const char *text, const char *style_class)
{
  self->has_headline = text != NULL;
  gtk_stack_set_visible_child_name (self->stack, self->has_headline ? "headline" : "sentence");
  ks_label_take_text (self->headline, g_strdup (text));
  gtk_label_set_wrap (self->headline, g_strcmp0 (style_class, "sentence") == 0);
  gtk_label_set_lines (self->headline, gtk_label_get_wrap (self->headline) ? 2 : -1);
  gtk_widget_set_css_classes (GTK_WIDGET (self->headline),
                              (const char *[]){ "headline", "numeric", style_class, NULL });
}

void
ks_status_set_detail (KsStatus *self, const char *text)
{
  ks_label_take_text (self->detail, self->has_headline ? g_strdup (text) : NULL);
  ks_label_take_text (self->sentence, self->has_headline ? NULL : g_strdup (text));
}
