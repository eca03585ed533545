/* The one way to draw a board, on any cairo_t. A frame costs what is visible in it. */

#pragma once

#include "ui/draw/ks-cairo.h"
#include "ui/shared/ks-route-mask.h"

/* A part of a route: the marks of these steps, and the moves from the first to the last. */
typedef struct
{
  int first;
  int last;
} KsStretch;

/* Moves that would have been better than a route's, which are drawn beside it. */
#define KS_MAX_BETTER_STEPS 4
typedef struct
{
  KsStep steps[KS_MAX_BETTER_STEPS];
  int n_steps;
} KsBetterMoves;

#define KS_MAX_POINTED 4

/* What someone who moves along a route adds to its picture. */
typedef struct
{
  gboolean is_followed;        /* A long route with no focus gets one around the step. */
  double progress;             /* of the piece towards the next step, from 0 up to 1 */
  int pointed[KS_MAX_POINTED]; /* steps to point out, in order */
  int n_pointed;
} KsPlayhead;

/* What to draw. It owns nothing, and all but the board and the theme may be left zero. */
typedef struct
{
  const KsBoard *board;
  const KsTheme *theme;
  const KsRoute *route;
  const KsRouteMask *route_mask; /* of the route; the painter makes its own if it needs one */
  gboolean route_is_stale;       /* It is an earlier board's: dimmed, with no numbers. */
  int step;             /* The piece stands at this step of the route; with none, on the start. */
  KsStretch focus;      /* Only this is drawn in full, unless its last step is 0. */
  gboolean hides_rest;  /* What is outside the focus is left out, in place of being faint. */
  gboolean is_reviewed; /* Where its marks would crowd, even a short route gets a focus. */
  KsPlayhead playhead;
  KsBetterMoves better;
  gboolean hides_piece;     /* The caller draws the piece itself. */
  gboolean marks_are_plain; /* Steps have only numbers, however much room there is for pieces. */
  gboolean is_won;          /* The caller's piece stands on the goal, whose picture is left out. */
  guint16 collected;        /* The stars that the caller's piece has, as in a KsPosition. */
  gboolean has_items; /* Gates and levers are as @items leaves them, and not as at the start. */
  guint8 items[KS_MAX_ITEMS]; /* of the caller's piece; a route's own piece has its step's */
  gboolean shows_numbers;     /* of rows and columns */
} KsScene;

/* Keeps what makes the next frame cheap. It belongs to one thread at a time. */
typedef struct KsPainter KsPainter;

KsPainter *ks_painter_new (void);
void ks_painter_free (KsPainter *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (KsPainter, ks_painter_free)

/* Leaves what is around the board as it was. */
void ks_painter_draw (KsPainter *self, cairo_t *cr, const KsScene *scene,
                      const KsViewport *viewport);

/* The two halves of ks_painter_draw(), for drawing between them. */
void ks_painter_draw_tiles (KsPainter *self, cairo_t *cr, const KsScene *scene,
                            const KsViewport *viewport);
void ks_painter_draw_over_tiles (KsPainter *self, cairo_t *cr, const KsScene *scene,
                                 const KsViewport *viewport);
