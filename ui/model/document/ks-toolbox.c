#include "ui/model/document/ks-toolbox.h"

#include "ui/model/document/ks-stroke.h"
#include "ui/model/document/ks-tile-choice.h"
#include "ui/model/ks-property.h"
#include "ui/model/ks-signal.h"
#include "ui/model/rules/ks-tile-map.h"

/* How far from the pointer a fill is predicted: as much as fits in a frame. */
#define PREDICTED_REACH 250

struct _KsToolbox
{
  GObject parent_instance;

  KsDocument *document;
  const KsRules *rules; /* that the brush's tile is of */
  KsToolState state;
  KsTool painting_tool; /* the one to come back to after picking, selecting or locking */
  KsStroke stroke;
  KsSquare previous;

  /* As last notified. */
  KsToolState notified;
  const KsToolState *notified_state;
  gboolean is_stroking;
};

G_DEFINE_FINAL_TYPE (KsToolbox, ks_toolbox, G_TYPE_OBJECT)

static guint chosen_signal;

static const KsBoard *
get_board (KsToolbox *self)
{
  return ks_document_get_board (self->document);
}

static void
notify_changes (KsToolbox *self)
{
  KsToolState before = self->notified;
  KsToolState now = self->state;

  self->notified = now;
  if (now.tool != before.tool || now.brush.tile != before.brush.tile ||
      now.brush.mirror != before.brush.mirror || !ks_area_equal (now.selection, before.selection))
    g_object_notify (G_OBJECT (self), "state");
  ks_object_update (G_OBJECT (self), "stroking", ks_toolbox_is_stroking (self), NULL);
}

/* The tile of the rules @to that takes over from @brush. */
static KsTile
carry_brush (const KsRules *from, KsTile brush, const KsRules *to)
{
  KsTileMap map;

  /* The built-in rules number their tiles alike. */
  if (from->is_built_in && to->is_built_in)
    return brush < to->n_tiles ? brush : ks_choose_first_brush (to);

  /* The floor was no choice if there was nothing else to paint. */
  map = ks_tile_map_by_letters (from, to);
  if (map.lost >> brush & 1 || (brush == KS_TILE_PLAIN && ks_choose_first_brush (from) == brush))
    return ks_choose_first_brush (to);

  return map.tiles[brush];
}

static void
fit_brush_to_rules (KsToolbox *self)
{
  const KsRules *rules = get_board (self)->rules;

  if (rules != self->rules)
    self->state.brush.tile = carry_brush (self->rules, self->state.brush.tile, rules);
  self->rules = rules;
}

static void
document_spliced_cb (KsToolbox *self)
{
  ks_stroke_clear (&self->stroke);
  self->state.selection =
      ks_area_intersect (self->state.selection, ks_board_get_area (get_board (self)));
  fit_brush_to_rules (self);
  notify_changes (self);
}

static void
document_switched_cb (KsToolbox *self)
{
  self->state.selection = (KsArea){ 0 };
  self->previous = KS_NO_SQUARE;
  document_spliced_cb (self);
}

static void
ks_toolbox_finalize (GObject *object)
{
  KsToolbox *self = KS_TOOLBOX (object);

  g_clear_object (&self->document);
  ks_stroke_clear (&self->stroke);

  G_OBJECT_CLASS (ks_toolbox_parent_class)->finalize (object);
}

static void
ks_toolbox_class_init (KsToolboxClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);

  object_class->finalize = ks_toolbox_finalize;

  ks_class_add_property (object_class, "state", G_TYPE_POINTER,
                         offsetof (KsToolbox, notified_state), G_PARAM_READABLE);
  ks_class_add_property (object_class, "stroking", G_TYPE_BOOLEAN,
                         offsetof (KsToolbox, is_stroking), G_PARAM_READABLE);

  chosen_signal = ks_signal_new (klass, "chosen", 0);
}

static void
ks_toolbox_init (KsToolbox *self)
{
  self->previous = KS_NO_SQUARE;
  self->notified_state = &self->notified;
}

KsToolbox *
ks_toolbox_new (KsDocument *document)
{
  KsToolbox *self = g_object_new (KS_TYPE_TOOLBOX, NULL);

  self->document = g_object_ref (document);
  self->rules = get_board (self)->rules;
  self->state.brush.tile = ks_choose_first_brush (self->rules);
  self->notified = self->state;
  ks_connect (document, "spliced", document_spliced_cb, self);
  ks_connect (document, "switched", document_switched_cb, self);

  return self;
}

KsDocument *
ks_toolbox_get_document (KsToolbox *self)
{
  return self->document;
}

