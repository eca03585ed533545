/* What is on each page of the rules editor. Each function fills an empty page. */

#pragma once

#include "ui/widgets/rules/ks-rules-page.h"

/* ks-overview-page.c */
void ks_fill_overview_page (KsRulesPage *page);
void ks_fill_rule_sets_page (KsRulesPage *page);

/* ks-gallery-pages.c */
void ks_fill_new_piece_page (KsRulesPage *page);
void ks_fill_other_piece_page (KsRulesPage *page);
void ks_fill_new_tile_page (KsRulesPage *page);

/* ks-piece-page.c */
void ks_fill_piece_page (KsRulesPage *page);

/* ks-tile-page.c */
void ks_fill_tile_page (KsRulesPage *page);
void ks_fill_new_word_page (KsRulesPage *page);

/* ks-item-page.c */
void ks_fill_item_page (KsRulesPage *page);
