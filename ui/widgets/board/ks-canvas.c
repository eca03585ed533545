#include "ui/widgets/board/ks-canvas.h"

#include "ui/shared/ks-route-mask.h"
#include "ui/widgets/board/ks-canvas-navigation.h"
#include "ui/widgets/board/ks-drawing.h"
#include "ui/widgets/board/ks-minimap.h"
#include "ui/widgets/compat/ks-accessible.h"

#include <glib/gi18n-lib.h>

#define MINIMUM_SIDE 120
#define SMALLEST_PLAYABLE_SQUARE 14.0
#define CLOSE_UP_SQUARE 40.0

/* A drag scrolls from just inside the edge, as the pointer cannot leave a maximized window. */
#define SCROLL_MARGIN 3.0
#define SCROLL_PER_SECOND 8.0 /* times the pointer's distance, */
#define SLOWEST_SCROLL 20.0   /* of which this is the least */

struct _KsCanvas
{
  GtkWidget parent_instance;

  KsScene scene; /* with references of its own */
  KsPainter *painter;
  KsViewport viewport;
  KsPoint unspent_pan; /* less than a pixel, which waits for more */
  KsMinimap *minimap;
  gboolean is_fitted;
  KsSquare close_up; /* what to show in place of a fit too small to play on, if anything */

  gboolean has_pointer;
  double pointer_x;
  double pointer_y;
  KsSquare hover;
  gboolean is_pressed;
  KsPointer pointer; /* while it is pressed */
  guint scroll_id;
  gint64 scrolled_at;
  gboolean pads_announcement;
};

G_DEFINE_FINAL_TYPE (KsCanvas, ks_canvas, GTK_TYPE_WIDGET)

enum
{
  PRESSED,
  DRAGGED,
  RELEASED,
  CANCELLED,
  HOVERED,
  DECORATE,
  N_SIGNALS,
};

static guint signals[N_SIGNALS];

static gboolean
has_view (KsCanvas *self)
{
  return self->scene.board != NULL && self->viewport.width > 0 && self->viewport.height > 0;
}

static void
update_hover (KsCanvas *self)
{
  KsSquare square = KS_NO_SQUARE;

  if (self->has_pointer && has_view (self) &&
      !KS_IS_MINIMAP (
          gtk_widget_pick (GTK_WIDGET (self), self->pointer_x, self->pointer_y, GTK_PICK_DEFAULT)))
    square = ks_viewport_get_square_at (&self->viewport, self->pointer_x, self->pointer_y);
  if (self->scene.board == NULL || !ks_board_has_square (self->scene.board, square))
    square = KS_NO_SQUARE;

  if (!ks_square_equal (square, self->hover))
    {
      self->hover = square;
      g_signal_emit (self, signals[HOVERED], 0);
    }
}

static void
fit (KsCanvas *self)
{
  KsViewport *viewport = &self->viewport;
  KsPoint shift;

  ks_viewport_fit (viewport, self->scene.board, TRUE);
  if (!ks_square_exists (self->close_up) || viewport->square >= SMALLEST_PLAYABLE_SQUARE)
    return;

  viewport->square = CLOSE_UP_SQUARE;
  shift = ks_viewport_find_centering_pan (viewport, self->scene.board, self->close_up.row + 0.5,
                                          self->close_up.column + 0.5);
  ks_viewport_pan (viewport, self->scene.board, shift.x, shift.y);
  ks_viewport_reveal (viewport, self->scene.board, self->close_up);
  self->is_fitted = FALSE;
}

static void
pan (KsCanvas *self, double dx, double dy)
{
  KsPoint wanted = { self->unspent_pan.x + dx, self->unspent_pan.y + dy };
  KsPoint whole = { ks_viewport_snap (&self->viewport, wanted.x),
                    ks_viewport_snap (&self->viewport, wanted.y) };

  self->unspent_pan = (KsPoint){ wanted.x - whole.x, wanted.y - whole.y };
  ks_viewport_pan (&self->viewport, self->scene.board, whole.x, whole.y);
}

static void
view_changed (KsCanvas *self, gboolean is_fitted)
{
  self->is_fitted = is_fitted;
  gtk_widget_queue_allocate (GTK_WIDGET (self));
  gtk_widget_queue_draw (GTK_WIDGET (self));
  update_hover (self);
}

static void
motion_cb (KsCanvas *self, double x, double y)
{
  self->has_pointer = TRUE;
  self->pointer_x = x;
  self->pointer_y = y;
  update_hover (self);
}

static void
leave_cb (KsCanvas *self)
{
  self->has_pointer = FALSE;
  update_hover (self);
}

