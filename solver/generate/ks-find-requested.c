/* The search for a board as requested that is also good: annealing on the shortfall plus looks. */

#include "solver/generate/ks-annealer.h"
#include "solver/generate/ks-find.h"

#define FIRST_STEPS 3000      /* of the first attempt; later ones take more */
#define FIRST_SQUARES 3000000 /* the most steps times squares */
#define MIN_STEPS 64          /* Fewer would do no good. */
#define MAX_DOUBLINGS 6
#define LENGTHEN_STEPS 40 /* for each step of annealing */
#define TEMPERATURE 90

typedef struct
{
  int goal;
  KsTraits traits;
  gint64 shortfall;
  gint64 cost;
} Rating;

typedef struct
{
  KsAnnealer annealer;
  KsCandidate *candidate;
  const KsGenerateRequest *request;
  gboolean takes_first;
  KsFind nearest;

  /* Of the present attempt. */
  int aim_moves; /* the goal goes as near to this as it can */
  int aim_score;
  int n_steps;
  gint64 temperature;
  int next_cell; /* to try clearing */
  Rating kept;
  Rating latest;
} Finder;

static gboolean
is_cancelled (const Finder *self)
{
  return ks_scratch_board_is_cancelled (self->candidate->scratch);
}

/* The best goal by all that the searches tell, which is everything but the difficulty. */
static Rating
choose_goal (const Finder *self)
{
  const KsScratchBoard *scratch = self->candidate->scratch;
  const KsScratchSolver *solver = self->candidate->solver;
  KsGenerateRequest request = *self->request;
  Rating goal = { KS_NO_CELL, .traits.moves = KS_NO_ROUTE };
  gint64 least = G_MAXINT64;

  request.difficulty = KS_DIFFICULTY_NONE;
  for (int i = solver->search->length - 1; i > 0 && !ks_scratch_board_should_stop (scratch, i); i--)
    {
      KsLabel label = ks_candidate_label_as_goal (self->candidate, solver->search->queue[i]);
      int cell = ks_scratch_board_cell_of (scratch, solver->search->queue[i]);
      KsTraits traits = { ks_label_get_moves (label), .is_unique = !(label & KS_LABEL_MANY_WAYS) };
      gint64 cost;

      if (label == 0)
        continue;

      traits.specials_matter =
          !(label & KS_LABEL_NO_SPECIALS) &&
          ks_label_get_moves (solver->plain_search->labels[cell]) != traits.moves;
      cost = ks_traits_get_shortfall (traits, &request) * KS_MAX_SIDE +
             ABS (traits.moves - self->aim_moves);
      if (cost < least)
        {
          least = cost;
          goal = (Rating){ cell, traits, .shortfall = ks_traits_get_shortfall (traits, &request) };
        }
    }

  return goal;
}

static gint64
rate_looks (const KsCandidate *candidate)
{
  const KsScratchBoard *scratch = candidate->scratch;
  gboolean walks = ks_rules_moves_straight (scratch->rules);
  const KsSearch *search = candidate->solver->search;
  int last_form = search->table.n_states - scratch->n_cells;
  gint64 cost = 0;

  for (int cell = 0; cell < scratch->n_cells; cell++)
    if (scratch->tiles[cell] == KS_TILE_PADDING)
      continue;
    else if (ks_move_table_is_blocked (&search->table, scratch->tiles[cell]))
      cost += KS_COST_OBSTACLE + (walks ? ks_rate_wall (scratch, cell) : 0);
    else
      cost += KS_COST_SPECIAL * (scratch->tiles[cell] == KS_TILE_SPECIAL) +
              KS_COST_UNREACHED * ((search->labels[cell] | search->labels[last_form + cell]) == 0);

  return cost;
}

/* Stops as soon as the board is sure to cost more than @limit, and to come no nearer to the request
 * than an earlier one. Most changes fail so, before the routes are built. */
