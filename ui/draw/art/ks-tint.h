/* The shades of one figure, which all follow from its colour. Only this folder includes it. */

#pragma once

#include "ui/draw/ks-cairo.h"

#define KS_WHITE 0xffffff
#define KS_BLACK 0x000000
#define KS_NEAR_BLACK 0x14121f

typedef struct
{
  KsColor body;
  KsColor light;
  KsColor face; /* lighter still */
  KsColor shade;
  KsColor outline;
  KsColor halo; /* sets the figure off from a route in its own colour */
  KsColor text; /* on the body */
  double outline_width;
} KsTint;

KsTint ks_tint_new (const KsTheme *theme, KsColor color);

/* For a piece that is painted on a tile, and must not pass for the one that moves. */
KsTint ks_tint_new_pale (const KsTheme *theme, KsColor color);

/* For the trace that a thing leaves on its tile. */
KsTint ks_tint_new_faint (const KsTheme *theme, KsColor color);

/* The outline lies outside the path, so shapes that overlap become one. */
void ks_fill_outlined (cairo_t *cr, KsColor color, KsColor outline, double width);

/* Takes the path as a figure's silhouette, and paints it with a halo and an outline around it. */
void ks_fill_silhouette (cairo_t *cr, const KsTint *tint, KsColor color);

/* Strokes the path in @color, with the tint's outline around the line. */
void ks_stroke_outlined (cairo_t *cr, const KsTint *tint, KsColor color, double width);
