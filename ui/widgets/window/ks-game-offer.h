/* The notice that offers to review a game: one that was pasted, or one that the document has with
 * the board that it shows. */

#pragma once

#include "ui/model/ks-shown.h"
#include "ui/model/play/ks-record.h"

#include <gtk/gtk.h>

#define KS_TYPE_GAME_OFFER (ks_game_offer_get_type ())
G_DECLARE_FINAL_TYPE (KsGameOffer, ks_game_offer, KS, GAME_OFFER, GObject)

/* Adds its command to @window, which owns it. */
KsGameOffer *ks_game_offer_new (GtkApplicationWindow *window, KsShown *shown);

/* Takes @record. NULL withdraws the offer of an earlier paste. */
void ks_game_offer_take_pasted (KsGameOffer *self, KsRecord *record);
