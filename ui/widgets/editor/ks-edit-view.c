#include "ui/widgets/editor/ks-edit-view.h"

#include "ui/draw/board/ks-locks-painter.h"
#include "ui/draw/board/ks-shading-painter.h"
#include "ui/model/analysis/ks-improver.h"
#include "ui/model/analysis/ks-insight.h"
#include "ui/model/document/ks-draft.h"
#include "ui/model/ks-property.h"
#include "ui/model/ks-signal.h"
#include "ui/shared/ks-phrases.h"
#include "ui/widgets/board/ks-drawing.h"
#include "ui/widgets/board/ks-keys.h"
#include "ui/widgets/editor/ks-paint-preview.h"

#include <glib/gi18n-lib.h>

#define CTRL_ARROW_SQUARES 10

#define MAX_FAULT_RINGS 100
#define SMALLEST_FAULT_RING 7.0

struct _KsEditView
{
  AdwBin parent_instance;

  KsToolbox *toolbox;
  KsInsight *insight;
  KsImprover *improver;
  char *legend;

  KsCanvas *canvas;
  KsSquare cursor;
  gboolean follows_cursor;
  gboolean is_shifted;
  gboolean paints_while_shifted; /* The stroke ends when Shift is let go. */
  KsPaintPreview *paint_preview;
  KsDigits *digits;
  KsRaster raster;
};

G_DEFINE_FINAL_TYPE (KsEditView, ks_edit_view, ADW_TYPE_BIN)

static guint pointed_signal;

static const KsBoard *
get_board (KsEditView *self)
{
  return ks_document_get_board (ks_toolbox_get_document (self->toolbox));
}

static KsSquare
clamp_to_board (const KsBoard *board, KsSquare square)
{
  return (KsSquare){ CLAMP (square.row, 0, board->rows - 1),
                     CLAMP (square.column, 0, board->columns - 1) };
}

static void
redraw (KsEditView *self)
{
  gtk_widget_queue_draw (GTK_WIDGET (self->canvas));
}

static void
update_preview (KsEditView *self)
{
  g_autoptr (KsBoard) predicted = NULL;

  self->cursor = clamp_to_board (get_board (self), self->cursor);
  predicted = ks_toolbox_predict (self->toolbox, ks_edit_view_get_square (self),
                                  self->is_shifted && !self->follows_cursor ? KS_STROKE_JOINS : 0);
  g_clear_pointer (&self->paint_preview, ks_paint_preview_free);
  if (predicted != NULL)
    self->paint_preview = ks_paint_preview_new (get_board (self), predicted);
  ks_insight_consider (self->insight, self->paint_preview != NULL ? predicted : NULL);

  redraw (self);
  g_signal_emit (self, pointed_signal, 0);
}

static void
shading_changed_cb (KsEditView *self)
{
  const KsShading *shading = ks_insight_get_shading (self->insight);
  KsTile tile = ks_toolbox_get_state (self->toolbox)->brush.tile;
  g_autofree char *heading = NULL;
  g_autofree char *keys = shading != NULL ? ks_shading_describe (shading) : NULL;
  g_autofree char *why_empty = ks_insight_explain_empty_shading (self->insight);
  g_autofree char *legend = NULL;

  if (shading != NULL && shading->is_what_if)
    {
      g_autofree char *name = ks_phrase_tile (shading->rules, tile);

      heading = g_markup_printf_escaped (_ ("The moves if you paint %s here"), name);
    }
  if (why_empty != NULL)
    legend = g_markup_escape_text (why_empty, -1);
  else if (shading != NULL)
    legend = g_strconcat (heading ?: "", heading != NULL ? "\n" : "", keys,
                          ks_insight_is_shading_pending (self->insight) ? " …" : "", NULL);

  ks_object_update (G_OBJECT (self), "legend", legend ?: _ ("Working…"), NULL);
  redraw (self);
}

static void
frame_square (const KsDrawContext *context, KsSquare square)
{
  ks_draw_frame (context, ks_area_spanning (square, square), FALSE);
}

static void
draw_analysis (KsEditView *self, const KsDrawContext *context)
{
  const KsShading *shading = ks_insight_get_shading (self->insight);
  const KsReport *report = ks_insight_get_report (self->insight);
  const GArray *improved = ks_improver_get_changed_squares (self->improver);

  ks_insight_set_visible_area (self->insight,
                               ks_viewport_get_visible (context->viewport, context->board));
  if (shading != NULL)
    ks_shading_draw (shading, context, self->digits, &self->raster);
  if (shading != NULL && report != NULL && report->facts.moves == KS_NO_ROUTE)
    frame_square (context, report->facts.nearest);
  for (guint i = 0; i < improved->len; i++)
    frame_square (context, g_array_index (improved, KsSquare, i));
}

