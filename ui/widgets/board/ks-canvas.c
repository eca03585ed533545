#include "ui/widgets/board/ks-canvas.h"

#include "ui/shared/ks-phrases.h"
#include "ui/widgets/board/ks-drawing.h"
#include "ui/widgets/board/ks-minimap.h"
#include "ui/widgets/board/ks-navigation.h"
#include "ui/widgets/compat/ks-accessible.h"

#include <glib/gi18n-lib.h>

#define MINIMUM_SIDE 120

struct _KsCanvas
{
  GtkWidget parent_instance;

  KsScene scene; /* with references of its own */
  KsPlayhead playhead;
  KsRoute *playhead_route;
  KsPainter *painter;
  KsCamera *camera;
  KsMinimap *minimap;
  KsPressTracker *press_tracker;
  gboolean has_pointer;
  KsPoint pointer;
  KsSquare hover;
};

G_DEFINE_FINAL_TYPE (KsCanvas, ks_canvas, GTK_TYPE_WIDGET)

static GParamSpec *hover_property;
static guint press_signals[KS_N_PRESS_PHASES];
static guint decorate_signal;
static guint decorate_tiles_signal;

static void
update_hover (KsCanvas *self)
{
  KsPoint at = self->pointer;
  KsSquare square = KS_NO_SQUARE;

  if (self->has_pointer && ks_camera_is_ready (self->camera) &&
      !KS_IS_MINIMAP (gtk_widget_pick (GTK_WIDGET (self), at.x, at.y, GTK_PICK_DEFAULT)))
    square = ks_viewport_get_square_at (ks_canvas_get_viewport (self), at.x, at.y);
  if (self->scene.board == NULL || !ks_board_has_square (self->scene.board, square))
    square = KS_NO_SQUARE;

  if (!ks_square_equal (square, self->hover))
    {
      self->hover = square;
      g_object_notify_by_pspec (G_OBJECT (self), hover_property);
    }
}

static void
camera_moved_cb (KsCanvas *self)
{
  gtk_widget_queue_allocate (GTK_WIDGET (self));
  gtk_widget_queue_draw (GTK_WIDGET (self));
  update_hover (self);
}

static void
press_cb (GtkWidget *widget, KsPressPhase phase, const KsPointer *pointer)
{
  g_signal_emit (widget, press_signals[phase], 0, pointer);
}

static void
motion_cb (KsCanvas *self, double x, double y)
{
  self->has_pointer = TRUE;
  self->pointer = (KsPoint){ x, y };
  update_hover (self);
}

static void
leave_cb (KsCanvas *self)
{
  self->has_pointer = FALSE;
  update_hover (self);
}

static void
ks_canvas_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  KsCanvas *self = KS_CANVAS (widget);

  ks_camera_resize (self->camera, width, height, gtk_widget_get_scale_factor (widget));
  ks_minimap_present (self->minimap);
}

static void
ks_canvas_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  KsCanvas *self = KS_CANVAS (widget);
  const KsViewport *viewport = ks_canvas_get_viewport (self);
  KsScene scene = self->scene;
  g_autoptr (GdkTexture) texture = NULL;
  cairo_t *cr;

  if (!ks_camera_is_ready (self->camera))
    return;

  /* An image of our own, because the painter writes pixels faster than Cairo can replay them. */
  cr = ks_cairo_new_for_viewport (viewport);
  scene.theme = ks_get_theme ();
  if (scene.route == self->playhead_route || scene.route_is_stale)
    scene.playhead = self->playhead;

  /* A pointer that merely rests on the board must not bring back what the scene leaves out. */
  if (scene.hides_rest)
    scene.playhead.n_pointed = 0;

  ks_painter_draw_tiles (self->painter, cr, &scene, viewport);
  g_signal_emit (self, decorate_tiles_signal, 0, cr);
  ks_painter_draw_over_tiles (self->painter, cr, &scene, viewport);
  g_signal_emit (self, decorate_signal, 0, cr);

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
  ks_route_set (&self->playhead_route, NULL);
  ks_painter_free (self->painter);
  g_object_unref (self->camera);

  G_OBJECT_CLASS (ks_canvas_parent_class)->finalize (object);
}

