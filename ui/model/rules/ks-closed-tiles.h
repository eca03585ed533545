/* Tiles that can never be entered, as far as that is plain without a search. */

#pragma once

#include "solver/board/ks-board.h"

/* A sentence if the words of @tile contradict each other, or else NULL. */
char *ks_explain_contradiction (const KsRules *rules, KsTile tile);

/* Why a tile stays closed on @board wherever its squares lie, or NULL if none does. The goal comes
 * first, and then the stars. */
char *ks_explain_closed_tile (const KsBoard *board);
