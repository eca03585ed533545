/* Which part of a board is in view: a viewport that can be fitted, zoomed and panned. Emits "moved"
 * for each of those, but not for a resize, which comes in the middle of a layout. */

#pragma once

#include "ui/draw/ks-viewport.h"

#include <glib-object.h>

#define KS_TYPE_CAMERA (ks_camera_get_type ())
G_DECLARE_FINAL_TYPE (KsCamera, ks_camera, KS, CAMERA, GObject)

/* A board of another size or puzzle is fitted. */
void ks_camera_set_board (KsCamera *self, const KsBoard *board);
void ks_camera_resize (KsCamera *self, int width, int height, int scale);

/* Whether it has a board and a size. Until then, zooming and panning do nothing. */
gboolean ks_camera_is_ready (KsCamera *self);
const KsViewport *ks_camera_get_viewport (KsCamera *self);

/* A fitted board stays so through resizes, until it is zoomed or panned. */
void ks_camera_fit (KsCamera *self);

/* Fits the board, unless its squares would be too small to play on: then shows @square close up. */
void ks_camera_fit_for_play (KsCamera *self, KsSquare square);

void ks_camera_zoom (KsCamera *self, double factor, double x, double y);
void ks_camera_zoom_center (KsCamera *self, double factor);
void ks_camera_pan (KsCamera *self, double dx, double dy);
void ks_camera_reveal (KsCamera *self, KsSquare square);

/* Pans, within ks_viewport_limit_scroll(). */
void ks_camera_scroll (KsCamera *self, double dx, double dy);

/* Pans, within ks_viewport_limit_drag(). */
void ks_camera_follow_drag (KsCamera *self, double dx, double dy);
