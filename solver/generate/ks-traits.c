#include "solver/generate/ks-find.h"
#include "solver/generate/ks-surprise.h"

/* Shortfalls, on the scale of difficulty scores. */
#define ANY_FAULT 256
#define PER_MOVE 256
#define UNSOLVABLE (G_GINT64_CONSTANT (1) << 40)

#define CROWDED_SQUARES_PER_GRADE 150
#define N_CROWDINGS 6

/* A shot and the step after it leave no room for a special square in fewer. */
#define MIN_MOVES_FOR_SPECIALS 3

KsTraits
ks_traits_measure (KsCandidate *candidate, int goal, gboolean scores_surprise)
{
  KsScratchSolver *solver = candidate->solver;
  KsLabel label =
      solver->search->labels[goal]; /* Without special squares, the form is the first. */
  int moves_plain = ks_search_get_moves (solver->plain_search, goal);
  KsTraits traits = { .moves = KS_NO_ROUTE };

  solver->board->goal = goal;
  if (ks_route_graph_build (solver->routes, solver->search) > 0)
    {
      traits.moves = solver->routes->moves;
      traits.score = scores_surprise ? ks_surprise_score (solver->routes, moves_plain)
                                     : ks_difficulty_score (solver);
      traits.is_unique = solver->routes->n_routes == 1;
      traits.specials_matter =
          moves_plain != traits.moves &&
          !(ks_label_get_moves (label) == traits.moves && label & KS_LABEL_NO_SPECIALS);
    }
  solver->board->goal = KS_NO_CELL;

  if (ks_scratch_board_is_cancelled (solver->board))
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

int
ks_choose_aim_score (KsDifficulty grade, KsRandom *rng)
{
  int low = KS_SURPRISE_LOW;
  int high = KS_SURPRISE_HIGH;

  if (grade != KS_DIFFICULTY_NONE)
    {
      low = ks_difficulty_get_threshold (grade);
      high = grade == KS_DIFFICULTY_EXPERT ? low * 3 / 2 : ks_difficulty_get_threshold (grade + 1);
    }

  return (low + high) / 2 - ks_random_below (rng, (high - low) / 3);
}

int
ks_choose_aim_moves (const KsGenerateRequest *request, int usual, KsRandom *rng)
{
  int moves = usual * 3 / 4 + ks_random_below (rng, usual / 2 + 1);

  if (request->max_moves > 0 && (moves < request->min_moves || moves > request->max_moves))
    {
      int least = MAX (request->min_moves, request->max_moves / 2 + request->max_moves % 2);
      int most = (int) MIN (request->max_moves, (gint64) MAX (request->min_moves, usual) * 3 / 2);

      least = MIN (least, most);
      moves = least + ks_random_below (rng, most - least + 1);
    }

  return MAX (moves, request->min_moves);
}

int
ks_choose_thinning (const KsGenerateRequest *request, int number)
{
  KsDifficulty grade = request->difficulty;
  int thinning;

  if (grade == KS_DIFFICULTY_NONE || grade == KS_DIFFICULTY_EXPERT)
    return 1;

  /* Open ground has many routes and no long ones, so each later attempt is more crowded. */
  thinning = request->rows * request->columns / (CROWDED_SQUARES_PER_GRADE * (int) grade);
  return MAX (thinning >> 2 * (number % N_CROWDINGS), 1);
}
