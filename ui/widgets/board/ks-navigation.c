#include "ui/widgets/board/ks-navigation.h"

#include <math.h>

#define PIXELS_PER_NOTCH 60.0
#define ZOOM_PER_NOTCH 1.2

typedef struct
{
  KsCamera *camera;
  double pointer_x;
  double pointer_y;
  double dragged_x;
  double dragged_y;
  double pinched_square; /* the side of a square when the pinch began */
  double notches;        /* of zooming, too few yet to act on */
} Navigation;

static void
motion_cb (Navigation *self, double x, double y)
{
  self->pointer_x = x;
  self->pointer_y = y;
}

static gboolean
scroll_cb (Navigation *self, double dx, double dy, GtkEventControllerScroll *controller)
{
  GdkModifierType modifiers =
      gtk_event_controller_get_current_event_state (GTK_EVENT_CONTROLLER (controller));
  gboolean is_wheel = gtk_event_controller_scroll_get_unit (controller) == GDK_SCROLL_UNIT_WHEEL;
  double unit = is_wheel ? PIXELS_PER_NOTCH : 1;

  if (modifiers & GDK_CONTROL_MASK)
    {
      /* Every zoom changes a square by at least a pixel, so a touchpad's small steps add up. */
      self->notches -= dy * unit / PIXELS_PER_NOTCH;
      if (fabs (self->notches) >= 0.5)
        {
          ks_camera_zoom (self->camera, pow (ZOOM_PER_NOTCH, self->notches), self->pointer_x,
                          self->pointer_y);
          self->notches = 0;
        }
    }
  else if (modifiers & GDK_SHIFT_MASK)
    {
      ks_camera_scroll (self->camera, -dy * unit, -dx * unit);
    }
  else
    {
      ks_camera_scroll (self->camera, -dx * unit, -dy * unit);
    }

  return GDK_EVENT_STOP;
}

static void
drag_begin_cb (Navigation *self)
{
  self->dragged_x = 0;
  self->dragged_y = 0;
}

static void
drag_update_cb (Navigation *self, double x, double y)
{
  ks_camera_pan (self->camera, x - self->dragged_x, y - self->dragged_y);
  self->dragged_x = x;
  self->dragged_y = y;
}

static void
pinch_begin_cb (Navigation *self, GdkEventSequence *sequence, GtkGesture *gesture)
{
  self->pinched_square = ks_camera_get_viewport (self->camera)->square;
  gtk_gesture_get_bounding_box_center (gesture, &self->dragged_x, &self->dragged_y);
  gtk_gesture_set_state (gesture, GTK_EVENT_SEQUENCE_CLAIMED);
}

static void
pinch_cb (Navigation *self, double scale, GtkGesture *gesture)
{
  double square = ks_camera_get_viewport (self->camera)->square;
  double wanted = self->pinched_square * scale;
  double x;
  double y;

  if (!gtk_gesture_get_bounding_box_center (gesture, &x, &y))
    return;

  drag_update_cb (self, x, y);
  if (fabs (wanted - square) >= MIN (1, square / 4))
    ks_camera_zoom (self->camera, wanted / square, x, y);
}

void
ks_navigation_attach (GtkWidget *widget, KsCamera *camera)
{
  Navigation *self = g_new0 (Navigation, 1);
  GtkEventController *motion = gtk_event_controller_motion_new ();
  GtkEventController *scroll =
      gtk_event_controller_scroll_new (GTK_EVENT_CONTROLLER_SCROLL_BOTH_AXES);
  GtkGesture *drag = gtk_gesture_drag_new ();
  GtkGesture *pinch = gtk_gesture_zoom_new ();

  self->camera = camera;
  g_object_set_data_full (G_OBJECT (widget), "ks-navigation", self, g_free);
  gtk_gesture_single_set_button (GTK_GESTURE_SINGLE (drag), GDK_BUTTON_MIDDLE);

  g_signal_connect_swapped (motion, "enter", G_CALLBACK (motion_cb), self);
  g_signal_connect_swapped (motion, "motion", G_CALLBACK (motion_cb), self);
  g_signal_connect_swapped (scroll, "scroll", G_CALLBACK (scroll_cb), self);
  g_signal_connect_swapped (drag, "drag-begin", G_CALLBACK (drag_begin_cb), self);
  g_signal_connect_swapped (drag, "drag-update", G_CALLBACK (drag_update_cb), self);
  g_signal_connect_swapped (pinch, "begin", G_CALLBACK (pinch_begin_cb), self);
  g_signal_connect_swapped (pinch, "scale-changed", G_CALLBACK (pinch_cb), self);

  gtk_widget_add_controller (widget, motion);
  gtk_widget_add_controller (widget, scroll);
  gtk_widget_add_controller (widget, GTK_EVENT_CONTROLLER (drag));
  gtk_widget_add_controller (widget, GTK_EVENT_CONTROLLER (pinch));
}
