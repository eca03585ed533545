/* What stands on the line: the number of each step, its piece, transformations, items and shots. */

#pragma once

#include "ui/draw/board/ks-sprites.h"
#include "ui/draw/ks-digits.h"
#include "ui/draw/route/ks-route-layout.h"

/* Leaves out the position of the large piece. */
void ks_step_marks_draw (cairo_t *cr, const KsRouteLayout *layout, KsSprites *sprites,
                         const KsDigits *digits);

/* The number and the items that go over the large piece. */
void ks_step_marks_draw_current (cairo_t *cr, const KsRouteLayout *layout, const KsDigits *digits);
