/* The search for a board as requested that is also good: annealing on the shortfall plus taste. */

#include "solver/generate/ks-find.h"

#include <string.h>

#define FIRST_STEPS 3000      /* of the first attempt; later ones take more */
#define FIRST_SQUARES 3000000 /* the most steps times squares */
#define MIN_STEPS 64          /* Fewer would do no good. */
#define MAX_DOUBLINGS 6
#define LENGTHEN_STEPS 40 /* for each step of annealing */
#define TEMPERATURE 90

/* What is disliked, on the scale of difficulty scores. */
#define COST_SPECIAL 16
#define COST_OBSTACLE 12
#define COST_UNREACHED 24 /* an open square that the piece never gets to */
#define COST_LOOSE 20     /* an obstacle that is no part of a wall */
#define COST_MOVE_OFF 40  /* each move more or less than the aim */

typedef struct
{
  KsCandidate *candidate;
  const KsGenerateRequest *request;
  KsMark *plain_marks; /* by cell, if no square were special */
  int aim_moves;       /* the goal goes as near to this as it can */
  int aim_score;
  gboolean takes_first;
  KsFind nearest;
} Shaper;

typedef struct
{
  int goal;
  KsTraits traits;
  gint64 shortfall;
  gint64 cost;
} Rating;

static gboolean
is_cancelled (const Shaper *self)
{
  return g_cancellable_is_cancelled (self->candidate->scratch->cancellable);
}

static void
survey (Shaper *self)
{
  KsScratchBoard *scratch = self->candidate->scratch;
  KsPassage passage = scratch->passages[KS_TILE_SPECIAL];

  scratch->passages[KS_TILE_SPECIAL] = KS_PASSAGE_OPEN;
  ks_candidate_survey (self->candidate);
  scratch->passages[KS_TILE_SPECIAL] = passage;

  memcpy (self->plain_marks, self->candidate->marks, scratch->n_cells * sizeof (KsMark));
  ks_candidate_survey (self->candidate);
}

/* The best goal by all that the survey tells, which is everything but the difficulty. */
static int
choose_goal (const Shaper *self)
{
  const KsScratchBoard *scratch = self->candidate->scratch;
  KsGenerateRequest request = *self->request;
  int goal = KS_CANDIDATE_NO_CELL;
  gint64 least = G_MAXINT64;

  request.difficulty = KS_DIFFICULTY_NONE;
  for (int i = scratch->n_order - 1; i > 0 && !ks_scratch_board_should_stop (scratch, i); i--)
    {
      KsMark mark = ks_candidate_mark_as_goal (self->candidate, scratch->order[i]);
      int cell = ks_scratch_board_cell_of (scratch, scratch->order[i]);
      KsTraits traits = { ks_mark_get_moves (mark), .is_unique = !(mark & KS_MARK_MANY) };
      gint64 cost;

      if (mark == 0)
        continue;

      traits.specials_matter =
          !(mark & KS_MARK_BYPASS) && ks_mark_get_moves (self->plain_marks[cell]) != traits.moves;
      cost = ks_traits_get_shortfall (traits, &request) * KS_MAX_SIDE +
             ABS (traits.moves - self->aim_moves);
      if (cost < least)
        {
          least = cost;
          goal = cell;
        }
    }

  return goal;
}

/* For a piece that walks, obstacles look best as thin walls. */
static int
rate_wall (const KsScratchBoard *scratch, int cell)
{
  const KsTile *tile = &scratch->tiles[cell];
  int stride = scratch->stride;
  int n_beside =
      (tile[-1] == *tile) + (tile[1] == *tile) + (tile[-stride] == *tile) + (tile[stride] == *tile);
  gboolean is_lump = tile[1] == *tile && tile[stride] == *tile && tile[stride + 1] == *tile;

  return COST_LOOSE * (MAX (2 - n_beside, 0) + 3 * is_lump) - COST_OBSTACLE / 2;
}

static gint64
rate_looks (const KsCandidate *candidate)
{
  const KsScratchBoard *scratch = candidate->scratch;
  gboolean walks = ks_rules_moves_straight (scratch->rules);
  int last_form = scratch->n_positions - scratch->n_cells;
  gint64 cost = 0;

  for (int cell = 0; cell < scratch->n_cells; cell++)
    if (scratch->tiles[cell] == KS_SCRATCH_BOARD_EDGE)
      continue;
    else if (ks_scratch_board_passage (scratch, cell) == KS_PASSAGE_BLOCKED)
      cost += COST_OBSTACLE + (walks ? rate_wall (scratch, cell) : 0);
    else
      cost += COST_SPECIAL * (scratch->tiles[cell] == KS_TILE_SPECIAL) +
              COST_UNREACHED * ((candidate->marks[cell] | candidate->marks[last_form + cell]) == 0);

  return cost;
}

static Rating
rate (Shaper *self)
{
  Rating rating = { .traits.moves = KS_NO_ROUTE };

  survey (self);
  rating.goal = choose_goal (self);
  if (rating.goal != KS_CANDIDATE_NO_CELL && !is_cancelled (self))
    rating.traits = ks_traits_measure (self->candidate->scratch, rating.goal);

  rating.shortfall = ks_traits_get_shortfall (rating.traits, self->request);
  rating.cost = rating.shortfall + rate_looks (self->candidate) +
                MAX (self->aim_score - rating.traits.score, 0) / 2 +
                (gint64) ABS (rating.traits.moves - self->aim_moves) * COST_MOVE_OFF;

  if (rating.shortfall < ks_traits_get_shortfall (self->nearest.traits, self->request))
    self->nearest.traits = rating.traits;
  return rating;
}

