#include "ui/draw/route/ks-route-mask.h"

/* A reduced mask also covers the squares beside the route, whose tiles must show through. */
#define TINT_OPACITY 0.9
#define REDUCED_TINT_OPACITY 0.65

struct KsRouteMask
{
  KsRoute *route;
  KsMask *mask; /* 1 + the form; NULL for a short route */
};

KsRouteMask *
ks_route_mask_new (const KsBoard *board, const KsRoute *route)
{
  KsRouteMask *self = g_atomic_rc_box_new0 (KsRouteMask);
  KsStep step = ks_route_get_step (route, 0);

  self->route = ks_route_ref (route);
  if (ks_route_get_moves (route) <= KS_SHORT_ROUTE_MOVES)
    return self;

  self->mask = ks_mask_new (board->rows, board->columns);
  do
    ks_mask_raise (self->mask, step.position.square, (guint8) (1 + step.position.form));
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

const KsRoute *
ks_route_mask_get_route (const KsRouteMask *self)
{
  return self->route;
}

void
ks_route_mask_draw (const KsRouteMask *self, cairo_t *cr, const KsViewport *viewport,
                    KsRaster *raster, const KsTheme *theme, double opacity)
{
  KsColor palette[1 + KS_MAX_FORMS] = { 0 };
  double tint = ks_level_for_viewport (viewport) == 0 ? TINT_OPACITY : REDUCED_TINT_OPACITY;

  if (self->mask == NULL)
    return;

  for (int form = 0; form < KS_MAX_FORMS; form++)
    palette[1 + form] = ks_color_fade (ks_theme_get_form_color (theme, form), tint * opacity);

  ks_mask_draw (self->mask, cr, viewport, raster, palette, G_N_ELEMENTS (palette));
}
