/* Make Solvable. It opens a way by each of its means, and then tries all smaller changes than the
 * best of those. Of equally small changes it keeps the first, which does least to the design. */

#include "solver/generate/improve/ks-improve-context.h"

/* Of the budget, counted from the outset. */
#define PERCENT_FOR_EACH_MEANS 8
#define PERCENT_FOR_BETTER_WAYS 50
#define PERCENT_FOR_FEWEST 75
#define PERCENT_FOR_CHANCE 95

#define MAX_RANDOM_PAINTS 6

typedef struct
{
  KsTile *tiles; /* or NULL */
  int n_changes;
} Best;

/* Takes a solvable board, and leaves the original one. */
static void
offer (KsImproveContext *self, Best *best)
{
  const KsScratchBoard *scratch = self->scratch;
  int n_changes = 0;

  ks_improve_revert_needless (self);
  for (int cell = 0; cell < scratch->n_cells; cell++)
    n_changes += scratch->tiles[cell] != self->original[cell];

  if (n_changes < best->n_changes)
    {
      g_free (best->tiles);
      *best = (Best){ g_memdup2 (scratch->tiles, scratch->n_cells), n_changes };
    }
  ks_improve_restore_original (self);
}

static gboolean
is_worth_trying (KsImproveContext *self, KsMeans means, const Best *best)
{
  if (means == KS_MEANS_DROP_STARS && !ks_rules_have (self->scratch->rules, KS_WORD_STAR))
    return FALSE;

  return best->tiles == NULL ||
         (best->n_changes > 1 && ks_improve_may_go_on (self, PERCENT_FOR_BETTER_WAYS));
}

/* For what opening a way never does, such as adding a portal, where trying all takes too long. */
static gboolean
paint_at_random (KsImproveContext *self)
{
  while (ks_improve_may_go_on (self, PERCENT_FOR_CHANCE))
    {
      ks_repaint_begin (&self->repaint);
      for (int left = ks_random_below (&self->rng, MAX_RANDOM_PAINTS); left >= 0; left--)
        {
          int cell = ks_repaint_pick_cell (&self->repaint);

          ks_repaint_paint (&self->repaint, cell,
                            self->palette[ks_random_below (&self->rng, self->n_palette)]);
        }

      self->scratch->work += KS_WORK_OF_A_TRY;
      if (ks_scratch_solver_find_routes (self->solver) > 0)
        return TRUE;
      ks_repaint_undo (&self->repaint);
    }

  return FALSE;
}

gboolean
ks_improve_make_solvable (KsImproveContext *self)
{
  Best best = { NULL, G_MAXINT };

  for (KsMeans means = 0; means < KS_N_MEANS; means++)
    if (is_worth_trying (self, means, &best) &&
        ks_improve_open_way (self, means, ((int) means + 1) * PERCENT_FOR_EACH_MEANS))
      offer (self, &best);

  /* Under simple rules, opening a way has left nothing untried that chance could find. */
  if (ks_improve_find_fewest (self, best.n_changes, PERCENT_FOR_FEWEST) ||
      (best.tiles == NULL && !self->scratch->rules->is_simple && paint_at_random (self)))
    offer (self, &best);

  if (best.tiles == NULL)
    return FALSE;

  memcpy (self->scratch->tiles, best.tiles, self->scratch->n_cells);
  g_free (best.tiles);
  return TRUE;
}
