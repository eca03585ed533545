/* Moves along a route: a play button and a slider, with the step and the form in words.
 *
 * Properties: "playing", read-only. */

#pragma once

#include "ui/widgets/board/ks-canvas.h"
#include "ui/widgets/steps/ks-step-list.h"

#define KS_TYPE_STEP_SLIDER (ks_step_slider_get_type ())
G_DECLARE_FINAL_TYPE (KsStepSlider, ks_step_slider, KS, STEP_SLIDER, GtkBox)

/* Keeps @list at the slider's step, and shows on @canvas the piece in motion and the visits that
 * are pointed at on either. Call it once, in a window: it adds the actions that play a route. */
void ks_step_slider_connect (KsStepSlider *self, KsCanvas *canvas, KsStepList *list);

/* Points out the visits to @square, which may be KS_NO_SQUARE. */
void ks_step_slider_point_at (KsStepSlider *self, KsSquare square);

/* Goes back to the start when @route, which may be NULL, is another one. */
void ks_step_slider_set_route (KsStepSlider *self, const KsRoute *route);

GtkAdjustment *ks_step_slider_get_adjustment (KsStepSlider *self);
int ks_step_slider_get_step (KsStepSlider *self);
void ks_step_slider_advance (KsStepSlider *self, int n_steps);

/* What happens in its step, or NULL; see ks_phrase_step_events(). */
char *ks_step_slider_describe (KsStepSlider *self);
