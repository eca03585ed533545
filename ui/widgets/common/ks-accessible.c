#include "ui/widgets/common/ks-accessible.h"

void
ks_widget_set_accessible_name (GtkWidget *widget, const char *name)
{
  gtk_accessible_update_property (GTK_ACCESSIBLE (widget), GTK_ACCESSIBLE_PROPERTY_LABEL, name, -1);
}

static void
update_hidden_state_cb (GtkWidget *widget)
{
  gtk_accessible_update_state (GTK_ACCESSIBLE (widget), GTK_ACCESSIBLE_STATE_HIDDEN,
                               !gtk_widget_get_mapped (widget), -1);
}

void
ks_widget_expose_only_in_sight (GtkWidget *widget)
{
  g_signal_connect_after (widget, "map", G_CALLBACK (update_hidden_state_cb), NULL);
  g_signal_connect_after (widget, "unmap", G_CALLBACK (update_hidden_state_cb), NULL);
  update_hidden_state_cb (widget);
}

void
ks_widget_expose_only_shown_pages (GtkWidget *root)
{
  g_autoptr (GPtrArray) waiting = g_ptr_array_new ();

  g_ptr_array_add (waiting, root);
  for (guint i = 0; i < waiting->len; i++)
    for (GtkWidget *child = gtk_widget_get_first_child (waiting->pdata[i]); child != NULL;
         child = gtk_widget_get_next_sibling (child))
      {
        if (GTK_IS_STACK (waiting->pdata[i]))
          ks_widget_expose_only_in_sight (child);
        g_ptr_array_add (waiting, child);
      }
}
