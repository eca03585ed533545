/* Follows the primary or the secondary button from press to release, in squares, which may be off
 * the board. Dragging to the widget's edge scrolls. */

#pragma once

#include "ui/widgets/board/ks-camera.h"

#include <gtk/gtk.h>

typedef struct
{
  KsSquare square;
  double x;
  double y;
  gboolean is_secondary;
  GdkModifierType modifiers;
} KsPointer;

typedef enum
{
  KS_PRESS_BEGAN,
  KS_PRESS_DRAGGED, /* The pointer moved, or the view did. */
  KS_PRESS_RELEASED,
  KS_PRESS_CANCELLED, /* by Escape, a pinch or the system */
  KS_N_PRESS_PHASES,
} KsPressPhase;

typedef void (*KsPressFunc) (GtkWidget *widget, KsPressPhase phase, const KsPointer *pointer);

typedef struct KsPressTracker KsPressTracker;

/* It belongs to @widget, and @camera must last as long. */
KsPressTracker *ks_press_tracker_attach (GtkWidget *widget, KsCamera *camera,
                                         KsPressFunc report_func);

/* Returns whether there was a press to cancel. */
gboolean ks_press_tracker_cancel (KsPressTracker *self);
