/* How a piece moves, on a small grid of its own. */

#pragma once

#include "ui/draw/ks-cairo.h"

/* Fills the square from (0, 0) to (1, 1), as the art does. A move that has an effect of its own is
 * a ring in place of a dot, and a line joins the squares of a ride. */
void ks_draw_move_diagram (cairo_t *cr, const KsTheme *theme, const KsRules *rules, int form);
