/* How good a design is: the cost that the annealer lowers. */

#pragma once

#include "solver/generate/design/ks-design.h"
#include "solver/generate/ks-find.h"

typedef struct
{
  const KsGenerateRequest *request;
  int moves;   /* the goal goes as near to this as it can; 0 for as far as it can */
  int score;   /* of difficulty, if one is asked for */
  int n_stars; /* if the rules have any */
  gboolean minds_looks;

  /* A kind of tile that does not matter is then better on the board than off it. A key alone never
   * matters, so it has to wait there for its door. */
  gboolean is_hopeful;
} KsAim;

typedef struct
{
  int goal; /* or KS_NO_CELL */
  KsTraits traits;
  guint32 lacking;  /* a bit for each tile that is wanted and does not matter */
  guint32 idle;     /* those of them that are on the board, though they need not be */
  gint64 shortfall; /* from the request, apart from those */
  gint64 cost;
} KsRating;

/* Chooses the goal, if that follows. It stops as soon as the cost is sure to be above @limit, and
 * then only the cost, KS_COST_UNACCEPTABLE, means anything. */
KsRating ks_design_rate (KsDesign *self, const KsAim *aim, gint64 limit);

/* The difficulty's score of the board that has just been rated in full, and has a route. */
int ks_design_score (KsDesign *self, int goal);

/* Whether the board may be handed out. */
static inline gboolean
ks_rating_is_valid (const KsRating *self)
{
  return self->shortfall == 0 && self->idle == 0;
}
