/* Drawing into bytes. */

#pragma once

#include <cairo.h>
#include <glib.h>

/* A cairo_write_func_t that appends to the GString @output. */
cairo_status_t ks_surface_append_cb (void *output, const unsigned char *data, unsigned int length);

/* Ends a drawing, destroys both, and says how all of it went. */
cairo_status_t ks_surface_finish (cairo_surface_t *surface, cairo_t *cr);

/* Turns a @status other than success into an error. */
gboolean ks_surface_check (cairo_status_t status, GError **error);
