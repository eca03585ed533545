/* What the pictures are drawn with: a grid of 100 by 100, and shapes spelled as in SVG. */

#pragma once

#include "ui/draw/ks-cairo.h"
#include "ui/draw/ks-font.h"

#define KS_PEN_GRID 100.0
#define KS_PEN_CENTER (KS_PEN_GRID / 2)

/* Lays the grid over the unit square, until ks_pen_end() leaves @cr as it was. */
void ks_pen_begin (cairo_t *cr);
void ks_pen_end (cairo_t *cr);

/* These add to the path. @outline has SVG's M, L, C and Z, with whole numbers only. */
void ks_pen_path (cairo_t *cr, const char *outline);
void ks_pen_circle (cairo_t *cr, double x, double y, double radius);
void ks_pen_box (cairo_t *cr, double x, double y, double width, double height, double radius);

/* In the middle of the grid, with a point at the top. */
void ks_pen_star (cairo_t *cr, int n_points, double outer_radius, double inner_radius);

/* Writes @text in bold with its ink around @center, and smaller than @size if it is too wide. */
void ks_pen_text (cairo_t *cr, const char *text, const char *families, KsPoint center, double size,
                  double max_width);
