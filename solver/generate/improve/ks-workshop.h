/* What the searches behind ks_improve() share. Each changes the trial's tiles, and returns whether
 * it kept its promise. */

#pragma once

#include "solver/search/ks-trial.h"

typedef struct
{
  KsTrial *trial;
  KsTile *original; /* the trial's tiles at the outset */
  GRand *rand;
  KsTile palette[KS_MAX_TILES]; /* the tiles to paint with: plain, special and maybe an obstacle */
  int n_palette;
  gint64 budget; /* of the trial's work */
  int *permille;
} KsWorkshop;

/* Reports progress. FALSE once cancelled, or when @percent of the budget is spent. */
static inline gboolean
ks_workshop_may_go_on (KsWorkshop *self, int percent)
{
  if (self->permille != NULL)
    g_atomic_int_set (self->permille, (int) MIN (self->trial->work * 1000 / self->budget, 999));

  return self->trial->work * 100 < self->budget * percent &&
         !g_cancellable_is_cancelled (self->trial->cancellable);
}

/* Opens a way to the goal of an unsolvable board. */
gboolean ks_workshop_carve (KsWorkshop *self);

/* Takes back every change that the board stays solvable without. */
void ks_workshop_revert_needless (KsWorkshop *self);

/* These take a solvable board whose routes have just been counted. */
gboolean ks_workshop_make_unique (KsWorkshop *self);
gboolean ks_workshop_make_harder (KsWorkshop *self);
gboolean ks_workshop_tidy (KsWorkshop *self);
