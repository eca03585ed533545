/* The timing of a route that plays itself: at each step the piece rests, and then travels. */

#pragma once

#include <glib.h>

/* At a speed of 1. */
#define KS_PLAYBACK_STEP_SECONDS 0.8

typedef struct
{
  int step;
  double phase; /* the part of this step's time that has passed */
} KsPlayback;

/* Lets @seconds pass, and returns FALSE once it has reached the step @last. */
gboolean ks_playback_advance (KsPlayback *self, double seconds, guint percent_speed, int last);

/* How far the piece is on its way to the next step: 0 while it rests. */
double ks_playback_get_progress (const KsPlayback *self);

/* The speed on offer that is next above @percent_speed, or for a negative @direction below it. */
guint ks_playback_change_speed (guint percent_speed, int direction);