static void
report (KsCanvas *self, guint signal)
{
  KsPointer pointer = self->pointer;

  pointer.square = ks_viewport_get_square_at (&self->viewport, pointer.x, pointer.y);
  g_signal_emit (self, signals[signal], 0, &pointer);
}

static void
report_at (KsCanvas *self, guint signal, GtkGestureDrag *gesture, double dx, double dy)
{
  self->pointer.is_secondary =
      gtk_gesture_single_get_current_button (GTK_GESTURE_SINGLE (gesture)) == GDK_BUTTON_SECONDARY;
  self->pointer.modifiers =
      gtk_event_controller_get_current_event_state (GTK_EVENT_CONTROLLER (gesture));
  gtk_gesture_drag_get_start_point (gesture, &self->pointer.x, &self->pointer.y);
  self->pointer.x += dx;
  self->pointer.y += dy;
  report (self, signal);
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
  KsCanvas *self = KS_CANVAS (widget);
  KsPoint speed = { get_scroll_speed (self->pointer.x, self->viewport.width),
                    get_scroll_speed (self->pointer.y, self->viewport.height) };
  gint64 now = gdk_frame_clock_get_frame_time (clock);
  double seconds = self->scrolled_at > 0 ? (double) (now - self->scrolled_at) / G_USEC_PER_SEC : 0;

  if (!self->is_pressed || (speed.x == 0 && speed.y == 0))
    {
      self->scroll_id = 0;
      return G_SOURCE_REMOVE;
    }

  self->scrolled_at = now;
  ks_canvas_scroll (self, speed.x * seconds, speed.y * seconds);
  report (self, DRAGGED);

  return G_SOURCE_CONTINUE;
}

static void
drag_begin_cb (KsCanvas *self, double x, double y, GtkGestureDrag *gesture)
{
  guint button = gtk_gesture_single_get_current_button (GTK_GESTURE_SINGLE (gesture));

  if (!has_view (self) || (button != GDK_BUTTON_PRIMARY && button != GDK_BUTTON_SECONDARY))
    return;

  self->is_pressed = TRUE;
  gtk_widget_grab_focus (GTK_WIDGET (self));
  report_at (self, PRESSED, gesture, 0, 0);
}

/* GTK merges the motions of one frame. The ones that it left out are the corners of a fast stroke.
 */
static void
report_merged_motions (KsCanvas *self, GtkGestureDrag *gesture, double dx, double dy)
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
      report_at (self, DRAGGED, gesture, dx + history[i].axes[GDK_AXIS_X] - x,
                 dy + history[i].axes[GDK_AXIS_Y] - y);
}

static void
drag_update_cb (KsCanvas *self, double dx, double dy, GtkGestureDrag *gesture)
{
  if (!self->is_pressed)
    return;

  report_merged_motions (self, gesture, dx, dy);
  report_at (self, DRAGGED, gesture, dx, dy);

  if (self->scroll_id == 0)
    {
      self->scrolled_at = 0;
      self->scroll_id = gtk_widget_add_tick_callback (GTK_WIDGET (self), scroll_cb, NULL, NULL);
    }
}

/* GTK also ends a drag when a second finger lands, or when a pinch claims the first. */
static void
drag_end_cb (KsCanvas *self, double dx, double dy, GtkGestureDrag *gesture)
{
  GdkEvent *event = gtk_event_controller_get_current_event (GTK_EVENT_CONTROLLER (gesture));

  if (event == NULL || (gdk_event_get_event_type (event) != GDK_BUTTON_RELEASE &&
                        gdk_event_get_event_type (event) != GDK_TOUCH_END))
    ks_canvas_cancel_press (self);
  if (!self->is_pressed)
    return;

  self->is_pressed = FALSE;
  report_at (self, RELEASED, gesture, dx, dy);
}

gboolean
ks_canvas_cancel_press (KsCanvas *self)
{
  if (!self->is_pressed)
    return FALSE;

  self->is_pressed = FALSE;
  g_signal_emit (self, signals[CANCELLED], 0);

  return TRUE;
}

/* Here and not in a shortcut of the window, so that a toast cannot take the key first. */
static gboolean
key_pressed_cb (KsCanvas *self, guint keyval)
{
  return keyval == GDK_KEY_Escape && ks_canvas_cancel_press (self);
}

static void
ks_canvas_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  KsCanvas *self = KS_CANVAS (widget);
  double dx = (width - self->viewport.width) / 2;
  double dy = (height - self->viewport.height) / 2;

  self->viewport.width = width;
  self->viewport.height = height;
  self->viewport.scale = gtk_widget_get_scale_factor (widget);

  /* Nobody hears of the hover here, as labels must not change in the middle of a layout. */
  if (has_view (self) && self->is_fitted)
    fit (self);
  else if (has_view (self) && (dx != 0 || dy != 0))
    pan (self, dx, dy);

  ks_minimap_present (self->minimap);
}

