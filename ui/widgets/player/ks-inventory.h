/* The items that the piece holds and the stars that are left, each as a picture and a count. It
 * hides itself on a board that has neither. */

#pragma once

#include "solver/board/ks-board.h"

#include <gtk/gtk.h>

#define KS_TYPE_INVENTORY (ks_inventory_get_type ())
G_DECLARE_FINAL_TYPE (KsInventory, ks_inventory, KS, INVENTORY, GtkBox)

void ks_inventory_show (KsInventory *self, const KsBoard *board, KsPosition position);
