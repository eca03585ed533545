/* Numbers beside the lines of a text view. */

#pragma once

#include <gtk/gtk.h>

/* @view must have its buffer, and be in its scrolled window. */
void ks_text_view_number_lines (GtkTextView *view);
