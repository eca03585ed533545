#include "ui/model/document/ks-stroke.h"

#include "solver/board/ks-locks.h"
#include "solver/board/ks-transform.h"

static gboolean
is_on_marker (const KsBoard *board, KsSquare square)
{
  return ks_board_has_square (board, square) && ks_tile_is_marker (ks_board_get (board, square));
}

static KsStrokeKind
choose_kind (const KsStroke *self, KsTool tool, KsStrokeFlags flags)
{
  static const KsStrokeKind kinds[] = {
    [KS_TOOL_BRUSH] = KS_STROKE_FREEHAND,
    [KS_TOOL_LINE] = KS_STROKE_LINE,
    [KS_TOOL_RECTANGLE] = KS_STROKE_RECTANGLE,
    [KS_TOOL_FILL] = KS_STROKE_FILL,
  };

  if (tool == KS_TOOL_LOCK)
    return KS_STROKE_LOCK;
  if (tool >= KS_TOOL_PICK && flags & KS_STROKE_ERASES)
    return KS_STROKE_FREEHAND;
  if (tool == KS_TOOL_SELECT && !ks_area_contains (self->selection, self->first))
    return KS_STROKE_SELECT;
  if (tool == KS_TOOL_SELECT)
    return flags & KS_STROKE_COPIES ? KS_STROKE_COPY_SELECTION : KS_STROKE_MOVE_SELECTION;
  if (tool == KS_TOOL_PICK || flags & KS_STROKE_COPIES)
    return KS_STROKE_PICK;
  if (ks_tile_is_marker (self->brush.tile) ||
      (tool == KS_TOOL_BRUSH && is_on_marker (self->base, self->first) &&
       !(flags & (KS_STROKE_ERASES | KS_STROKE_JOINS))))
    return KS_STROKE_MARKER;

  return kinds[tool];
}

void
ks_stroke_init (KsStroke *self, const KsEntry *entry, const KsToolState *state, KsSquare square,
                KsSquare previous, KsStrokeFlags flags)
{
  const KsBoard *board = entry->board;

  *self = (KsStroke){ .base = ks_board_ref (board),
                      .board = ks_board_ref (board),
                      .brush = state->brush,
                      .fill_bounds = ks_board_get_area (board),
                      .first_selection = state->selection,
                      .selection = state->selection,
                      .first = square,
                      .last = square,
                      .is_click = !(flags & KS_STROKE_KEEPS_MARKERS) };

  if (flags & KS_STROKE_ERASES)
    self->brush.tile = KS_TILE_PLAIN;
  self->kind = choose_kind (self, state->tool, flags);
  self->carried = is_on_marker (board, square) ? ks_board_get (board, square) : self->brush.tile;

  ks_board_set (&self->base_locks, entry->locks);
  ks_board_set (&self->locks, entry->locks);
  if (self->kind == KS_STROKE_LOCK)
    self->brush.tile = flags & KS_STROKE_ERASES || ks_locks_contain (entry->locks, square)
                           ? KS_TILE_UNLOCKED
                           : KS_TILE_LOCKED;

  if (flags & KS_STROKE_JOINS && ks_square_exists (previous) &&
      (self->kind <= KS_STROKE_LINE || self->kind == KS_STROKE_LOCK))
    self->first = self->last = previous;
}

static void
take_locks (KsStroke *self, KsBoard *locks)
{
  ks_board_set (&self->locks, NULL);
  self->locks = locks;
}

static void
lock_to (KsStroke *self, KsSquare square)
{
  g_autoptr (KsBoard) locks = ks_locks_ref_or_new (self->locks, self->base);

  take_locks (self, ks_paint_line (locks, self->brush, self->last, square));
}

static KsBoard *
drag_selection (KsStroke *self, KsSquare square)
{
  KsArea from = self->first_selection;
  KsOffset wanted = ks_offset_between (self->first, square);
  KsOffset offset = {
    CLAMP (wanted.rows, -from.row, self->base->rows - from.row - from.rows),
    CLAMP (wanted.columns, -from.column, self->base->columns - from.column - from.columns),
  };
  KsSquare corner = ks_square_add ((KsSquare){ from.row, from.column }, offset);
  g_autoptr (KsBoard) clip = NULL;

  self->selection = (KsArea){ corner.row, corner.column, from.rows, from.columns };
  if (self->kind == KS_STROKE_MOVE_SELECTION && self->base_locks != NULL)
    take_locks (self, ks_board_move_area (self->base_locks, from, offset));
  if (self->kind == KS_STROKE_MOVE_SELECTION)
    return ks_board_move_area (self->base, from, offset);

  clip = ks_board_crop (self->base, from);
  return ks_paint_stamp (self->base, clip, corner);
}

/* NULL if the board stays as it is. */
static KsBoard *
paint_to (KsStroke *self, KsSquare square)
{
  gboolean is_on_board = ks_board_has_square (self->base, square);

  switch (self->kind)
    {
    case KS_STROKE_FREEHAND:
      return ks_paint_line (self->board, self->brush, self->last, square);
    case KS_STROKE_LINE:
      return ks_paint_line (self->base, self->brush, self->first, square);
    case KS_STROKE_RECTANGLE:
      return ks_paint_area (self->base, self->brush, ks_area_spanning (self->first, square));
    case KS_STROKE_FILL:
      return is_on_board && self->board == self->base
                 ? ks_paint_flood (self->base, self->brush, square, self->fill_bounds)
                 : NULL;
    case KS_STROKE_MARKER:
      return is_on_board ? ks_board_paint (self->base, square, self->carried) : NULL;
    case KS_STROKE_PICK:
      return NULL;
    case KS_STROKE_LOCK:
      lock_to (self, square);
      return NULL;
    case KS_STROKE_SELECT:
      self->selection = ks_area_intersect (ks_area_spanning (self->first, square),
                                           ks_board_get_area (self->base));
      return NULL;
    default:
      return drag_selection (self, square);
    }
}

void
ks_stroke_extend (KsStroke *self, KsSquare square)
{
  g_autoptr (KsBoard) board = paint_to (self, square);

  self->is_click &= ks_square_equal (square, self->first);
  self->last = square;
  if (board != NULL)
    ks_board_set (&self->board, board);
}

KsBoard *
ks_stroke_finish (const KsStroke *self)
{
  /* Only a click on that very square paints over the start or the goal. */
  if (self->is_click && self->kind <= KS_STROKE_MARKER && self->kind != KS_STROKE_FILL &&
      is_on_marker (self->base, self->first))
    return ks_board_paint (self->base, self->first, self->brush.tile);

  return ks_board_ref (self->board);
}

void
ks_stroke_clear (KsStroke *self)
{
  ks_board_set (&self->base, NULL);
  ks_board_set (&self->board, NULL);
  ks_board_set (&self->base_locks, NULL);
  ks_board_set (&self->locks, NULL);
}
