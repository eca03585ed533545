/* Moves along a route: a slider between two buttons, with the step and the form in words. */

#pragma once

#include "solver/board/ks-route.h"

#include <gtk/gtk.h>

#define KS_TYPE_STEP_SLIDER (ks_step_slider_get_type ())
G_DECLARE_FINAL_TYPE (KsStepSlider, ks_step_slider, KS, STEP_SLIDER, GtkBox)

/* Goes back to the start when @route, which may be NULL, is another one. */
void ks_step_slider_set_route (KsStepSlider *self, const KsRoute *route);

GtkAdjustment *ks_step_slider_get_adjustment (KsStepSlider *self);
int ks_step_slider_get_step (KsStepSlider *self);
void ks_step_slider_advance (KsStepSlider *self, int n_steps);
