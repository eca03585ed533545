/* What a key means on a board, on any keyboard layout. */

#pragma once

#include "solver/board/ks-square.h"

#include <gtk/gtk.h>

/* The direction that an arrow key points in, or { 0, 0 } for any other key. */
KsOffset ks_key_get_direction (guint keyval, GdkModifierType modifiers);

/* The digit of a key in the digit row, whatever it types, or of one on the keypad. Otherwise -1. */
int ks_key_get_digit (guint keyval, guint keycode);

/* Whether it is Enter or Space. */
gboolean ks_key_confirms (guint keyval);
