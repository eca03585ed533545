/* What screen readers are told of a widget. */

#pragma once

#include <gtk/gtk.h>

void ks_widget_set_accessible_name (GtkWidget *widget, const char *name);

/* GTK 4.8 tells screen readers of pages and panels that are out of sight. The first of these hides
 * @widget from them while it is; the second does so for the pages of every stack inside @root. */
void ks_widget_expose_only_in_sight (GtkWidget *widget);
void ks_widget_expose_only_shown_pages (GtkWidget *root);
