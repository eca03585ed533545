/* Short ways to load a template and to fill the widgets in it. */

#pragma once

#include <adwaita.h>

#define KS_RESOURCE(name) "/org/knightshift/Knightshift/" name

/* Sets the text of @label and frees @text. */
void ks_label_take_text (GtkLabel *label, char *text);

/* @row has a GtkStringList for its model. */
void ks_combo_row_append (AdwComboRow *row, const char *text);

void ks_widget_set_css_class (GtkWidget *widget, const char *name, gboolean present);
