#include "ui/widgets/board/ks-minimap.h"

#include "ui/draw/ks-painter.h"
#include "ui/widgets/board/ks-drawing.h"
#include "ui/widgets/compat/ks-accessible.h"

#include <glib/gi18n-lib.h>

#define LONGEST_SIDE 116.0 /* The painter puts its large markers on any picture much bigger. */
#define SHORTEST_SIDE 16.0
#define PART_OF_VIEW 0.25
#define MARGIN 12
#define PADDING 6
#define CORNER_RADIUS 9.0F
#define DOT_RADIUS 4.5
#define SMALLEST_FRAME 8.0

struct _KsMinimap
{
  GtkWidget parent_instance;

  KsCamera *camera;
  KsBoard *board;
  KsPainter *painter;
  KsViewport map;      /* where the board lies in this widget */
  GdkTexture *picture; /* of the board on the map; NULL when it is out of date */
};

G_DEFINE_FINAL_TYPE (KsMinimap, ks_minimap, GTK_TYPE_WIDGET)

static void
forget_picture (KsMinimap *self)
{
  g_clear_object (&self->picture);
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

static void
draw_dot (KsMinimap *self, cairo_t *cr, KsSquare square, KsColor color)
{
  KsPoint center = ks_viewport_get_center (&self->map, square);

  if (!ks_square_exists (square))
    return;

  ks_cairo_add_circle (cr, center, DOT_RADIUS);
  ks_cairo_set_color (cr, color);
  cairo_fill_preserve (cr);
  ks_cairo_stroke (cr, ks_theme_get_color (ks_get_theme (), KS_INK_PAPER), 1.5);
}

static GdkTexture *
draw_picture (KsMinimap *self)
{
  const KsTheme *theme = ks_get_theme ();
  KsScene scene = { .board = self->board, .theme = theme, .hides_piece = TRUE };
  cairo_t *cr = ks_cairo_new_for_viewport (&self->map);

  ks_cairo_set_color (cr, ks_theme_get_color (theme, KS_INK_PAPER));
  cairo_paint (cr);
  ks_painter_draw (self->painter, cr, &scene, &self->map);
  draw_dot (self, cr, self->board->start, ks_theme_get_form_color (theme, 0));
  draw_dot (self, cr, self->board->goal, ks_theme_get_color (theme, KS_INK_GOAL));

  return ks_cairo_end_texture (cr);
}

static GdkRGBA
get_rgba (KsInk ink, double opacity)
{
  KsColor color = ks_theme_get_color (ks_get_theme (), ink);

  return (GdkRGBA){ (float) color.red, (float) color.green, (float) color.blue, (float) opacity };
}

/* The visible squares, but never too small to see. */
static graphene_rect_t
find_frame (KsMinimap *self)
{
  const KsViewport *map = &self->map;
  KsArea area = ks_viewport_get_visible (ks_camera_get_viewport (self->camera), self->board);
  double width = MAX (area.columns * map->square, SMALLEST_FRAME);
  double height = MAX (area.rows * map->square, SMALLEST_FRAME);
  double x = map->x + (area.column + area.columns / 2.0) * map->square - width / 2;
  double y = map->y + (area.row + area.rows / 2.0) * map->square - height / 2;

  return GRAPHENE_RECT_INIT ((float) round (x), (float) round (y), (float) round (width),
                             (float) round (height));
}

static void
append_frame (KsMinimap *self, GtkSnapshot *snapshot)
{
  graphene_rect_t bounds = find_frame (self);
  GdkRGBA halo = get_rgba (KS_INK_PAPER, 0.9);
  GdkRGBA line = get_rgba (KS_INK_TEXT, 1);
  GskRoundedRect frame;

  gsk_rounded_rect_init_from_rect (&frame, graphene_rect_inset (&bounds, -3, -3), 4);
  gtk_snapshot_append_inset_shadow (snapshot, &frame, &halo, 0, 0, 4, 0);
  gsk_rounded_rect_shrink (&frame, 1, 1, 1, 1);
  gtk_snapshot_append_inset_shadow (snapshot, &frame, &line, 0, 0, 2, 0);
}

static void
ks_minimap_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  KsMinimap *self = KS_MINIMAP (widget);
  graphene_rect_t bounds =
      GRAPHENE_RECT_INIT (0, 0, (float) self->map.width, (float) self->map.height);
  GdkRGBA edge = get_rgba (KS_INK_TEXT, 0.3);
  GskRoundedRect card;

  if (self->picture == NULL)
    self->picture = draw_picture (self);

  gsk_rounded_rect_init_from_rect (&card, &bounds, CORNER_RADIUS);
  gtk_snapshot_append_outset_shadow (snapshot, &card, &(GdkRGBA){ .alpha = 0.35F }, 0, 2, 1, 8);
  gtk_snapshot_push_rounded_clip (snapshot, &card);
  gtk_snapshot_append_texture (snapshot, self->picture, &bounds);
  gtk_snapshot_pop (snapshot);
  gtk_snapshot_append_inset_shadow (snapshot, &card, &edge, 0, 0, 1, 0);
  append_frame (self, snapshot);
}

