/* Users' rules on paper: each piece, item and tile with its picture and what it does. They come in
 * rows, between which a page may end. */

#pragma once

#include "ui/draw/ks-cairo.h"

/* The first row has the name of the rules and how to win. */
int ks_legend_count_rows (const KsRules *rules);

/* Any row fits on a page. */
double ks_legend_get_row_height (const KsRules *rules, int row, double width);
void ks_legend_draw_row (const KsRules *rules, int row, cairo_t *cr, cairo_rectangle_t box);
