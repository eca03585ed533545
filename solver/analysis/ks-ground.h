/* How much a piece has to think on a square, judged by the squares within two of its leaps. */

#pragma once

#include "solver/search/ks-move-table.h"

typedef enum
{
  KS_GROUND_OPEN,
  KS_GROUND_ROUGH, /* It would be open but for squares that only cost more. */
  KS_GROUND_TIGHT, /* on ice, at a corner, or with under half of the leaps leading to its like */
  KS_N_GROUNDS,
} KsGround;

/* By tile, a number that those share which count as alike. */
typedef struct
{
  guint8 kinds[KS_TILE_PADDING + 1];
} KsLikeness;

typedef struct
{
  const KsMoveTable *table;
  guint64 leaps[KS_MAX_FORMS]; /* a bit for each move that is the first with its leap */
  KsLikeness with_costs;
  KsLikeness without_costs;
} KsGroundSurvey;

/* Borrows @table. */
void ks_ground_survey_init (KsGroundSurvey *self, const KsMoveTable *table);

KsGround ks_ground_survey_classify (const KsGroundSurvey *self, int cell, int form);
