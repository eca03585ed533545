#include "ui/widgets/common/ks-widget-utils.h"

void
ks_label_take_text (GtkLabel *label, char *text)
{
  if (g_strcmp0 (text, gtk_label_get_text (label)) != 0)
    gtk_label_set_text (label, text != NULL ? text : "");
  g_free (text);
}

void
ks_combo_row_append (AdwComboRow *row, const char *text)
{
  gtk_string_list_append (GTK_STRING_LIST (adw_combo_row_get_model (row)), text);
}

void
ks_widget_set_css_class (GtkWidget *widget, const char *name, gboolean present)
{
  if (present)
    gtk_widget_add_css_class (widget, name);
  else
    gtk_widget_remove_css_class (widget, name);
}
