/* The items that a piece holds, as pictures that fit in a line of small text. */

#pragma once

#include "solver/board/ks-board.h"

#include <gtk/gtk.h>

#define KS_TYPE_HELD_ITEMS (ks_held_items_get_type ())
G_DECLARE_FINAL_TYPE (KsHeldItems, ks_held_items, KS, HELD_ITEMS, GtkBox)

/* Returns how many kinds of item @position holds. With none, @rules may be NULL. */
int ks_held_items_show (KsHeldItems *self, const KsRules *rules, KsPosition position);
