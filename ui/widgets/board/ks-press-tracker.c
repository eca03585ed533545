#include "ui/widgets/board/ks-press-tracker.h"

/* A drag scrolls from just inside the edge, as the pointer cannot leave a maximized window. */
#define SCROLL_MARGIN 3.0
#define SCROLL_PER_SECOND 8.0 /* times the pointer's distance, */
#define SLOWEST_SCROLL 20.0   /* of which this is the least */

struct KsPressTracker
{
  GtkWidget *widget;
  KsCamera *camera;
  KsPressFunc report;
  gboolean is_pressed;
  KsPointer pointer; /* while it is pressed */
  guint scroll_id;
  gint64 scrolled_at;
};

static void
report (KsPressTracker *self, KsPressPhase phase)
{
  KsPointer pointer = self->pointer;

  pointer.square =
      ks_viewport_get_square_at (ks_camera_get_viewport (self->camera), pointer.x, pointer.y);
  self->report (self->widget, phase, &pointer);
}

static void
report_at (KsPressTracker *self, KsPressPhase phase, GtkGestureDrag *gesture, double dx, double dy)
{
  self->pointer.is_secondary =
      gtk_gesture_single_get_current_button (GTK_GESTURE_SINGLE (gesture)) == GDK_BUTTON_SECONDARY;
  self->pointer.modifiers =
      gtk_event_controller_get_current_event_state (GTK_EVENT_CONTROLLER (gesture));
  gtk_gesture_drag_get_start_point (gesture, &self->pointer.x, &self->pointer.y);
  self->pointer.x += dx;
  self->pointer.y += dy;
  report (self, phase);
}

/* In pixels a second, along one side of @length. */
static double
get_scroll_speed (double position, double length)
{
  double beyond = position - CLAMP (position, SCROLL_MARGIN, length - SCROLL_MARGIN);

  return beyond == 0 ? 0 : -SCROLL_PER_SECOND * (beyond + copysign (SLOWEST_SCROLL, beyond));
}

static gboolean
scroll_cb (GtkWidget *widget, GdkFrameClock *clock, gpointer user_data)
{
  KsPressTracker *self = user_data;
  const KsViewport *viewport = ks_camera_get_viewport (self->camera);
  KsPoint speed = { get_scroll_speed (self->pointer.x, viewport->width),
                    get_scroll_speed (self->pointer.y, viewport->height) };
  gint64 now = gdk_frame_clock_get_frame_time (clock);
  double seconds = self->scrolled_at > 0 ? (double) (now - self->scrolled_at) / G_USEC_PER_SEC : 0;

  if (!self->is_pressed || (speed.x == 0 && speed.y == 0))
    {
      self->scroll_id = 0;
      return G_SOURCE_REMOVE;
    }

  self->scrolled_at = now;
  ks_camera_follow_drag (self->camera, speed.x * seconds, speed.y * seconds);
  report (self, KS_PRESS_DRAGGED);

  return G_SOURCE_CONTINUE;
}

static void
drag_begin_cb (KsPressTracker *self, double x, double y, GtkGestureDrag *gesture)
{
  guint button = gtk_gesture_single_get_current_button (GTK_GESTURE_SINGLE (gesture));

  if (!ks_camera_is_ready (self->camera) ||
      (button != GDK_BUTTON_PRIMARY && button != GDK_BUTTON_SECONDARY))
    return;

  self->is_pressed = TRUE;
  gtk_widget_grab_focus (self->widget);
  report_at (self, KS_PRESS_BEGAN, gesture, 0, 0);
}

