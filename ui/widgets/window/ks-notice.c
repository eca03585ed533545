#include "ui/widgets/window/ks-notice.h"

#include "ui/widgets/common/ks-widget-utils.h"

struct _KsNotice
{
  GtkBox parent_instance;

  GtkLabel *text;
  GtkButton *button;

  const char *action; /* interned */
};

G_DEFINE_FINAL_TYPE (KsNotice, ks_notice, GTK_TYPE_BOX)

static void
close_cb (KsNotice *self)
{
  gtk_box_remove (GTK_BOX (gtk_widget_get_parent (GTK_WIDGET (self))), GTK_WIDGET (self));
}

static void
button_clicked_cb (KsNotice *self)
{
  GtkWidget *container = gtk_widget_get_parent (GTK_WIDGET (self));
  const char *action = self->action;

  close_cb (self);
  gtk_widget_activate_action (container, action, NULL);
}

static void
ks_notice_class_init (KsNoticeClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_set_css_name (widget_class, "notice");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_ALERT);
  gtk_widget_class_set_template_from_resource (widget_class, KS_RESOURCE ("window/ks-notice.ui"));
  gtk_widget_class_bind_template_child (widget_class, KsNotice, text);
  gtk_widget_class_bind_template_child (widget_class, KsNotice, button);
  gtk_widget_class_bind_template_callback (widget_class, close_cb);
  gtk_widget_class_bind_template_callback (widget_class, button_clicked_cb);
}

static void
ks_notice_init (KsNotice *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

void
ks_notice_post (GtkBox *container, const char *topic, const char *text, const char *button,
                const char *action)
{
  KsNotice *self = g_object_new (KS_TYPE_NOTICE, "name", topic, NULL);

  self->action = g_intern_string (action);
  gtk_label_set_text (self->text, text);
  gtk_button_set_label (self->button, button != NULL ? button : "");
  gtk_widget_set_visible (GTK_WIDGET (self->button), button != NULL);

  ks_notice_withdraw (container, topic);
  gtk_box_append (container, GTK_WIDGET (self));
}

void
ks_notice_withdraw (GtkBox *container, const char *topic)
{
  for (GtkWidget *child = gtk_widget_get_first_child (GTK_WIDGET (container)); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    if (g_str_equal (gtk_widget_get_name (child), topic))
      {
        gtk_box_remove (container, child);
        return;
      }
}
