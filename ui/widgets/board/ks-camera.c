#include "ui/widgets/board/ks-camera.h"

#define SMALLEST_PLAYABLE_SQUARE 14.0
#define CLOSE_UP_SQUARE 40.0

struct _KsCamera
{
  GObject parent_instance;

  KsBoard *board;
  KsViewport viewport;
  KsPoint pan_remainder; /* less than a pixel; added to the next pan */
  gboolean is_fitted;
  KsSquare close_up; /* what to show in place of a fit too small to play on, if anything */
};

G_DEFINE_FINAL_TYPE (KsCamera, ks_camera, G_TYPE_OBJECT)

static guint moved_signal;

static void
fit (KsCamera *self)
{
  KsViewport *viewport = &self->viewport;
  KsPoint shift;

  ks_viewport_fit (viewport, self->board, TRUE);
  if (!ks_square_exists (self->close_up) || viewport->square >= SMALLEST_PLAYABLE_SQUARE)
    return;

  viewport->square = CLOSE_UP_SQUARE;
  shift = ks_viewport_find_centering_pan (viewport, self->board, self->close_up.row + 0.5,
                                          self->close_up.column + 0.5);
  ks_viewport_pan (viewport, self->board, shift.x, shift.y);
  ks_viewport_reveal (viewport, self->board, self->close_up);
  self->is_fitted = FALSE;
}

static void
pan (KsCamera *self, double dx, double dy)
{
  KsPoint wanted = { self->pan_remainder.x + dx, self->pan_remainder.y + dy };
  KsPoint whole = { ks_viewport_snap (&self->viewport, wanted.x),
                    ks_viewport_snap (&self->viewport, wanted.y) };

  self->pan_remainder = (KsPoint){ wanted.x - whole.x, wanted.y - whole.y };
  ks_viewport_pan (&self->viewport, self->board, whole.x, whole.y);
}

static void
emit_moved (KsCamera *self, gboolean is_fitted)
{
  self->is_fitted = is_fitted;
  g_signal_emit (self, moved_signal, 0);
}

static void
ks_camera_finalize (GObject *object)
{
  ks_board_set (&KS_CAMERA (object)->board, NULL);

  G_OBJECT_CLASS (ks_camera_parent_class)->finalize (object);
}

static void
ks_camera_class_init (KsCameraClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = ks_camera_finalize;

  moved_signal = g_signal_new ("moved", KS_TYPE_CAMERA, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                               G_TYPE_NONE, 0);
}

static void
ks_camera_init (KsCamera *self)
{
  self->close_up = KS_NO_SQUARE;
  self->is_fitted = TRUE;
}

void
ks_camera_set_board (KsCamera *self, const KsBoard *board)
{
  gboolean is_new_shape = self->board == NULL || !ks_board_same_shape (self->board, board);

  ks_board_set (&self->board, board);
  if (is_new_shape)
    ks_camera_fit (self);
}

void
ks_camera_resize (KsCamera *self, int width, int height, int scale)
{
  double dx = (width - self->viewport.width) / 2;
  double dy = (height - self->viewport.height) / 2;

  self->viewport.width = width;
  self->viewport.height = height;
  self->viewport.scale = scale;

  if (ks_camera_is_ready (self) && self->is_fitted)
    fit (self);
  else if (ks_camera_is_ready (self) && (dx != 0 || dy != 0))
    pan (self, dx, dy);
}

gboolean
ks_camera_is_ready (KsCamera *self)
{
  return self->board != NULL && self->viewport.width > 0 && self->viewport.height > 0;
}

const KsViewport *
ks_camera_get_viewport (KsCamera *self)
{
  return &self->viewport;
}

void
ks_camera_fit_for_play (KsCamera *self, KsSquare square)
{
  self->close_up = square;
  self->is_fitted = TRUE;
  if (ks_camera_is_ready (self))
    fit (self);
  emit_moved (self, self->is_fitted);
}

void
ks_camera_fit (KsCamera *self)
{
  ks_camera_fit_for_play (self, KS_NO_SQUARE);
}

void
ks_camera_zoom (KsCamera *self, double factor, double x, double y)
{
  if (!ks_camera_is_ready (self))
    return;

  ks_viewport_zoom (&self->viewport, self->board, factor, x, y);
  emit_moved (self, FALSE);
}

void
ks_camera_zoom_center (KsCamera *self, double factor)
{
  ks_camera_zoom (self, factor, self->viewport.width / 2, self->viewport.height / 2);
}

void
ks_camera_pan (KsCamera *self, double dx, double dy)
{
  if (!ks_camera_is_ready (self))
    return;

  pan (self, dx, dy);
  emit_moved (self, FALSE);
}

/* A pan by nothing leaves a fitted board fitted. */
static void
pan_unless_still (KsCamera *self, KsPoint shift)
{
  if (shift.x != 0 || shift.y != 0)
    ks_camera_pan (self, shift.x, shift.y);
}

void
ks_camera_scroll (KsCamera *self, double dx, double dy)
{
  if (ks_camera_is_ready (self))
    pan_unless_still (self, ks_viewport_limit_scroll (&self->viewport, self->board, dx, dy));
}

void
ks_camera_follow_drag (KsCamera *self, double dx, double dy)
{
  if (ks_camera_is_ready (self))
    pan_unless_still (self, ks_viewport_limit_drag (&self->viewport, self->board, dx, dy));
}

void
ks_camera_reveal (KsCamera *self, KsSquare square)
{
  if (self->is_fitted && ks_square_exists (self->close_up))
    self->close_up = square;
  if (!ks_camera_is_ready (self) || self->is_fitted)
    return;

  ks_viewport_reveal (&self->viewport, self->board, square);
  emit_moved (self, FALSE);
}
