/* The gestures that move a canvas's view: scrolling, Ctrl+scrolling, pinching, middle-dragging. */

#pragma once

#include "ui/widgets/board/ks-canvas.h"

void ks_canvas_add_navigation (KsCanvas *canvas);
