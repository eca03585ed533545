#include "ui/widgets/board/ks-drawing.h"

const KsTheme *
ks_get_theme (void)
{
  AdwStyleManager *style = adw_style_manager_get_default ();

  return ks_theme_get (adw_style_manager_get_dark (style),
                       adw_style_manager_get_high_contrast (style));
}

void
ks_watch_theme (GtkWidget *widget, GCallback callback)
{
  AdwStyleManager *style = adw_style_manager_get_default ();

  g_signal_connect_object (style, "notify::dark", callback, widget, G_CONNECT_SWAPPED);
  g_signal_connect_object (style, "notify::high-contrast", callback, widget, G_CONNECT_SWAPPED);
}

cairo_t *
ks_cairo_new_for_viewport (const KsViewport *viewport)
{
  cairo_surface_t *surface =
      cairo_image_surface_create (CAIRO_FORMAT_ARGB32, (int) (viewport->width * viewport->scale),
                                  (int) (viewport->height * viewport->scale));
  cairo_t *cr;

  cairo_surface_set_device_scale (surface, viewport->scale, viewport->scale);
  cr = cairo_create (surface);
  cairo_surface_destroy (surface);

  return cr;
}

GdkTexture *
ks_cairo_end_texture (cairo_t *cr)
{
  cairo_surface_t *surface = cairo_surface_reference (cairo_get_target (cr));
  int height = cairo_image_surface_get_height (surface);
  gsize stride = cairo_image_surface_get_stride (surface);
  g_autoptr (GBytes) pixels = NULL;

  cairo_destroy (cr);
  cairo_surface_flush (surface);
  pixels = g_bytes_new_with_free_func (cairo_image_surface_get_data (surface), stride * height,
                                       (GDestroyNotify) cairo_surface_destroy, surface);

  return gdk_memory_texture_new (cairo_image_surface_get_width (surface), height,
                                 GDK_MEMORY_DEFAULT, pixels, stride);
}
