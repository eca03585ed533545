/* Asks for a puzzle and a size. Emits "edited" at each keystroke, before the number is read. */

#pragma once

#include "solver/board/ks-pack.h"

#include <adwaita.h>

#define KS_TYPE_BOARD_FORM (ks_board_form_get_type ())
G_DECLARE_FINAL_TYPE (KsBoardForm, ks_board_form, KS, BOARD_FORM, AdwBin)

/* Starts with the puzzle and the size of @board. A user's rules join the shipped ones on offer. */
void ks_board_form_fill (KsBoardForm *self, const KsBoard *board);
void ks_board_form_set (KsBoardForm *self, const KsRules *rules, int rows, int columns);
void ks_board_form_hide_puzzle (KsBoardForm *self);

const KsRules *ks_board_form_get_rules (KsBoardForm *self);
int ks_board_form_get_rows (KsBoardForm *self);
int ks_board_form_get_columns (KsBoardForm *self);

/* A pack of one plain board, with the start and the goal in opposite corners. */
KsPack *ks_board_form_make_pack (KsBoardForm *self);
