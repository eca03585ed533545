#include "ui/export/ks-surface.h"

#include <gio/gio.h>
#include <glib/gi18n-lib.h>

cairo_status_t
ks_surface_append_cb (void *output, const unsigned char *data, unsigned int length)
{
  g_string_append_len (output, (const char *) data, length);

  return CAIRO_STATUS_SUCCESS;
}

cairo_status_t
ks_surface_finish (cairo_surface_t *surface, cairo_t *cr)
{
  cairo_status_t status = cairo_status (cr);

  cairo_destroy (cr);
  cairo_surface_finish (surface);
  if (status == CAIRO_STATUS_SUCCESS)
    status = cairo_surface_status (surface);
  cairo_surface_destroy (surface);

  return status;
}

gboolean
ks_surface_check (cairo_status_t status, GError **error)
{
  if (status != CAIRO_STATUS_SUCCESS)
    g_set_error (error, G_IO_ERROR, G_IO_ERROR_FAILED, _ ("Could not draw the picture: %s"),
                 cairo_status_to_string (status));

  return status == CAIRO_STATUS_SUCCESS;
}
