#include "solver/analysis/ks-difficulty.h"

#include "solver/analysis/ks-decoys.h"

#include <glib/gi18n-lib.h>

/* What each adds to the score. Open ground and the start's lead give a search a slope, but their
 * limits keep a board easy that has nothing else, however large it is. */
#define PER_TIGHT_DECOY 256
#define PER_ROUGH_DECOY 32
#define PER_OPEN_DECOY 16
#define MAX_OPEN_DECOYS 16
#define PER_MOVE_OF_LEAD 32
#define MAX_LEAD 24

static const struct
{
  const char *id;
  const char *name;
  int threshold;
} grades[] = {
  [KS_DIFFICULTY_NONE] = { NULL, N_ ("Unsolvable"), KS_NO_ROUTE },
  [KS_DIFFICULTY_EASY] = { "easy", N_ ("Easy"), 0 },
  [KS_DIFFICULTY_MEDIUM] = { "medium", N_ ("Medium"), 5 * PER_TIGHT_DECOY },
  [KS_DIFFICULTY_HARD] = { "hard", N_ ("Hard"), 12 * PER_TIGHT_DECOY },
  [KS_DIFFICULTY_EXPERT] = { "expert", N_ ("Expert"), 22 * PER_TIGHT_DECOY },
};

int
ks_difficulty_score (KsScratchSolver *solver)
{
  KsDecoys decoys;
  gint64 score;

  if (solver->routes->n_routes == 0)
    return KS_NO_ROUTE;

  decoys = ks_decoys_count (solver);
  score = (gint64) decoys.counts[KS_GROUND_TIGHT] * PER_TIGHT_DECOY +
          (gint64) decoys.counts[KS_GROUND_ROUGH] * PER_ROUGH_DECOY +
          (gint64) MIN (decoys.counts[KS_GROUND_OPEN], MAX_OPEN_DECOYS) * PER_OPEN_DECOY +
          (gint64) MIN (decoys.start_lead, MAX_LEAD) * PER_MOVE_OF_LEAD;

  return (int) MIN (score, G_MAXINT / 2);
}

KsDifficulty
ks_difficulty_from_score (int score)
{
  KsDifficulty difficulty = KS_DIFFICULTY_EXPERT;

  while (difficulty > KS_DIFFICULTY_NONE && score < grades[difficulty].threshold)
    difficulty--;

  return difficulty;
}

int
ks_difficulty_get_threshold (KsDifficulty difficulty)
{
  return grades[difficulty].threshold;
}

KsDifficulty
ks_difficulty_estimate (const KsBoard *board, GCancellable *cancellable)
{
  g_autoptr (KsScratchSolver) solver = ks_scratch_solver_new (board, cancellable);

  ks_scratch_solver_find_routes (solver);
  return ks_difficulty_from_score (ks_difficulty_score (solver));
}

const char *
ks_difficulty_get_id (KsDifficulty difficulty)
{
  return grades[difficulty].id;
}

const char *
ks_difficulty_get_name (KsDifficulty difficulty)
{
  return _ (grades[difficulty].name);
}

gboolean
ks_difficulty_parse (const char *id, KsDifficulty *difficulty)
{
  for (KsDifficulty grade = KS_DIFFICULTY_EASY; grade <= KS_DIFFICULTY_EXPERT; grade++)
    if (g_strcmp0 (grades[grade].id, id) == 0)
      {
        *difficulty = grade;
        return TRUE;
      }

  return FALSE;
}
