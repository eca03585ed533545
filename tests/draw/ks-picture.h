/* Draws scenes into images, and reads their pixels. */

#pragma once

#include "solver/search/ks-solve.h"
#include "ui/draw/board/ks-raster.h"
#include "ui/draw/ks-painter.h"

typedef cairo_surface_t Picture;
G_DEFINE_AUTOPTR_CLEANUP_FUNC (Picture, cairo_surface_destroy)

static inline KsScene
scene_of (const KsBoard *board, const KsRoute *route)
{
  return (KsScene){ .board = board, .route = route, .theme = ks_theme_get (FALSE, FALSE) };
}

static inline KsViewport
fit (const KsBoard *board)
{
  KsViewport viewport = { .width = 480, .height = 400, .scale = 1 };

  ks_viewport_fit (&viewport, board, TRUE);
  return viewport;
}

static inline KsRoute *
solve (const KsBoard *board)
{
  return ks_solve_route (board, ks_board_get_start_position (board), NULL);
}

static inline void
draw (KsPainter *painter, cairo_surface_t *surface, KsScene scene, KsViewport viewport)
{
  cairo_t *cr = cairo_create (surface);

  ks_painter_draw (painter, cr, &scene, &viewport);
  g_assert_cmpint (cairo_status (cr), ==, CAIRO_STATUS_SUCCESS);
  cairo_destroy (cr);
  cairo_surface_flush (surface);
}

static inline Picture *
render_with (KsPainter *painter, KsScene scene, KsViewport viewport)
{
  Picture *picture =
      cairo_image_surface_create (CAIRO_FORMAT_ARGB32, (int) (viewport.width * viewport.scale),
                                  (int) (viewport.height * viewport.scale));

  cairo_surface_set_device_scale (picture, viewport.scale, viewport.scale);
  draw (painter, picture, scene, viewport);
  return picture;
}

static inline Picture *
render (KsScene scene, KsViewport viewport)
{
  g_autoptr (KsPainter) painter = ks_painter_new ();

  return render_with (painter, scene, viewport);
}

static inline guint32
probe (Picture *picture, KsPoint pixel)
{
  const guint32 *pixels = (const guint32 *) cairo_image_surface_get_data (picture);

  return pixels[(int) pixel.y * cairo_image_surface_get_width (picture) + (int) pixel.x];
}

static inline gboolean
are_equal (Picture *a, Picture *b)
{
  return memcmp (cairo_image_surface_get_data (a), cairo_image_surface_get_data (b),
                 (gsize) cairo_image_surface_get_stride (a) * cairo_image_surface_get_height (a)) ==
         0;
}

static inline gboolean
has_color_near (Picture *picture, KsPoint center, int reach, KsColor color)
{
  for (int y = -reach; y <= reach; y++)
    for (int x = -reach; x <= reach; x++)
      if (probe (picture, (KsPoint){ center.x + x, center.y + y }) == ks_color_to_pixel (color))
        return TRUE;

  return FALSE;
}
