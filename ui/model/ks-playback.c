#include "ui/model/ks-playback.h"

#define REST_PHASE 0.45

/* After a stall the piece goes on from where it was seen. */
#define LONGEST_FRAME_SECONDS 0.25

gboolean
ks_playback_advance (KsPlayback *self, double seconds, guint percent_speed, int last)
{
  double phase = self->phase + MIN (seconds, LONGEST_FRAME_SECONDS) * percent_speed / 100 /
                                   KS_PLAYBACK_STEP_SECONDS;

  self->step = MIN (self->step + (int) phase, last);
  self->phase = self->step < last ? phase - (int) phase : 0;

  return self->step < last;
}

double
ks_playback_get_progress (const KsPlayback *self)
{
  return MAX (0, (self->phase - REST_PHASE) / (1 - REST_PHASE));
}

guint
ks_playback_change_speed (guint percent_speed, int direction)
{
  static const guint speeds[] = { 50, 100, 200, 400, 1600 };
  const int last = G_N_ELEMENTS (speeds) - 1;

  for (int i = 0; i <= last; i++)
    if (direction > 0 ? speeds[i] > percent_speed : speeds[last - i] < percent_speed)
      return speeds[direction > 0 ? i : last - i];

  return percent_speed;
}
