/* What no board of a size can exceed under a rule set, found without a search. It follows the forms
 * and each item apart from the rest, so it never rules out what is possible. */

#pragma once

#include "solver/rules/ks-rules.h"

typedef struct
{
  gboolean can_move;
  gboolean can_win;  /* The goal's conditions can be met. */
  gboolean can_fill; /* There is a tile for every square, within the limits on stars and portals. */
  int least_moves;
  int most_moves;
  guint32 may_matter; /* a bit for each special tile whose words could change an optimum */
} KsBounds;

/* The size must be within the limits without stars. */
KsBounds ks_bounds_find (const KsRules *rules, int rows, int columns);

/* If every tile is a star or a portal: a bit for each portal that a board is to have a pair of,
 * with the ground on the other squares. FALSE if there is no such board. */
gboolean ks_bounds_choose_portals (const KsRules *rules, int rows, int columns, guint32 *portals);
