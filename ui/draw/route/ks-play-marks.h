/* What the player and the editor draw over a board. */

#pragma once

#include "solver/board/ks-route.h"
#include "ui/draw/ks-cairo.h"
#include "ui/draw/ks-digits.h"

/* Where marks go, and how they look. */
typedef struct
{
  cairo_t *cr;
  const KsViewport *viewport;
  const KsTheme *theme;
  const KsBoard *board;
} KsDrawContext;

/* Whether a skid or a portal takes the piece on from the square that it aims at. */
static inline gboolean
ks_step_goes_on (const KsStep *step)
{
  return step->action.kind == KS_ACTION_MOVE &&
         !ks_square_equal (ks_step_get_aim (step), step->position.square);
}

/* Strokes the path with a halo in the background colour, so that it shows on any tile. */
void ks_stroke_with_halo (const KsDrawContext *context, KsColor color, double width);

/* Whether a mark in the middle of @square would hide what its tile does. */
gboolean ks_draw_context_has_sign (const KsDrawContext *context, KsSquare square);

/* The squares that the moves and shots of @position aim at, and where a skid or a portal would end
 * a move. A sign gets a frame, and stays in view. */
void ks_draw_targets (const KsDrawContext *context, KsPosition position);

/* The whole way of @step, and a faint piece where it ends. */
void ks_draw_prospect (const KsDrawContext *context, const KsStep *step);

/* A grey key cap in a corner of @square. Step numbers are round and coloured. */
void ks_draw_key (const KsDrawContext *context, KsSquare square, int key, const KsDigits *digits);

void ks_draw_piece_at (const KsDrawContext *context, int form, KsOffset heading, KsPoint center,
                       double magnification);

/* The piece as it takes @step, from 0 to 1 of the way. @before is the board before the step. */
void ks_draw_step (const KsDrawContext *context, const KsStep *step, const KsBoard *before,
                   double progress);

/* The milliseconds for which that should last, so that the eye can follow. */
guint ks_step_get_duration (const KsStep *step);

/* An arrow that recommends @step, to the square to aim at. */
void ks_draw_hint (const KsDrawContext *context, const KsStep *step);
void ks_draw_green_arrow (const KsDrawContext *context, KsPoint tail, KsPoint tip);

/* A frame around @area that shows on every tile; a line if it has no width or height. */
void ks_draw_frame (const KsDrawContext *context, KsArea area, gboolean is_dashed);
