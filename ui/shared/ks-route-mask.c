#include "ui/shared/ks-route-mask.h"

static void
add_step (KsMask *mask, const KsStep *step)
{
  KsSquare landing = ks_step_get_landing (step);

  for (KsSquare square = step->before.square; !ks_square_equal (square, landing);)
    {
      square = ks_square_add (square, step->leap);
      if (!ks_square_equal (square, step->position.square))
        ks_mask_raise (mask, square, (guint8) (1 + step->before.form));
    }
  ks_mask_raise (mask, step->position.square, (guint8) (1 + step->position.form));
}

KsRouteMask *
ks_route_mask_new (const KsBoard *board, const KsRoute *route)
{
  KsRouteMask *self = g_atomic_rc_box_new0 (KsRouteMask);
  KsStep step = ks_route_get_step (route, 0);

  self->route = ks_route_ref (route);
  if (ks_route_get_length (route) <= KS_SHORT_ROUTE_MOVES)
    return self;

  self->mask = ks_mask_new (board->rows, board->columns);
  do
    add_step (self->mask, &step);
  while (ks_route_next (route, &step));

  return self;
}

KsRouteMask *
ks_route_mask_ref (const KsRouteMask *self)
{
  return g_atomic_rc_box_acquire ((KsRouteMask *) self);
}

static void
clear_route_mask (KsRouteMask *self)
{
  ks_route_unref (self->route);
  g_clear_pointer (&self->mask, ks_mask_free);
}

void
ks_route_mask_unref (KsRouteMask *self)
{
  g_atomic_rc_box_release_full (self, (GDestroyNotify) clear_route_mask);
}
