#pragma once

#include <gtk/gtk.h>

/* Opens the manual in the user's browser, or says over @parent why it cannot. */
void ks_help_show (GtkWindow *parent);
