/* The keys that steer a cursor on a board. */

#pragma once

#include "solver/ks-square.h"

#include <gtk/gtk.h>

/* The direction that an arrow key points in, or { 0, 0 } for any other key. */
KsOffset ks_key_get_direction (guint keyval);

/* Whether it is Enter or Space. */
gboolean ks_key_confirms (guint keyval);
