/* Shows a scene through a camera. It changes nothing: its owner gives it the scene to draw, and
 * hears what the pointer does.
 *
 * Properties:
 *   hover (const KsSquare *)   read-only; see ks_canvas_get_hover()
 *
 * Signals:
 *   pressed, dragged, released, cancelled (const KsPointer *)   the phases of KsPressPhase
 *   decorate (cairo_t *)   draws over the scene; see ks_canvas_get_viewport()
 *   decorate-tiles (cairo_t *)   the same, but under the route and the piece */

#pragma once

#include "ui/draw/ks-painter.h"
#include "ui/widgets/board/ks-press-tracker.h"

#define KS_TYPE_CANVAS (ks_canvas_get_type ())
G_DECLARE_FINAL_TYPE (KsCanvas, ks_canvas, KS, CANVAS, GtkWidget)

/* Holds on to what @scene refers to, and uses the desktop's theme. A board of another size is
 * fitted. */
void ks_canvas_set_scene (KsCanvas *self, const KsScene *scene);

/* Takes the place of the playhead of each scene that has @route, which may be NULL. */
void ks_canvas_set_playhead (KsCanvas *self, const KsRoute *route, KsPlayhead playhead);

KsCamera *ks_canvas_get_camera (KsCanvas *self);
const KsViewport *ks_canvas_get_viewport (KsCanvas *self);

/* The square under the pointer, or KS_NO_SQUARE. */
KsSquare ks_canvas_get_hover (KsCanvas *self);

/* Cancels the gesture under way, and returns whether there was one. */
gboolean ks_canvas_cancel_press (KsCanvas *self);
