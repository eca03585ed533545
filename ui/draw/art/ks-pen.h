/* What the pictures are drawn with: a grid of 100 by 100, and shapes spelled as in SVG. */

#pragma once

#include "ui/draw/ks-theme.h"

#define KS_PEN_GRID 100.0
#define KS_PEN_CENTER (KS_PEN_GRID / 2)

/* Lays the grid over the unit square, until ks_pen_end() leaves @cr as it was. */
void ks_pen_begin (cairo_t *cr);
void ks_pen_end (cairo_t *cr);

/* These add to the path. @outline has SVG's M, L, C and Z, with whole numbers only. */
void ks_pen_path (cairo_t *cr, const char *outline);
void ks_pen_circle (cairo_t *cr, double x, double y, double radius);
void ks_pen_box (cairo_t *cr, double x, double y, double width, double height, double radius);

/* These clear the path. */
void ks_pen_fill (cairo_t *cr, KsColor color);
void ks_pen_stroke (cairo_t *cr, KsColor color, double width);

/* The opaque colour written 0xRRGGBB. */
KsColor ks_pen_rgb (guint32 rgb);

/* @color, moved by @amount, from 0 to 1, towards the colour written @rgb. */
KsColor ks_pen_mix (KsColor color, guint32 rgb, double amount);
