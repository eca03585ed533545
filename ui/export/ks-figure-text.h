/* Text on paper. It may be users' text of any length, and is never markup. */

#pragma once

#include <pango/pangocairo.h>

/* Centres @text in @box, made smaller and at last cut short if it does not fit. */
void ks_figure_text_draw (cairo_t *cr, const char *text, double size, gboolean is_bold,
                          cairo_rectangle_t box);

/* A bold @name, and under it @text. It is cut short at @max_height. */
PangoLayout *ks_figure_text_new_entry (const char *name, const char *text, double size,
                                       double width, double max_height);

void ks_figure_text_show (cairo_t *cr, PangoLayout *layout, double x, double y);