static void
ks_canvas_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  KsCanvas *self = KS_CANVAS (widget);
  const KsViewport *viewport = &self->viewport;
  g_autoptr (GdkTexture) texture = NULL;
  cairo_t *cr;

  if (!has_view (self))
    return;

  /* An image of our own, because the painter writes pixels faster than Cairo can replay them. */
  cr = ks_cairo_new_for_viewport (viewport);
  self->scene.theme = ks_get_theme ();
  ks_painter_draw (self->painter, cr, &self->scene, viewport);
  g_signal_emit (self, signals[DECORATE], 0, cr);

  texture = ks_cairo_end_texture (cr);
  gtk_snapshot_append_texture (
      snapshot, texture,
      &GRAPHENE_RECT_INIT (0, 0, (float) viewport->width, (float) viewport->height));
  gtk_widget_snapshot_child (widget, GTK_WIDGET (self->minimap), snapshot);
}

static void
release_scene (const KsScene *scene)
{
  g_autoptr (KsBoard) board = (KsBoard *) scene->board;
  g_autoptr (KsRoute) route = (KsRoute *) scene->route;
  g_autoptr (KsRouteMask) route_mask = (KsRouteMask *) scene->route_mask;
}

static KsScene
retain_scene (KsScene scene)
{
  scene.board = scene.board != NULL ? ks_board_ref (scene.board) : NULL;
  scene.route = scene.route != NULL ? ks_route_ref (scene.route) : NULL;
  scene.route_mask = scene.route_mask != NULL ? ks_route_mask_ref (scene.route_mask) : NULL;

  return scene;
}

static void
ks_canvas_dispose (GObject *object)
{
  KsCanvas *self = KS_CANVAS (object);

  if (self->minimap != NULL)
    gtk_widget_unparent (GTK_WIDGET (g_steal_pointer (&self->minimap)));

  G_OBJECT_CLASS (ks_canvas_parent_class)->dispose (object);
}

static void
ks_canvas_finalize (GObject *object)
{
  KsCanvas *self = KS_CANVAS (object);

  release_scene (&self->scene);
  ks_painter_free (self->painter);

  G_OBJECT_CLASS (ks_canvas_parent_class)->finalize (object);
}

static guint
add_signal (const char *name, guint n_pointers)
{
  return g_signal_new (name, KS_TYPE_CANVAS, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE,
                       n_pointers, G_TYPE_POINTER);
}

static void
ks_canvas_class_init (KsCanvasClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = ks_canvas_dispose;
  G_OBJECT_CLASS (klass)->finalize = ks_canvas_finalize;
  widget_class->size_allocate = ks_canvas_size_allocate;
  widget_class->snapshot = ks_canvas_snapshot;
  gtk_widget_class_set_css_name (widget_class, "canvas");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_IMG);

  signals[PRESSED] = add_signal ("pressed", 1);
  signals[DRAGGED] = add_signal ("dragged", 1);
  signals[RELEASED] = add_signal ("released", 1);
  signals[CANCELLED] = add_signal ("cancelled", 0);
  signals[HOVERED] = add_signal ("hovered", 0);
  signals[DECORATE] = add_signal ("decorate", 1);
}

static void
ks_canvas_init (KsCanvas *self)
{
  GtkWidget *widget = GTK_WIDGET (self);
  GtkEventController *motion = gtk_event_controller_motion_new ();
  GtkGesture *drag = gtk_gesture_drag_new ();
  GtkEventController *keys = gtk_event_controller_key_new ();

  self->painter = ks_painter_new ();
  self->hover = KS_NO_SQUARE;
  self->close_up = KS_NO_SQUARE;
  self->is_fitted = TRUE;

  self->minimap = ks_minimap_new (&self->viewport);
  gtk_widget_set_parent (GTK_WIDGET (self->minimap), widget);
  g_signal_connect_swapped (self->minimap, "moved", G_CALLBACK (ks_canvas_pan), self);

  gtk_widget_set_focusable (widget, TRUE);
  gtk_widget_set_size_request (widget, MINIMUM_SIDE, MINIMUM_SIDE);
  ks_watch_theme (widget, G_CALLBACK (gtk_widget_queue_draw));
  g_signal_connect (self, "notify::scale-factor", G_CALLBACK (gtk_widget_queue_allocate), NULL);

  gtk_gesture_single_set_button (GTK_GESTURE_SINGLE (drag), 0);
  g_signal_connect_swapped (motion, "enter", G_CALLBACK (motion_cb), self);
  g_signal_connect_swapped (motion, "motion", G_CALLBACK (motion_cb), self);
  g_signal_connect_swapped (motion, "leave", G_CALLBACK (leave_cb), self);
  g_signal_connect_swapped (drag, "drag-begin", G_CALLBACK (drag_begin_cb), self);
  g_signal_connect_swapped (drag, "drag-update", G_CALLBACK (drag_update_cb), self);
  g_signal_connect_swapped (drag, "drag-end", G_CALLBACK (drag_end_cb), self);
  g_signal_connect_swapped (drag, "cancel", G_CALLBACK (ks_canvas_cancel_press), self);
  g_signal_connect_swapped (keys, "key-pressed", G_CALLBACK (key_pressed_cb), self);
  gtk_event_controller_set_propagation_phase (keys, GTK_PHASE_CAPTURE);
  gtk_widget_add_controller (widget, keys);
  gtk_widget_add_controller (widget, motion);
  gtk_widget_add_controller (widget, GTK_EVENT_CONTROLLER (drag));
  ks_canvas_add_navigation (self);
}

