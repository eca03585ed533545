/* The items and stars of a route, as small round chips. */

#pragma once

#include "ui/draw/ks-digits.h"
#include "ui/draw/route/ks-route-layout.h"

/* What each step picks up or spends: beside its number, or on its line if that happens on the way.
 */
void ks_item_marks_draw_events (cairo_t *cr, const KsRouteLayout *layout);

/* What the large piece holds, at its feet. Switches are left out, since the board shows them. */
void ks_item_marks_draw_held (cairo_t *cr, const KsRouteLayout *layout, const KsDigits *digits);