/* GTK merges the motions of one frame. Those that it left out are the corners of a fast stroke. */
static void
report_merged_motions (KsPressTracker *self, GtkGestureDrag *gesture, double dx, double dy)
{
  GdkEvent *event = gtk_event_controller_get_current_event (GTK_EVENT_CONTROLLER (gesture));
  g_autofree GdkTimeCoord *history = NULL;
  guint n_motions = 0;
  double x;
  double y;

  if (event == NULL || gdk_event_get_event_type (event) != GDK_MOTION_NOTIFY ||
      !gdk_event_get_position (event, &x, &y))
    return;

  history = gdk_event_get_history (event, &n_motions);
  for (guint i = 0; i < n_motions; i++)
    if (history[i].flags & GDK_AXIS_FLAG_X && history[i].flags & GDK_AXIS_FLAG_Y)
      report_at (self, KS_PRESS_DRAGGED, gesture, dx + history[i].axes[GDK_AXIS_X] - x,
                 dy + history[i].axes[GDK_AXIS_Y] - y);
}

static void
drag_update_cb (KsPressTracker *self, double dx, double dy, GtkGestureDrag *gesture)
{
  if (!self->is_pressed)
    return;

  report_merged_motions (self, gesture, dx, dy);
  report_at (self, KS_PRESS_DRAGGED, gesture, dx, dy);

  if (self->scroll_id == 0)
    {
      self->scrolled_at = 0;
      self->scroll_id = gtk_widget_add_tick_callback (self->widget, scroll_cb, self, NULL);
    }
}

/* GTK also ends a drag when a second finger lands, or when a pinch claims the first. */
static void
drag_end_cb (KsPressTracker *self, double dx, double dy, GtkGestureDrag *gesture)
{
  GdkEvent *event = gtk_event_controller_get_current_event (GTK_EVENT_CONTROLLER (gesture));

  if (event == NULL || (gdk_event_get_event_type (event) != GDK_BUTTON_RELEASE &&
                        gdk_event_get_event_type (event) != GDK_TOUCH_END))
    ks_press_tracker_cancel (self);
  if (!self->is_pressed)
    return;

  self->is_pressed = FALSE;
  report_at (self, KS_PRESS_RELEASED, gesture, dx, dy);
}

gboolean
ks_press_tracker_cancel (KsPressTracker *self)
{
  if (!self->is_pressed)
    return FALSE;

  self->is_pressed = FALSE;
  self->report (self->widget, KS_PRESS_CANCELLED, &self->pointer);

  return TRUE;
}

/* Here and not in a shortcut of the window, so that a toast cannot take the key first. */
static gboolean
key_pressed_cb (KsPressTracker *self, guint keyval)
{
  return keyval == GDK_KEY_Escape && ks_press_tracker_cancel (self);
}

KsPressTracker *
ks_press_tracker_attach (GtkWidget *widget, KsCamera *camera, KsPressFunc report_func)
{
  KsPressTracker *self = g_new (KsPressTracker, 1);
  GtkGesture *drag = gtk_gesture_drag_new ();
  GtkEventController *keys = gtk_event_controller_key_new ();

  *self = (KsPressTracker){ .widget = widget, .camera = camera, .report = report_func };
  g_object_set_data_full (G_OBJECT (widget), "ks-press-tracker", self, g_free);

  gtk_gesture_single_set_button (GTK_GESTURE_SINGLE (drag), 0);
  g_signal_connect_swapped (drag, "drag-begin", G_CALLBACK (drag_begin_cb), self);
  g_signal_connect_swapped (drag, "drag-update", G_CALLBACK (drag_update_cb), self);
  g_signal_connect_swapped (drag, "drag-end", G_CALLBACK (drag_end_cb), self);
  g_signal_connect_swapped (drag, "cancel", G_CALLBACK (ks_press_tracker_cancel), self);
  g_signal_connect_swapped (keys, "key-pressed", G_CALLBACK (key_pressed_cb), self);
  gtk_event_controller_set_propagation_phase (keys, GTK_PHASE_CAPTURE);
  gtk_widget_add_controller (widget, keys);
  gtk_widget_add_controller (widget, GTK_EVENT_CONTROLLER (drag));

  return self;
}
