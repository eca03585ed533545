/* The gestures that move a camera: scrolling, Ctrl+scrolling, pinching and middle-dragging. */

#pragma once

#include "ui/widgets/board/ks-camera.h"

#include <gtk/gtk.h>

/* @camera must last as long as @widget. */
void ks_navigation_attach (GtkWidget *widget, KsCamera *camera);
