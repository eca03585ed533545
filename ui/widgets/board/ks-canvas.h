/* Shows a board, and lets it be zoomed and panned. It changes nothing: it reports what the pointer
 * does in squares, which may be off the board, and its owner gives it the scene to draw.
 *
 * Signals:
 *   pressed (const KsPointer *)    the primary or the secondary button went down,
 *   dragged (const KsPointer *)    the pointer moved while it was down, or the view did,
 *   released (const KsPointer *)   and it went up;
 *   cancelled                      or else Escape, a pinch or the system ended the gesture
 *   hovered                        ks_canvas_get_hover() changed
 *   decorate (cairo_t *)           draws over the scene; see ks_canvas_get_viewport() */

#pragma once

#include "ui/draw/ks-painter.h"

#include <gtk/gtk.h>

typedef struct
{
  KsSquare square;
  double x;
  double y;
  gboolean is_secondary;
  GdkModifierType modifiers;
} KsPointer;

#define KS_TYPE_CANVAS (ks_canvas_get_type ())
G_DECLARE_FINAL_TYPE (KsCanvas, ks_canvas, KS, CANVAS, GtkWidget)

/* Holds on to what @scene refers to, and uses the desktop's theme. A board of another size is
 * fitted. */
void ks_canvas_set_scene (KsCanvas *self, const KsScene *scene);
const KsViewport *ks_canvas_get_viewport (KsCanvas *self);

/* Has a screen reader say the sentences that are not NULL, unless it has just said the same. */
void ks_canvas_announce (KsCanvas *self, const char *const *sentences, gsize n_sentences);

/* Has the next announcement said even if it is the same. */
void ks_canvas_repeat_announcement (KsCanvas *self);

/* The square under the pointer, or KS_NO_SQUARE. */
KsSquare ks_canvas_get_hover (KsCanvas *self);

/* Cancels the gesture under way, and returns whether there was one. */
gboolean ks_canvas_cancel_press (KsCanvas *self);

/* A fitted board stays so as the canvas is resized, until it is zoomed or panned. */
void ks_canvas_fit (KsCanvas *self);

/* Fits the board, unless its squares would be too small to play on: then shows @square close up. */
void ks_canvas_fit_for_play (KsCanvas *self, KsSquare square);
void ks_canvas_zoom (KsCanvas *self, double factor, double x, double y);
void ks_canvas_zoom_centre (KsCanvas *self, double factor);
void ks_canvas_pan (KsCanvas *self, double dx, double dy);
void ks_canvas_reveal (KsCanvas *self, KsSquare square);

/* Pans, within ks_viewport_limit_scroll(). */
void ks_canvas_scroll (KsCanvas *self, double dx, double dy);
