/* The numbers of rows and columns: beside the board, or pinned at the picture's edge. */

#pragma once

#include "ui/draw/ks-digits.h"
#include "ui/draw/ks-theme.h"

/* The room that the numbers take above the board, and to the left of it. */
#define KS_RULER_HEIGHT 22.0
double ks_rulers_get_width (const KsBoard *board);

void ks_rulers_draw (cairo_t *cr, const KsDigits *digits, const KsTheme *theme,
                     const KsBoard *board, const KsViewport *viewport);
