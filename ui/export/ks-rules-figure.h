/* How to play a built-in rule set, on paper: its name, its lessons and the names of its pictures.
 * Users' rules have ks-legend.h. */

#pragma once

#include "ui/draw/ks-painter.h"

double ks_rules_figure_get_height (const KsRules *rules);
void ks_rules_figure_draw (const KsRules *rules, KsPainter *painter, cairo_t *cr,
                           cairo_rectangle_t box);
