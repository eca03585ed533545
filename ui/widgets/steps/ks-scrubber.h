/* Moves along a route: a slider between two buttons, with the step and the form in words. */

#pragma once

#include "solver/board/ks-route.h"

#include <gtk/gtk.h>

#define KS_TYPE_SCRUBBER (ks_scrubber_get_type ())
G_DECLARE_FINAL_TYPE (KsScrubber, ks_scrubber, KS, SCRUBBER, GtkBox)

/* Goes back to the start when @route, which may be NULL, is another one. */
void ks_scrubber_set_route (KsScrubber *self, const KsRoute *route);

GtkAdjustment *ks_scrubber_get_adjustment (KsScrubber *self);
int ks_scrubber_get_step (KsScrubber *self);
void ks_scrubber_advance (KsScrubber *self, int n_steps);