const KsToolState *
ks_toolbox_get_state (KsToolbox *self)
{
  return &self->state;
}

void
ks_toolbox_set_tool (KsToolbox *self, KsTool tool)
{
  ks_toolbox_abandon (self);
  self->state.tool = tool;
  self->state.selection = (KsArea){ 0 };
  if (tool < KS_TOOL_PICK)
    self->painting_tool = tool;
  notify_changes (self);
  g_signal_emit (self, chosen_signal, 0);
}

void
ks_toolbox_set_mirror (KsToolbox *self, KsMirror mirror)
{
  self->state.brush.mirror = mirror;
  notify_changes (self);
}

void
ks_toolbox_set_tile (KsToolbox *self, int tile)
{
  if (tile < 0 || tile >= get_board (self)->rules->n_tiles)
    return;

  self->state.brush.tile = (KsTile) tile;
  if (self->state.tool != self->painting_tool)
    ks_toolbox_set_tool (self, self->painting_tool);
  notify_changes (self);
  g_signal_emit (self, chosen_signal, 0);
}

void
ks_toolbox_select (KsToolbox *self, KsArea area)
{
  ks_toolbox_abandon (self);
  self->state.selection = ks_area_intersect (area, ks_board_get_area (get_board (self)));
  if (self->state.selection.rows > 0)
    self->state.tool = KS_TOOL_SELECT;
  notify_changes (self);
}

gboolean
ks_toolbox_is_stroking (KsToolbox *self)
{
  return self->stroke.base != NULL;
}

const KsBoard *
ks_toolbox_get_locks (KsToolbox *self)
{
  return ks_toolbox_is_stroking (self) ? self->stroke.locks
                                       : ks_document_get_entry (self->document)->locks;
}

static void
advance (KsToolbox *self, KsSquare square)
{
  KsStroke *stroke = &self->stroke;

  ks_stroke_extend (stroke, square);
  self->state.selection = stroke->selection;
  ks_document_preview (self->document, stroke->board != stroke->base ? stroke->board : NULL);
  notify_changes (self);
}

void
ks_toolbox_begin (KsToolbox *self, KsSquare square, KsStrokeFlags flags)
{
  ks_toolbox_abandon (self);
  ks_stroke_init (&self->stroke, ks_document_get_entry (self->document), &self->state, square,
                  self->previous, flags);
  advance (self, square);
}

void
ks_toolbox_extend (KsToolbox *self, KsSquare square)
{
  if (ks_toolbox_is_stroking (self) && !ks_square_equal (square, self->stroke.last))
    advance (self, square);
}

void
ks_toolbox_end (KsToolbox *self)
{
  g_auto (KsStroke) stroke = self->stroke;
  g_autoptr (KsBoard) board = NULL;

  if (!ks_toolbox_is_stroking (self))
    return;

  self->stroke = (KsStroke){ 0 };
  self->previous = ks_board_has_square (stroke.base, stroke.last) ? stroke.last : KS_NO_SQUARE;
  board = ks_stroke_finish (&stroke);
  ks_document_set_board_and_locks (self->document, board, stroke.locks);

  if (stroke.kind == KS_STROKE_PICK && ks_square_exists (self->previous))
    ks_toolbox_set_tile (self, ks_board_get (board, stroke.last));
  notify_changes (self);
}

void
ks_toolbox_abandon (KsToolbox *self)
{
  if (!ks_toolbox_is_stroking (self))
    return;

  self->state.selection = self->stroke.first_selection;
  ks_stroke_clear (&self->stroke);
  ks_document_preview (self->document, NULL);
  notify_changes (self);
}

KsBoard *
ks_toolbox_predict (KsToolbox *self, KsSquare square, KsStrokeFlags flags)
{
  const KsBoard *board = get_board (self);
  g_auto (KsStroke) stroke = { 0 };

  if (ks_toolbox_is_stroking (self) || !ks_board_has_square (board, square))
    return NULL;

  ks_stroke_init (&stroke, ks_document_get_entry (self->document), &self->state, square,
                  self->previous, flags);
  if (stroke.kind > KS_STROKE_MARKER)
    return NULL;

  if (board->rows * board->columns > 4 * PREDICTED_REACH * PREDICTED_REACH)
    stroke.fill_bounds = ks_area_intersect (
        stroke.fill_bounds, (KsArea){ square.row - PREDICTED_REACH, square.column - PREDICTED_REACH,
                                      2 * PREDICTED_REACH, 2 * PREDICTED_REACH });
  ks_stroke_extend (&stroke, square);

  return ks_board_ref (stroke.board);
}