static void
ks_canvas_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  g_value_set_pointer (value, &KS_CANVAS (object)->hover);
}

static guint
add_signal (const char *name)
{
  return g_signal_new (name, KS_TYPE_CANVAS, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 1,
                       G_TYPE_POINTER);
}

static void
ks_canvas_class_init (KsCanvasClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = ks_canvas_dispose;
  G_OBJECT_CLASS (klass)->finalize = ks_canvas_finalize;
  G_OBJECT_CLASS (klass)->get_property = ks_canvas_get_property;
  widget_class->size_allocate = ks_canvas_size_allocate;
  widget_class->snapshot = ks_canvas_snapshot;
  gtk_widget_class_set_css_name (widget_class, "canvas");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_IMG);

  hover_property =
      g_param_spec_pointer ("hover", NULL, NULL, G_PARAM_READABLE | G_PARAM_STATIC_STRINGS);
  g_object_class_install_property (G_OBJECT_CLASS (klass), 1, hover_property);

  press_signals[KS_PRESS_BEGAN] = add_signal ("pressed");
  press_signals[KS_PRESS_DRAGGED] = add_signal ("dragged");
  press_signals[KS_PRESS_RELEASED] = add_signal ("released");
  press_signals[KS_PRESS_CANCELLED] = add_signal ("cancelled");
  decorate_signal = add_signal ("decorate");
  decorate_tiles_signal = add_signal ("decorate-tiles");
}

static void
ks_canvas_init (KsCanvas *self)
{
  GtkWidget *widget = GTK_WIDGET (self);
  GtkEventController *motion = gtk_event_controller_motion_new ();

  self->painter = ks_painter_new ();
  self->hover = KS_NO_SQUARE;
  self->camera = g_object_new (KS_TYPE_CAMERA, NULL);
  g_signal_connect_object (self->camera, "moved", G_CALLBACK (camera_moved_cb), self,
                           G_CONNECT_SWAPPED);

  self->minimap = ks_minimap_new (self->camera);
  gtk_widget_set_parent (GTK_WIDGET (self->minimap), widget);

  gtk_widget_set_focusable (widget, TRUE);
  gtk_widget_set_size_request (widget, MINIMUM_SIDE, MINIMUM_SIDE);
  ks_watch_theme (widget, G_CALLBACK (gtk_widget_queue_draw));
  g_signal_connect (self, "notify::scale-factor", G_CALLBACK (gtk_widget_queue_allocate), NULL);

  g_signal_connect_swapped (motion, "enter", G_CALLBACK (motion_cb), self);
  g_signal_connect_swapped (motion, "motion", G_CALLBACK (motion_cb), self);
  g_signal_connect_swapped (motion, "leave", G_CALLBACK (leave_cb), self);
  gtk_widget_add_controller (widget, motion);
  self->press_tracker = ks_press_tracker_attach (widget, self->camera, press_cb);
  ks_navigation_attach (widget, self->camera);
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
      g_autofree char *puzzle = ks_phrase_name (board->rules, board->rules->name);
      g_autofree char *name =
          /* Translators: a puzzle and a size, as in "Board, Knight, 8 by 8". */
          g_strdup_printf (_ ("Board, %s, %d by %d"), puzzle, board->rows, board->columns);

      ks_widget_set_accessible_name (GTK_WIDGET (self), name);
    }

  ks_camera_set_board (self->camera, board);
  release_scene (&previous);
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

void
ks_canvas_set_playhead (KsCanvas *self, const KsRoute *route, KsPlayhead playhead)
{
  ks_route_set (&self->playhead_route, route);
  self->playhead = playhead;
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

const KsViewport *
ks_canvas_get_viewport (KsCanvas *self)
{
  return ks_camera_get_viewport (self->camera);
}

KsCamera *
ks_canvas_get_camera (KsCanvas *self)
{
  return self->camera;
}

gboolean
ks_canvas_cancel_press (KsCanvas *self)
{
  return ks_press_tracker_cancel (self->press_tracker);
}

KsSquare
ks_canvas_get_hover (KsCanvas *self)
{
  return self->hover;
}
