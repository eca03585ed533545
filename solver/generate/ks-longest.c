/* The search for long routes: annealing on the distance of the farthest square. */

#include "solver/generate/ks-search.h"

#define WORTH_GOAL 32
#define WORTH_DEPTH 32
#define WORTH_REACHED 8
#define HOT 100
#define COLD 30

#define SQUARES_PER_ROUND 16384 /* surveyed between two looks at the clock */
#define WHOLE 1024              /* of progress */

typedef struct
{
  KsTerrain *terrain;
  const KsGenerateRequest *request;
  gint64 worth;
  int moves; /* to the goal, as of the latest survey */
  int goal;
} Climber;

/* The optimum alone is too rough a guide, as most changes leave it alone or ruin it. So depth that
 * no goal can use yet and the number of positions reached count as well. */
static gint64
appraise (Climber *self)
{
  KsTerrain *terrain = self->terrain;
  const KsTrial *trial = terrain->trial;
  KsMark flaws = self->request->unique ? KS_MARK_MANY : 0;
  int depth = 0;

  ks_terrain_survey (terrain);
  self->moves = 0;
  for (int i = trial->n_order - 1; i > 0 && self->moves == 0; i--)
    {
      int position = trial->order[i];
      KsMark mark = ks_terrain_mark_as_goal (terrain, position);

      if (depth == 0 && position >= 0 && !(terrain->marks[position] & flaws))
        depth = ks_mark_get_moves (terrain->marks[position]);
      if (mark != 0 && !(mark & (flaws | KS_MARK_BYPASS)))
        {
          self->moves = ks_mark_get_moves (mark);
          self->goal = ks_trial_cell_of (trial, position);
        }
    }

  return (gint64) self->moves * WORTH_GOAL + (gint64) depth * WORTH_DEPTH +
         (gint64) trial->n_order * WORTH_REACHED;
}

/* Returns whether it kept the change. */
static gboolean
step (Climber *self, gint64 progress)
{
  gint64 temperature = HOT - (HOT - COLD) * progress / WHOLE;
  gint64 worth;

  ks_terrain_mutate (self->terrain);
  worth = appraise (self);
  if (worth < self->worth - ks_dice_tolerance (&self->terrain->dice, temperature))
    {
      ks_terrain_undo (self->terrain);
      return FALSE;
    }

  self->worth = worth;
  return TRUE;
}

static void
offer (const Climber *self, KsFind *best)
{
  KsTraits traits = ks_traits_measure (self->terrain->trial, self->goal);

  if (ks_traits_get_shortfall (traits, self->request) > 0)
    return;

  g_clear_pointer (&best->board, ks_board_unref);
  *best = (KsFind){ ks_terrain_to_board (self->terrain, self->goal), traits };
}

void
ks_search_longest (KsTerrain *terrain, const KsGenerateRequest *request, gint64 deadline,
                   KsFind *best)
{
  Climber self = { terrain, request, .worth = 0 };
  int n_steps = 1 + SQUARES_PER_ROUND / terrain->trial->n_cells;
  gint64 begin = g_get_monotonic_time ();

  for (gint64 now = begin;
       now < deadline && !g_cancellable_is_cancelled (terrain->trial->cancellable);
       now = g_get_monotonic_time ())
    for (int i = 0; i < n_steps; i++)
      if (step (&self, (now - begin) * WHOLE / (deadline - begin)) &&
          self.moves > best->traits.moves)
        offer (&self, best);
}

void
ks_search_lengthen (KsTerrain *terrain, const KsGenerateRequest *request, gint64 n_steps)
{
  Climber self = { terrain, request, .worth = 0 };

  for (gint64 i = 0; i < n_steps && !g_cancellable_is_cancelled (terrain->trial->cancellable); i++)
    if (step (&self, i * WHOLE / n_steps) && self.moves >= request->min_moves)
      return;
}
