/* A headline with a line of detail below it, at a height that does not change with what they say.
 * A template can style the two labels as the internal children "headline" and "detail". */

#pragma once

#include <gtk/gtk.h>

#define KS_TYPE_STATUS (ks_status_get_type ())
G_DECLARE_FINAL_TYPE (KsStatus, ks_status, KS, STATUS, GtkBox)

/* @style_class may be NULL; "sentence" is smaller, and wraps. With no @text, the detail is shown as
 * an error, on both lines; so set the headline first. */
void ks_status_set_headline (KsStatus *self, const char *text, const char *style_class);
void ks_status_set_detail (KsStatus *self, const char *text);