static Rating
rate (Finder *self, gint64 limit)
{
  const Rating refused = { .cost = KS_COST_UNACCEPTABLE };
  KsScratchSolver *solver = self->candidate->solver;
  gboolean scores_surprise = self->request->difficulty == KS_DIFFICULTY_NONE;
  gint64 least_shortfall = ks_traits_get_shortfall (self->nearest.traits, self->request);
  gint64 cost;
  Rating rating;

  ks_search_run_with_flags (solver->search);
  cost = rate_looks (self->candidate);
  if (cost > limit && least_shortfall == 0)
    return refused;

  ks_candidate_search_plain (self->candidate);
  rating = choose_goal (self);
  cost += (gint64) ABS (rating.traits.moves - self->aim_moves) * KS_COST_MOVE_OFF;
  if (cost + rating.shortfall > limit && rating.shortfall >= least_shortfall)
    return refused;

  if (rating.goal != KS_NO_CELL && !is_cancelled (self))
    rating.traits = ks_traits_measure (self->candidate, rating.goal, scores_surprise);
  else
    rating.traits = (KsTraits){ .moves = KS_NO_ROUTE };

  rating.shortfall = ks_traits_get_shortfall (rating.traits, self->request);
  rating.cost = cost + rating.shortfall + MAX (self->aim_score - rating.traits.score, 0) / 2;

  /* A failure names the grade of the nearest board. */
  if (rating.shortfall < least_shortfall)
    {
      KsTraits traits = scores_surprise && rating.shortfall > 0
                            ? ks_traits_measure (self->candidate, rating.goal, FALSE)
                            : rating.traits;

      if (traits.moves != KS_NO_ROUTE)
        self->nearest.traits = traits;
    }

  return rating;
}

/* No change may turn a board that is as requested into one that is not. */
static gint64
rate_change (Finder *self, gint64 temperature)
{
  self->latest = rate (self, ks_annealer_get_limit (&self->annealer, temperature));

  return self->latest.shortfall > 0 && self->kept.shortfall == 0 ? KS_COST_UNACCEPTABLE
                                                                 : self->latest.cost;
}

static void
keep (KsAnnealer *annealer)
{
  Finder *self = (Finder *) annealer;

  self->kept = self->latest;
}

static void
undo (KsAnnealer *annealer)
{
  ks_candidate_undo (((Finder *) annealer)->candidate);
}

static gint64
cool (KsAnnealer *annealer, gint64 step)
{
  Finder *self = (Finder *) annealer;

  if (step == self->n_steps || is_cancelled (self) ||
      (self->takes_first && self->kept.shortfall == 0))
    return KS_TEMPERATURE_STOP;

  self->temperature = TEMPERATURE * (self->n_steps - step) / self->n_steps;
  return self->temperature;
}

static gboolean
mutate (KsAnnealer *annealer, gint64 *cost)
{
  Finder *self = (Finder *) annealer;

  ks_candidate_mutate (self->candidate);
  *cost = rate_change (self, self->temperature);
  return TRUE;
}

/* Then each square that is not plain is cleared in turn, to remove clutter. */
static gint64
find_clutter (KsAnnealer *annealer, gint64 step)
{
  Finder *self = (Finder *) annealer;
  const KsScratchBoard *scratch = self->candidate->scratch;

  for (; step < self->n_steps && self->next_cell < scratch->n_cells; self->next_cell++)
    if (scratch->tiles[self->next_cell] != KS_TILE_PLAIN &&
        scratch->tiles[self->next_cell] != KS_TILE_PADDING)
      return is_cancelled (self) ? KS_TEMPERATURE_STOP : KS_TEMPERATURE_GREEDY;

  return KS_TEMPERATURE_STOP;
}

static gboolean
clear_clutter (KsAnnealer *annealer, gint64 *cost)
{
  Finder *self = (Finder *) annealer;

  ks_candidate_clear_cell (self->candidate, self->next_cell++);
  *cost = rate_change (self, KS_TEMPERATURE_GREEDY);
  return TRUE;
}

