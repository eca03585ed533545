/* The layout of a route in one frame: which steps are in view, where each stands, and how much
 * detail there is room for. The line and the marks are both drawn from it. */

#pragma once

#include "ui/draw/route/ks-focus.h"
#include "ui/draw/route/ks-step-path.h"
#include "ui/draw/route/ks-visits.h"

/* On smaller squares a mark has no room beside a tile's sign. */
#define KS_SQUARE_FOR_SIGNS 34.0

/* In squares: how near to the middle of a sign the arrows come. */
#define KS_SIGN_RADIUS 0.3

typedef struct
{
  const KsScene *scene;
  const KsViewport *viewport;
  GArray *steps;            /* of KsStep: those in or near the view, in order */
  KsVisits *visits;         /* of the @steps that are marked; NULL if zoomed out */
  gboolean is_complete;     /* FALSE, with no @steps, if there are too many to look at */
  KsStep current;           /* the scene's step */
  int interval;             /* Steps that reach a multiple of this show their moves. */
  KsFocus focus;            /* zero for the whole route */
  gboolean has_large_piece; /* standing on @current */
  gboolean shows_pieces;
  gboolean shows_signs; /* Marks make way for signs and rides, and tell of items. */
  double font_size;
  double radius; /* of a step's mark */
  double line_width;
} KsRouteLayout;

/* Borrows both. @scene has a route, of its board's rules. */
void ks_route_layout_init (KsRouteLayout *self, const KsScene *scene, const KsViewport *viewport);

/* The same for @focus alone, with the moves to and from the steps that are pointed out. */
void ks_route_layout_init_focus (KsRouteLayout *self, const KsScene *scene,
                                 const KsViewport *viewport, KsFocus focus);
void ks_route_layout_clear (KsRouteLayout *self);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (KsRouteLayout, ks_route_layout_clear)

static inline const KsStep *
ks_route_layout_get_step (const KsRouteLayout *self, guint index)
{
  return &g_array_index (self->steps, KsStep, index);
}

/* FALSE for a step that is only there for the move that leads to it. */
gboolean ks_route_layout_is_marked (const KsRouteLayout *self, const KsStep *step);

/* Whether @step is the one whose mark stands for its position. */
gboolean ks_route_layout_is_last_visit (const KsRouteLayout *self, const KsStep *step);

/* Whether the route also stands on this square in another position. */
gboolean ks_route_layout_is_shared (const KsRouteLayout *self, KsPosition position);

/* Whether the route comes back to the position of @step, so that a later mark takes its place. */
gboolean ks_route_layout_is_revisited (const KsRouteLayout *self, const KsStep *step);

/* Whether the piece is drawn large in this position. */
gboolean ks_route_layout_is_occupied (const KsRouteLayout *self, KsPosition position);

/* Whether the tile's sign is the mark of this position, with the number in a corner. */
gboolean ks_route_layout_is_on_sign (const KsRouteLayout *self, KsPosition position);

/* Whether the piece is drawn in this position, large or small. */
gboolean ks_route_layout_has_piece (const KsRouteLayout *self, KsPosition position);

/* Where the line passes: the square's centre, unless that is needed for something else. */
KsPoint ks_route_layout_locate (const KsRouteLayout *self, KsPosition position);

/* The same for each place that @step passes. */
KsStepPath ks_route_layout_get_path (const KsRouteLayout *self, const KsStep *step);

/* The side of the large piece in this position. */
double ks_route_layout_get_piece_size (const KsRouteLayout *self, KsPosition position);

/* What the piece in this position takes up, whether large or small. */
double ks_route_layout_get_radius (const KsRouteLayout *self, KsPosition position);

/* Beside the piece or the sign, or else on the line. */
KsPoint ks_route_layout_locate_number (const KsRouteLayout *self, KsPosition position);

/* Where a piece that is shown has its sign of a transformation. */
KsPoint ks_route_layout_locate_sparkle (const KsRouteLayout *self, KsPosition position);
