/* What the player shows beside the board, and when: the rules or the list of moves. */

#pragma once

#include "ui/widgets/compat/ks-drawer.h"
#include "ui/widgets/player/ks-rules-card.h"

/* The widgets are those of the player's template. */
typedef struct
{
  KsDrawer *drawer;
  GtkStack *pages;
  KsRulesCard *card;

  gboolean shows_rules;
  gboolean offers_moves;
  gboolean is_folded; /* as of the last ks_player_panel_refold() */
} KsPlayerPanel;

/* Call it when the drawer has opened or closed, or shows its other page. */
void ks_player_panel_update (KsPlayerPanel *self);

/* Call it when the drawer has folded or unfolded. */
void ks_player_panel_refold (KsPlayerPanel *self);

/* Fills the card, and shows it if this is the user's first game of the board's rules, or the
 * first with one of its special tiles. */
void ks_player_panel_set_board (KsPlayerPanel *self, const KsBoard *board);
void ks_player_panel_show_rules (KsPlayerPanel *self, gboolean shows_rules);

/* Turns to the list of moves, and opens it if there is room beside the board. Withdrawing closes
 * only what an offer opened. */
void ks_player_panel_offer_moves (KsPlayerPanel *self);
void ks_player_panel_withdraw_moves (KsPlayerPanel *self);
