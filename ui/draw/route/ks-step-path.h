/* The way that a step takes: a straight line to its landing, which holds any ride and skid, and
 * from there, if that is a portal, a jump. */

#pragma once

#include "solver/board/ks-route.h"
#include "ui/draw/route/ks-curve.h"

static inline gboolean
ks_step_jumps (const KsStep *step)
{
  return !ks_square_equal (ks_step_get_landing (step), step->position.square);
}

/* The leaps of its ride and its skid together. */
static inline int
ks_step_count_leaps (const KsStep *step)
{
  if (step->action.kind != KS_ACTION_MOVE)
    return 0;

  return ks_offset_count_leaps (step->action.offset, step->leap) + step->skids;
}

/* The smallest area that holds all of it, or of a shot. */
KsArea ks_step_get_area (const KsStep *step);

/* How many times as long as a knight's its line or its jump is, and at least 1. Longer steps leave
 * room for their numbers on smaller squares. */
int ks_step_get_stride (const KsStep *step);

/* The arc of a jump, on squares with the side @square. */
KsCurve ks_step_path_get_jump (KsPoint entrance, KsPoint exit, double square);

/* In widths of the dots. */
#define KS_JUMP_RING_RADIUS 1.5

/* Draws a ring where @jump begins, and a row of dots up to @gap before its end. */
void ks_step_path_draw_jump (cairo_t *cr, const KsTheme *theme, const KsCurve *jump, KsColor color,
                             double width, double gap);

/* Where the places of a step are in the picture. */
typedef struct
{
  KsPoint from;
  KsPoint landing;
  KsPoint to;
} KsStepPath;

/* Through the middles of its squares. */
KsStepPath ks_step_path_new (const KsStep *step, const KsViewport *viewport);

/* Where the piece is, from 0 to 1 of the way. It shrinks into a portal and grows out of the other,
 * by the factor @size. */
KsPoint ks_step_path_follow (const KsStepPath *self, const KsStep *step, double progress,
                             double *size);

static inline double
ks_ease (double progress)
{
  return progress * progress * (3 - 2 * progress);
}
