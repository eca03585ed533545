/* The numbers of rows and columns: beside the board, or pinned at the picture's edge. */

#pragma once

#include "ui/draw/ks-cairo.h"
#include "ui/draw/ks-digits.h"

void ks_rulers_draw (cairo_t *cr, const KsDigits *digits, const KsTheme *theme,
                     const KsBoard *board, const KsViewport *viewport);

/* For a picture of only @area, whose top left corner is at (0, 0). */
void ks_rulers_draw_beside (cairo_t *cr, const KsDigits *digits, const KsTheme *theme,
                            const KsBoard *board, KsArea area, double square);
