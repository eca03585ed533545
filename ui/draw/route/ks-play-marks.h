/* What a game draws over a board. */

#pragma once

#include "solver/board/ks-route.h"
#include "ui/draw/ks-digits.h"

#include "ui/draw/ks-theme.h"

/* Where marks go, and how they look. */
typedef struct
{
  cairo_t *cr;
  const KsViewport *viewport;
  const KsTheme *theme;
  const KsBoard *board;
} KsSheet;

/* The moves and shots that @piece has. With @digits, which may be NULL, each move shows its key. */
void ks_draw_targets (const KsSheet *sheet, KsPiece piece, const KsDigits *digits);

void ks_draw_piece_at (const KsSheet *sheet, int form, KsOffset heading, KsPoint center,
                       double magnification);

/* The piece as it takes @step, from 0 to 1 of the way. @before is the board before the step. */
void ks_draw_step (const KsSheet *sheet, const KsStep *step, const KsBoard *before,
                   double progress);

/* An arrow that recommends @step. */
void ks_draw_advice (const KsSheet *sheet, const KsStep *step);

/* A route to compare with the scene's: a thin line, with a ring where it is after @step. */
void ks_draw_other_route (const KsSheet *sheet, const KsRoute *route, int step);

/* A frame around @area that shows on every tile; a line if it has no width or height. */
void ks_draw_frame (const KsSheet *sheet, KsArea area, gboolean is_dashed);