/* A ring around each square that keeps the board from being solved. */
static void
draw_faults (const KsDrawContext *context)
{
  guint32 tiles = ks_draft_find_fault (context->board).tiles;
  KsArea area = ks_viewport_get_visible (context->viewport, context->board);
  double radius = MAX (SMALLEST_FAULT_RING, context->viewport->square * 0.48);
  int n_rings = 0;

  if (tiles == 0)
    return;

  for (int row = area.row; row < area.row + area.rows; row++)
    for (KsSquare square = { row, area.column }; square.column < area.column + area.columns;
         square.column++)
      if (tiles & 1U << ks_board_get (context->board, square) && n_rings++ < MAX_FAULT_RINGS)
        ks_cairo_add_circle (context->cr, ks_viewport_get_center (context->viewport, square),
                             radius);
  ks_stroke_with_halo (context, ks_theme_get_color (context->theme, KS_INK_SHOT),
                       CLAMP (radius * 0.12, 2, 5));
}

static void
draw_mirror_axes (const KsDrawContext *context, KsMirror mirror)
{
  KsViewport halves = *context->viewport;
  KsDrawContext half_context = *context;
  int rows = context->board->rows;
  int columns = context->board->columns;

  /* In half squares, the axis of an odd side is a whole number too. */
  halves.square /= 2;
  half_context.viewport = &halves;
  if (mirror & KS_MIRROR_LEFT_RIGHT)
    ks_draw_frame (&half_context, (KsArea){ 0, columns, 2 * rows, 0 }, TRUE);
  if (mirror & KS_MIRROR_TOP_BOTTOM)
    ks_draw_frame (&half_context, (KsArea){ rows, 0, 0, 2 * columns }, TRUE);
}

/* Under the route, so that it does not veil the visit that is pointed at. */
static void
decorate_tiles_cb (KsEditView *self, cairo_t *cr)
{
  const KsDrawContext context = { cr, ks_canvas_get_viewport (self->canvas), ks_get_theme (),
                                  get_board (self) };

  if (self->paint_preview != NULL && !ks_insight_shows_layer (self->insight))
    ks_paint_preview_draw (self->paint_preview, &context);
}

static void
decorate_cb (KsEditView *self, cairo_t *cr)
{
  const KsDrawContext context = { cr, ks_canvas_get_viewport (self->canvas), ks_get_theme (),
                                  get_board (self) };
  const KsToolState *state = ks_toolbox_get_state (self->toolbox);
  KsSquare square = ks_edit_view_get_square (self);

  draw_analysis (self, &context);
  ks_locks_draw (ks_toolbox_get_locks (self->toolbox), cr, context.viewport, context.theme,
                 &self->raster);
  if (self->paint_preview != NULL && ks_insight_shows_layer (self->insight))
    ks_paint_preview_draw (self->paint_preview, &context);
  draw_faults (&context);
  draw_mirror_axes (&context, state->brush.mirror);
  if (state->selection.rows > 0)
    ks_draw_frame (&context, state->selection, TRUE);
  if (ks_square_exists (square) &&
      (self->follows_cursor || state->tool == KS_TOOL_PICK || state->tool == KS_TOOL_LOCK))
    frame_square (&context, square);
}

static void
hovered_cb (KsEditView *self)
{
  if (self->toolbox != NULL)
    update_preview (self);
}

/* The view moves under a still pointer too, which must not take the cursor away. */
static void
pointer_moved_cb (KsEditView *self, double x, double y, GtkEventController *controller)
{
  gboolean is_shifted =
      (gtk_event_controller_get_current_event_state (controller) & GDK_SHIFT_MASK) != 0;

  if (gtk_event_controller_get_current_event_time (controller) == GDK_CURRENT_TIME ||
      (!self->follows_cursor && is_shifted == self->is_shifted))
    return;

  self->follows_cursor = FALSE;
  self->is_shifted = is_shifted;
  update_preview (self);
}