static void
anneal (Finder *self)
{
  static const KsAnnealerClass mutating = { cool, mutate, keep, undo };
  static const KsAnnealerClass clearing = { find_clutter, clear_clutter, keep, undo };

  self->annealer = (KsAnnealer){ .rng = &self->candidate->rng, .cost = self->kept.cost };
  self->next_cell = 0;
  if (ks_anneal (&self->annealer, &mutating) == self->n_steps)
    ks_anneal (&self->annealer, &clearing);
}

/* Boards of one run differ in their aims, too. */
static void
choose_aims (Finder *self)
{
  const KsGenerateRequest *request = self->request;
  KsCandidate *candidate = self->candidate;
  KsDifficulty grade = request->difficulty ?: KS_DIFFICULTY_MEDIUM;
  int span = request->rows + request->columns;
  int moves = span * (2 + (int) grade) / (candidate->scratch->rules->n_forms > 1 ? 7 : 3);

  self->aim_score = ks_choose_aim_score (request->difficulty, &candidate->rng);
  self->aim_moves = ks_choose_aim_moves (request, moves, &candidate->rng);
}

/* On a board too large to anneal, only the goal's distance can lower the difficulty. */
static void
bring_goal_nearer (Finder *self)
{
  KsDifficulty grade = self->request->difficulty;

  while (grade != KS_DIFFICULTY_NONE &&
         ks_difficulty_from_score (self->kept.traits.score) > grade &&
         self->aim_moves > MAX (self->request->min_moves, 1) && !is_cancelled (self))
    {
      gint64 moves = MIN (self->aim_moves, self->kept.traits.moves);

      self->aim_moves = (int) (moves * self->aim_score / MAX (self->kept.traits.score, 1));
      self->kept = rate (self, KS_COST_UNACCEPTABLE);
    }
}

static void
attempt (Finder *self, int number)
{
  const KsGenerateRequest *request = self->request;
  KsCandidate *candidate = self->candidate;
  int n_steps = MIN (FIRST_STEPS, FIRST_SQUARES / (request->rows * request->columns));
  int specials = 10 + ks_random_below (&candidate->rng, number > 1 ? 70 : 25);
  int obstacles = 20 + ks_random_below (&candidate->rng, number > 1 ? 40 : 15);

  self->n_steps = n_steps < MIN_STEPS ? 0 : n_steps << MIN (number / 2, MAX_DOUBLINGS);

  /* Symmetry looks designed, but makes a request harder to meet. */
  candidate->symmetry = number == 0 ? ks_random_below (&candidate->rng, KS_N_SYMMETRIES) : 0;
  choose_aims (self);
  ks_candidate_scatter (candidate, specials, obstacles, 100 * ks_choose_thinning (request, number));
  if (number > 0 && self->nearest.traits.moves < request->min_moves)
    ks_find_long_enough (candidate, request, (gint64) self->n_steps * LENGTHEN_STEPS);

  self->kept = rate (self, KS_COST_UNACCEPTABLE);
  if (self->n_steps < FIRST_STEPS)
    bring_goal_nearer (self);
  anneal (self);
}

KsFind
ks_find_requested (KsCandidate *candidate, const KsGenerateRequest *request, gboolean takes_first)
{
  Finder self = { .candidate = candidate,
                  .request = request,
                  .takes_first = takes_first,
                  .nearest.traits.moves = KS_NO_ROUTE };

  for (int number = 0; !is_cancelled (&self); number++)
    {
      attempt (&self, number);

      /* A search that was cut short has a board that another machine would not have. */
      if (self.kept.shortfall == 0 && !is_cancelled (&self))
        return (KsFind){ ks_candidate_to_board (candidate, self.kept.goal), self.kept.traits };
    }

  return self.nearest;
}
