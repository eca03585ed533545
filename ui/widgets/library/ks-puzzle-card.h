/* One puzzle to choose: its picture, title and par, with the player's best or with its grade. */

#pragma once

#include "ui/model/library/ks-library-pack.h"

#include <gtk/gtk.h>

#define KS_TYPE_PUZZLE_CARD (ks_puzzle_card_get_type ())
G_DECLARE_FINAL_TYPE (KsPuzzleCard, ks_puzzle_card, KS, PUZZLE_CARD, GtkBox)

void ks_puzzle_card_show (KsPuzzleCard *self, const KsLibraryPack *library_pack, guint position,
                          KsProgress *progress);

/* For a designer: the picture has the route. */
GtkWidget *ks_puzzle_card_new_graded (const KsEntry *entry, KsDifficulty grade);

guint ks_puzzle_card_get_position (KsPuzzleCard *self);