static void
pressed_cb (KsEditView *self, const KsPointer *pointer)
{
  self->follows_cursor = FALSE;
  self->paints_while_shifted = FALSE;
  ks_toolbox_begin (self->toolbox, pointer->square,
                    (pointer->is_secondary ? KS_STROKE_ERASES : 0) |
                        (pointer->modifiers & GDK_SHIFT_MASK ? KS_STROKE_JOINS : 0) |
                        (pointer->modifiers & GDK_CONTROL_MASK ? KS_STROKE_COPIES : 0));
}

static void
dragged_cb (KsEditView *self, const KsPointer *pointer)
{
  ks_toolbox_extend (self->toolbox, pointer->square);
  redraw (self);
}

static void
released_cb (KsEditView *self, const KsPointer *pointer)
{
  self->cursor = pointer->square;
  ks_toolbox_extend (self->toolbox, pointer->square);
  ks_toolbox_end (self->toolbox);
  update_preview (self);
}

static void
abandon_cb (KsEditView *self)
{
  ks_toolbox_abandon (self->toolbox);
}

static void
end_shifted_stroke (KsEditView *self)
{
  if (self->paints_while_shifted)
    ks_toolbox_end (self->toolbox);
  self->paints_while_shifted = FALSE;
}

static void
move_cursor (KsEditView *self, KsOffset direction, GdkModifierType modifiers)
{
  int reach = modifiers & GDK_CONTROL_MASK ? CTRL_ARROW_SQUARES : 1;

  if (modifiers & GDK_SHIFT_MASK && !ks_toolbox_is_stroking (self->toolbox))
    {
      ks_toolbox_begin (self->toolbox, self->cursor, KS_STROKE_KEEPS_MARKERS);
      self->paints_while_shifted = TRUE;
    }

  self->cursor = clamp_to_board (
      get_board (self), ks_square_add (self->cursor, (KsOffset){ direction.rows * reach,
                                                                 direction.columns * reach }));
  ks_toolbox_extend (self->toolbox, self->cursor);
}

/* What takes a drag with the pointer takes two presses of the key: one at each end. */
static void
use_tool (KsEditView *self, GdkModifierType modifiers)
{
  const KsToolState *state = ks_toolbox_get_state (self->toolbox);
  gboolean places_marker = state->tool < KS_TOOL_PICK && ks_tile_is_marker (state->brush.tile);
  gboolean lifts_marker = state->tool == KS_TOOL_BRUSH &&
                          ks_tile_is_marker (ks_board_get (get_board (self), self->cursor));
  gboolean has_two_ends = lifts_marker || state->tool == KS_TOOL_LINE ||
                          state->tool == KS_TOOL_RECTANGLE || state->tool == KS_TOOL_SELECT;

  if (!ks_toolbox_is_stroking (self->toolbox))
    {
      ks_toolbox_begin (self->toolbox, self->cursor,
                        (places_marker ? 0 : KS_STROKE_KEEPS_MARKERS) |
                            (modifiers & GDK_CONTROL_MASK ? KS_STROKE_COPIES : 0));
      if (has_two_ends && !places_marker)
        return;
    }

  ks_toolbox_end (self->toolbox);
}

static gboolean
key_pressed_cb (KsEditView *self, guint keyval, guint keycode, GdkModifierType modifiers)
{
  KsOffset direction = ks_key_get_direction (keyval, modifiers);

  if (keyval == GDK_KEY_Shift_L || keyval == GDK_KEY_Shift_R)
    {
      self->is_shifted = TRUE;
      update_preview (self);
      return GDK_EVENT_PROPAGATE;
    }

  if (modifiers & GDK_ALT_MASK)
    return GDK_EVENT_PROPAGATE;

  /* A toast would take the key before the window's shortcut. */
  if (keyval == GDK_KEY_Escape && (ks_toolbox_is_stroking (self->toolbox) ||
                                   ks_toolbox_get_state (self->toolbox)->selection.rows > 0))
    return gtk_widget_activate_action (GTK_WIDGET (self), "win.cancel", NULL);

  if (direction.rows != 0 || direction.columns != 0)
    move_cursor (self, direction, modifiers);
  else if (ks_key_confirms (keyval))
    use_tool (self, modifiers);
  else
    return GDK_EVENT_PROPAGATE;

  self->follows_cursor = TRUE;
  ks_camera_reveal (ks_canvas_get_camera (self->canvas), self->cursor);
  update_preview (self);

  return GDK_EVENT_STOP;
}

static void
key_released_cb (KsEditView *self, guint keyval)
{
  if (keyval != GDK_KEY_Shift_L && keyval != GDK_KEY_Shift_R)
    return;

  self->is_shifted = FALSE;
  end_shifted_stroke (self);
  update_preview (self);
}

