/* What the legend of users' rules lists, whether in the window or on paper. */

#pragma once

#include "solver/board/ks-board.h"

/* Some of a rule set's tiles, forms and items, with a bit for each. */
typedef struct
{
  guint32 tiles;
  guint32 forms;
  guint32 items;
} KsRuleParts;

KsRuleParts ks_rules_get_parts (const KsRules *rules);

/* The tiles on @board, the forms that those and the moves can lead to, and the items that any of
 * them tests or changes. */
KsRuleParts ks_board_get_parts (const KsBoard *board);

typedef enum
{
  KS_LEGEND_PIECE,
  KS_LEGEND_TILE,
  KS_LEGEND_ITEM,
} KsLegendKind;

/* Its strings hold users' names, so they are not markup. */
typedef struct
{
  KsLegendKind kind;
  int index; /* of the form, the tile or the item */
  char *title;
  char *text;
} KsLegendEntry;

/* The KsLegendEntry of each of @parts that needs explaining. There is always a piece. */
GArray *ks_list_legend_entries (const KsRules *rules, KsRuleParts parts);

/* "Collect every star, then reach the goal. You start as the rook." */
char *ks_phrase_aim (const KsRules *rules, KsRuleParts parts);

/* What holds for every piece, such as that a jump passes over walls. NULL if nothing does. */
char *ks_phrase_move_notes (const KsRules *rules, KsRuleParts parts);
