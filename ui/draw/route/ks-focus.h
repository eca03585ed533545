/* Which steps of a route are drawn in full, and how much each stands out. */

#pragma once

#include "ui/draw/ks-painter.h"

/* On smaller squares there is no room to number each step of a focus. */
#define KS_SQUARE_FOR_FOCUS 14.0

typedef enum
{
  KS_EMPHASIS_PLAIN,   /* Every step has this, unless the focus follows the piece. */
  KS_EMPHASIS_EARLIER, /* before the last move */
  KS_EMPHASIS_LATER,   /* after the next move, or pointed out */
  KS_EMPHASIS_LAST,
  KS_EMPHASIS_NEXT,
} KsEmphasis;

typedef struct
{
  KsStretch stretch; /* Its last step is 0 if the route is drawn whole. */
  gboolean follows_piece;
  int step; /* the piece's */
} KsFocus;

/* @scene has a route. */
KsFocus ks_focus_choose (const KsScene *scene, const KsViewport *viewport);

gboolean ks_focus_contains (const KsFocus *self, int number);
KsEmphasis ks_focus_get_emphasis (const KsFocus *self, int number);
