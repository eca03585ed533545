/* The squares around a piece, as a button for each leap. The arrows move among them, and Tab
 * leaves.
 */

#pragma once

#include "ui/model/rules/ks-leap-set.h"
#include "ui/widgets/rules/ks-rules-page.h"

#define KS_TYPE_LEAP_GRID (ks_leap_grid_get_type ())
G_DECLARE_FINAL_TYPE (KsLeapGrid, ks_leap_grid, KS, LEAP_GRID, GtkGrid)

/* For one group of moves of the piece that @page is about. A click edits that group. */
GtkWidget *ks_leap_grid_new (KsRulesPage *page, int group);

/* Adds the row that widens the grid, which a click on a leap never does. */
void ks_leap_grid_add_size_choice (KsRulesPage *page, int group);