void
ks_canvas_set_scene (KsCanvas *self, const KsScene *scene)
{
  KsScene previous = self->scene;
  const KsBoard *board = scene->board;

  self->scene = retain_scene (*scene);
  self->scene.shows_numbers = TRUE;
  ks_minimap_set_board (self->minimap, board);

  if (previous.board == NULL || !ks_board_same_shape (previous.board, board))
    {
      g_autofree char *name =
          /* Translators: a puzzle and a size, as in "Board, Knight, 8 by 8". */
          g_strdup_printf (_ ("Board, %s, %d by %d"), _ (board->rules->name), board->rows,
                           board->columns);

      ks_widget_set_accessible_name (GTK_WIDGET (self), name);
      ks_canvas_fit (self);
    }

  release_scene (&previous);
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

const KsViewport *
ks_canvas_get_viewport (KsCanvas *self)
{
  return &self->viewport;
}

void
ks_canvas_announce (KsCanvas *self, const char *const *sentences, gsize n_sentences)
{
  g_autoptr (GString) text = g_string_new (NULL);

  for (gsize i = 0; i < n_sentences; i++)
    {
      if (sentences[i] == NULL || *sentences[i] == '\0')
        continue;
      if (text->len > 0)
        g_string_append (
            text, g_unichar_ispunct (g_utf8_get_char (g_utf8_prev_char (text->str + text->len)))
                      ? " "
                      : ". ");
      g_string_append (text, sentences[i]);
    }

  /* GTK 4.8 cannot announce, but readers speak a new description of what has the focus. */
  g_string_append (text, self->pads_announcement ? " " : "");
  gtk_accessible_update_property (GTK_ACCESSIBLE (self), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                  text->str, -1);
}

void
ks_canvas_repeat_announcement (KsCanvas *self)
{
  self->pads_announcement = !self->pads_announcement;
}

KsSquare
ks_canvas_get_hover (KsCanvas *self)
{
  return self->hover;
}

void
ks_canvas_fit_for_play (KsCanvas *self, KsSquare square)
{
  self->close_up = square;
  self->is_fitted = TRUE;
  if (has_view (self))
    fit (self);
  view_changed (self, self->is_fitted);
}

void
ks_canvas_fit (KsCanvas *self)
{
  ks_canvas_fit_for_play (self, KS_NO_SQUARE);
}

void
ks_canvas_zoom (KsCanvas *self, double factor, double x, double y)
{
  if (!has_view (self))
    return;

  ks_viewport_zoom (&self->viewport, self->scene.board, factor, x, y);
  view_changed (self, FALSE);
}

void
ks_canvas_zoom_centre (KsCanvas *self, double factor)
{
  ks_canvas_zoom (self, factor, self->viewport.width / 2, self->viewport.height / 2);
}

void
ks_canvas_pan (KsCanvas *self, double dx, double dy)
{
  if (!has_view (self))
    return;

  pan (self, dx, dy);
  view_changed (self, FALSE);
}

void
ks_canvas_scroll (KsCanvas *self, double dx, double dy)
{
  KsPoint shift;

  if (!has_view (self))
    return;

  shift = ks_viewport_limit_scroll (&self->viewport, self->scene.board, dx, dy);
  if (shift.x != 0 || shift.y != 0)
    ks_canvas_pan (self, shift.x, shift.y);
}

void
ks_canvas_reveal (KsCanvas *self, KsSquare square)
{
  if (self->is_fitted && ks_square_exists (self->close_up))
    self->close_up = square;
  if (!has_view (self) || self->is_fitted)
    return;

  ks_viewport_reveal (&self->viewport, self->scene.board, square);
  view_changed (self, FALSE);
}