static void
toolbox_set_cb (KsEditView *self)
{
  ks_connect (self->toolbox, "notify::state", update_preview, self);
  ks_connect (self->toolbox, "notify::stroking", update_preview, self);
  ks_connect (ks_toolbox_get_document (self->toolbox), "notify::entry", update_preview, self);
}

static void
insight_set_cb (KsEditView *self)
{
  ks_connect (self->insight, "notify::shading", shading_changed_cb, self);
  ks_connect (self->insight, "notify::report", redraw, self);
}

static void
improver_set_cb (KsEditView *self)
{
  ks_connect (self->improver, "notify::message", redraw, self);
}

static void
ks_edit_view_dispose (GObject *object)
{
  KsEditView *self = KS_EDIT_VIEW (object);

  G_OBJECT_CLASS (ks_edit_view_parent_class)->dispose (object);

  g_clear_object (&self->toolbox);
  g_clear_object (&self->insight);
  g_clear_object (&self->improver);
  g_clear_pointer (&self->legend, g_free);
  g_clear_pointer (&self->paint_preview, ks_paint_preview_free);
  g_clear_pointer (&self->digits, ks_digits_free);
  ks_raster_clear (&self->raster);
}

static void
ks_edit_view_class_init (KsEditViewClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);

  object_class->dispose = ks_edit_view_dispose;

  ks_class_add_property (object_class, "toolbox", KS_TYPE_TOOLBOX, offsetof (KsEditView, toolbox),
                         G_PARAM_READWRITE);
  ks_class_add_property (object_class, "insight", KS_TYPE_INSIGHT, offsetof (KsEditView, insight),
                         G_PARAM_READWRITE);
  ks_class_add_property (object_class, "improver", KS_TYPE_IMPROVER,
                         offsetof (KsEditView, improver), G_PARAM_READWRITE);
  ks_class_add_property (object_class, "legend", G_TYPE_STRING, offsetof (KsEditView, legend),
                         G_PARAM_READABLE);

  pointed_signal = ks_signal_new (klass, "pointed", 0);
}

static void
ks_edit_view_init (KsEditView *self)
{
  GtkEventController *keys = gtk_event_controller_key_new ();
  GtkEventController *motion = gtk_event_controller_motion_new ();
  GtkWidget *canvas = g_object_new (KS_TYPE_CANVAS, NULL);

  self->canvas = KS_CANVAS (canvas);
  self->digits = ks_digits_new (PANGO_WEIGHT_BOLD);
  adw_bin_set_child (ADW_BIN (self), canvas);

  g_signal_connect (self, "notify::toolbox", G_CALLBACK (toolbox_set_cb), NULL);
  g_signal_connect (self, "notify::insight", G_CALLBACK (insight_set_cb), NULL);
  g_signal_connect (self, "notify::improver", G_CALLBACK (improver_set_cb), NULL);
  g_signal_connect_swapped (canvas, "decorate-tiles", G_CALLBACK (decorate_tiles_cb), self);
  g_signal_connect_swapped (canvas, "decorate", G_CALLBACK (decorate_cb), self);
  g_signal_connect_swapped (canvas, "notify::hover", G_CALLBACK (hovered_cb), self);
  g_signal_connect_swapped (canvas, "pressed", G_CALLBACK (pressed_cb), self);
  g_signal_connect_swapped (canvas, "dragged", G_CALLBACK (dragged_cb), self);
  g_signal_connect_swapped (canvas, "released", G_CALLBACK (released_cb), self);
  g_signal_connect_swapped (canvas, "cancelled", G_CALLBACK (abandon_cb), self);
  g_signal_connect_swapped (motion, "motion", G_CALLBACK (pointer_moved_cb), self);
  g_signal_connect_swapped (keys, "key-pressed", G_CALLBACK (key_pressed_cb), self);
  g_signal_connect_swapped (keys, "key-released", G_CALLBACK (key_released_cb), self);
  gtk_widget_add_controller (canvas, motion);
  gtk_widget_add_controller (canvas, keys);
}

KsCanvas *
ks_edit_view_get_canvas (KsEditView *self)
{
  return self->canvas;
}

KsSquare
ks_edit_view_get_square (KsEditView *self)
{
  KsSquare square = self->follows_cursor ? self->cursor : ks_canvas_get_hover (self->canvas);

  return ks_board_has_square (get_board (self), square) ? square : KS_NO_SQUARE;
}
