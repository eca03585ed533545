#include "solver/generate/ks-find.h"

/* Shortfalls, on the scale of difficulty scores. */
#define ANY_FAULT 256
#define PER_MOVE 256
#define UNSOLVABLE (G_GINT64_CONSTANT (1) << 40)

/* A shot and the step after it leave no room for a special square in fewer. */
#define MIN_MOVES_FOR_SPECIALS 3

/* Whether an optimal route has no special square. Spoils the scratch board's ways. */
static gboolean
has_bypass (KsScratchBoard *scratch)
{
  for (int i = 1; i < scratch->n_order && !ks_scratch_board_should_stop (scratch, i); i++)
    {
      int position = scratch->order[i];
      int sources[KS_MAX_MOVES];
      guint32 ways = 0;

      if (position < 0 || scratch->ways_on[position] == 0)
        continue;

      if (scratch->tiles[ks_scratch_board_cell_of (scratch, position)] != KS_TILE_SPECIAL)
        for (int n = ks_scratch_board_list_sources (scratch, position, sources); n > 0; n--)
          ways |= scratch->ways_on[sources[n - 1]];
      scratch->ways_on[position] = ways;
    }

  return scratch->ways_on[scratch->goal] > 0;
}

KsTraits
ks_traits_measure (KsScratchBoard *scratch, int goal)
{
  KsTraits traits = { .moves = KS_NO_ROUTE };
  int moves_plain = KS_NO_ROUTE;

  scratch->goal = goal;
  scratch->tiles[goal] = KS_TILE_GOAL;
  scratch->tiles[scratch->start] = KS_TILE_START;

  if (ks_scratch_board_find_routes (scratch) > 0)
    {
      traits.moves = scratch->moves;
      traits.is_unique = scratch->routes == 1;
      traits.score = ks_difficulty_score (scratch, &moves_plain);

      /* A route without special squares is as long on the plain board. */
      traits.specials_matter = moves_plain == KS_NO_ROUTE || moves_plain > traits.moves;
      if (!traits.specials_matter && moves_plain != traits.moves)
        traits.specials_matter =
            ks_scratch_board_find_routes (scratch) > 0 && !has_bypass (scratch);
    }

  scratch->goal = KS_CANDIDATE_NO_CELL;
  scratch->tiles[goal] = KS_TILE_PLAIN;
  scratch->tiles[scratch->start] = KS_TILE_PLAIN;

  if (g_cancellable_is_cancelled (scratch->cancellable))
    traits.moves = KS_NO_ROUTE;
  return traits;
}

static gint64
count_fault (gint64 amount)
{
  return amount > 0 ? ANY_FAULT + amount : 0;
}

gint64
ks_traits_get_shortfall (KsTraits traits, const KsGenerateRequest *request)
{
  KsDifficulty grade = request->difficulty;
  gint64 sum = count_fault (((gint64) request->min_moves - traits.moves) * PER_MOVE);

  if (traits.moves == KS_NO_ROUTE)
    return UNSOLVABLE;

  if (request->max_moves > 0)
    sum += count_fault (((gint64) traits.moves - request->max_moves) * PER_MOVE);
  if (request->unique && !traits.is_unique)
    sum += count_fault (PER_MOVE);
  if (!traits.specials_matter &&
      (request->max_moves == 0 || request->max_moves >= MIN_MOVES_FOR_SPECIALS))
    sum += count_fault (PER_MOVE);
  if (grade != KS_DIFFICULTY_NONE)
    sum += count_fault (ks_difficulty_get_threshold (grade) - traits.score);
  if (grade != KS_DIFFICULTY_NONE && grade != KS_DIFFICULTY_EXPERT)
    sum += count_fault (traits.score + 1 - ks_difficulty_get_threshold (grade + 1));

  return sum;
}