/* Keeps the latest change if it costs no more than @tolerance, and spoils no finished board. */
static void
judge_change (Shaper *self, Rating *current, gint64 tolerance)
{
  Rating rating = rate (self);

  if (rating.cost <= current->cost + tolerance && (rating.shortfall == 0 || current->shortfall > 0))
    *current = rating;
  else
    ks_candidate_undo (self->candidate);
}

static void
anneal (Shaper *self, Rating *current, int n_steps)
{
  KsCandidate *candidate = self->candidate;
  const KsScratchBoard *scratch = candidate->scratch;

  for (int left = n_steps; left > 0 && !is_cancelled (self); left--)
    {
      if (self->takes_first && current->shortfall == 0)
        return;

      ks_candidate_mutate (candidate);
      judge_change (self, current,
                    ks_random_tolerance (&candidate->rng, (gint64) TEMPERATURE * left / n_steps));
    }

  /* What the annealing left of the clutter. */
  for (int cell = 0; cell < scratch->n_cells && n_steps > 0 && !is_cancelled (self); cell++)
    if (scratch->tiles[cell] != KS_TILE_PLAIN && scratch->tiles[cell] != KS_SCRATCH_BOARD_EDGE)
      {
        ks_candidate_clear_cell (candidate, cell);
        judge_change (self, current, 0);
        n_steps--;
      }
}

/* Boards of one run differ in their aims, too. */
static void
choose_aims (Shaper *self)
{
  const KsGenerateRequest *request = self->request;
  KsCandidate *candidate = self->candidate;
  KsDifficulty grade = request->difficulty ?: KS_DIFFICULTY_MEDIUM;
  int low = ks_difficulty_get_threshold (grade);
  int high = grade == KS_DIFFICULTY_EXPERT ? low * 3 / 2 : ks_difficulty_get_threshold (grade + 1);
  int span = request->rows + request->columns;
  int moves = span * (2 + (int) grade) / (candidate->scratch->rules->n_forms > 1 ? 7 : 3);

  self->aim_score = (low + high) / 2 - ks_random_below (&candidate->rng, (high - low) / 3);
  self->aim_moves = moves * 3 / 4 + ks_random_below (&candidate->rng, moves / 2 + 1);
  if (request->max_moves > 0 &&
      (self->aim_moves < request->min_moves || self->aim_moves > request->max_moves))
    {
      int least = MAX (request->min_moves, (request->max_moves + 1) / 2);
      int most = (int) MIN (request->max_moves, (gint64) MAX (request->min_moves, moves) * 3 / 2);

      least = MIN (least, most);
      self->aim_moves = least + ks_random_below (&candidate->rng, most - least + 1);
    }
  self->aim_moves = MAX (self->aim_moves, request->min_moves);
}

/* On a board too large to anneal, only the goal's distance can lower the difficulty. */
static void
bring_goal_nearer (Shaper *self, Rating *current)
{
  KsDifficulty grade = self->request->difficulty;

  while (grade != KS_DIFFICULTY_NONE && ks_difficulty_from_score (current->traits.score) > grade &&
         self->aim_moves > MAX (self->request->min_moves, 1) && !is_cancelled (self))
    {
      gint64 moves = MIN (self->aim_moves, current->traits.moves);

      self->aim_moves = (int) (moves * self->aim_score / MAX (current->traits.score, 1));
      *current = rate (self);
    }
}

static Rating
attempt (Shaper *self, int number)
{
  const KsGenerateRequest *request = self->request;
  KsCandidate *candidate = self->candidate;
  int n_steps = MIN (FIRST_STEPS, FIRST_SQUARES / (request->rows * request->columns));
  int specials = 10 + ks_random_below (&candidate->rng, number > 1 ? 70 : 25);
  int obstacles = 20 + ks_random_below (&candidate->rng, number > 1 ? 40 : 15);
  Rating rating;

  n_steps = n_steps < MIN_STEPS ? 0 : n_steps << MIN (number / 2, MAX_DOUBLINGS);

  /* Symmetry looks designed, but makes a request harder to meet. */
  candidate->symmetry = number == 0 ? ks_random_below (&candidate->rng, KS_N_SYMMETRIES) : 0;
  choose_aims (self);
  ks_candidate_scatter (candidate, specials, obstacles);
  if (number > 0 && self->nearest.traits.moves < request->min_moves)
    ks_search_lengthen (candidate, request, (gint64) n_steps * LENGTHEN_STEPS);

  rating = rate (self);
  if (n_steps < FIRST_STEPS)
    bring_goal_nearer (self, &rating);
  anneal (self, &rating, n_steps);

  return rating;
}

KsFind
ks_search_shape (KsCandidate *candidate, const KsGenerateRequest *request, gboolean takes_first)
{
  g_autofree KsMark *plain_marks = g_new (KsMark, candidate->scratch->n_cells);
  Shaper self = { candidate, request, plain_marks, .takes_first = takes_first,
                  .nearest.traits.moves = KS_NO_ROUTE };

  for (int number = 0; !is_cancelled (&self); number++)
    {
      Rating rating = attempt (&self, number);

      /* A search that was cut short has a board that another machine would not have. */
      if (rating.shortfall == 0 && !is_cancelled (&self))
        return (KsFind){ ks_candidate_to_board (candidate, rating.goal), rating.traits };
    }

  return self.nearest;
}