/* Centres the view on the place under the pointer. */
static void
drag_update_cb (KsMinimap *self, double dx, double dy, GtkGestureDrag *gesture)
{
  double x;
  double y;
  KsPoint shift;

  gtk_gesture_drag_get_start_point (gesture, &x, &y);
  shift = ks_viewport_find_centering_pan (ks_camera_get_viewport (self->camera), self->board,
                                          (y + dy - self->map.y) / self->map.square,
                                          (x + dx - self->map.x) / self->map.square);
  ks_camera_pan (self->camera, shift.x, shift.y);
}

static void
drag_begin_cb (KsMinimap *self, double x, double y, GtkGestureDrag *gesture)
{
  /* The canvas must not take the press for one on the square beneath. */
  gtk_gesture_set_state (GTK_GESTURE (gesture), GTK_EVENT_SEQUENCE_CLAIMED);
  drag_update_cb (self, 0, 0, gesture);
}

static void
ks_minimap_finalize (GObject *object)
{
  KsMinimap *self = KS_MINIMAP (object);

  g_clear_object (&self->picture);
  ks_board_set (&self->board, NULL);
  ks_painter_free (self->painter);

  G_OBJECT_CLASS (ks_minimap_parent_class)->finalize (object);
}

static void
ks_minimap_class_init (KsMinimapClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = ks_minimap_finalize;
  widget_class->snapshot = ks_minimap_snapshot;
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_IMG);
}

static void
ks_minimap_init (KsMinimap *self)
{
  GtkWidget *widget = GTK_WIDGET (self);
  GtkGesture *drag = gtk_gesture_drag_new ();

  self->painter = ks_painter_new ();

  gtk_widget_set_cursor_from_name (widget, "move");
  ks_widget_set_accessible_name (widget, _ ("Overview of the board"));
  ks_widget_expose_only_in_sight (widget);
  ks_watch_theme (widget, G_CALLBACK (forget_picture));

  gtk_gesture_single_set_button (GTK_GESTURE_SINGLE (drag), 0);
  g_signal_connect_swapped (drag, "drag-begin", G_CALLBACK (drag_begin_cb), self);
  g_signal_connect_swapped (drag, "drag-update", G_CALLBACK (drag_update_cb), self);
  gtk_widget_add_controller (widget, GTK_EVENT_CONTROLLER (drag));
}

KsMinimap *
ks_minimap_new (KsCamera *camera)
{
  KsMinimap *self = g_object_new (KS_TYPE_MINIMAP, NULL);

  self->camera = camera;

  return self;
}

void
ks_minimap_set_board (KsMinimap *self, const KsBoard *board)
{
  if (board == self->board)
    return;

  ks_board_set (&self->board, board);
  forget_picture (self);
}

static void
lay_out_map (KsMinimap *self)
{
  const KsViewport *view = ks_camera_get_viewport (self->camera);
  double side = CLAMP (floor (MIN (view->width, view->height) * PART_OF_VIEW), SHORTEST_SIDE,
                       LONGEST_SIDE - 2 * PADDING);
  double square = side / MAX (self->board->rows, self->board->columns);
  double width = self->board->columns * square;
  double height = self->board->rows * square;
  KsViewport map = {
    .width = round (MAX (width, SHORTEST_SIDE)) + 2 * PADDING,
    .height = round (MAX (height, SHORTEST_SIDE)) + 2 * PADDING,
    .scale = view->scale,
    .square = square,
  };

  map.x = round ((map.width - width) / 2);
  map.y = round ((map.height - height) / 2);
  if (map.square != self->map.square || map.scale != self->map.scale)
    g_clear_object (&self->picture);
  self->map = map;
}

void
ks_minimap_present (KsMinimap *self)
{
  GtkWidget *widget = GTK_WIDGET (self);
  const KsViewport *view = ks_camera_get_viewport (self->camera);
  gboolean is_needed = self->board != NULL && !ks_viewport_shows_all (view, self->board);
  GtkAllocation place;

  gtk_widget_set_child_visible (widget, is_needed);
  if (!is_needed)
    return;

  lay_out_map (self);
  place = (GtkAllocation){ (int) (view->width - self->map.width) - MARGIN,
                           (int) (view->height - self->map.height) - MARGIN, (int) self->map.width,
                           (int) self->map.height };
  gtk_widget_measure (widget, GTK_ORIENTATION_HORIZONTAL, -1, NULL, NULL, NULL, NULL);
  gtk_widget_size_allocate (widget, &place, -1);
  gtk_widget_queue_draw (widget);
}
