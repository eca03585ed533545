/* The search for long routes: annealing on the distance of the farthest square. */

#include "solver/generate/ks-annealer.h"
#include "solver/generate/ks-find.h"

/* What a move is worth, and the temperatures on the same scale. */
#define WORTH_GOAL 16
#define WORTH_UNIQUE 16
#define WORTH_DEPTH 32
#define HOT(n_squares) MIN (24 + 2048 / (n_squares), 64) /* Small boards can afford more. */
#define COLD 14

#define REVERSE_ODDS                                                                               \
  256              /* One change in this many starts from the goal, so that both ends grow.        \
                    */
#define END_ODDS 8 /* and one in this many is next to one of the last few positions */
#define END_LENGTH 8

/* Most changes open a shortcut, and hardly any that saves more moves than this is worth keeping. */
#define MAX_SHORTCUT 10

/* A route grows best on a board that is mostly blocked, but too slowly to fill a large board. */
#define MAX_CELLS_TO_REGROW 8192
#define PERCENT_SPECIALS 15
#define PERCENT_OBSTACLES 75

#define SQUARES_PER_ROUND 65536 /* searched between two looks at the clock */
#define WHOLE 1024              /* of progress */

typedef struct
{
  gint64 worth;
  int moves; /* to the goal, or 0 if there is none */
  int goal;
} Rating;

typedef struct
{
  KsAnnealer annealer;
  KsCandidate *candidate;
  const KsGenerateRequest *request;

  Rating latest;
  Rating kept;
  KsSearch *kept_search; /* as of the latest change that was kept */

  /* Either it runs against the clock, and records the best, */
  gint64 begin;
  gint64 deadline;
  gint64 now;
  KsFind *best;

  /* or it has so many steps to reach the least number of moves. */
  gint64 n_steps;
  gboolean is_long_enough;
} Finder;

/* The optimum alone is too rough a guide, as most changes leave it alone or ruin it. So depth
 * counts as well where no goal can use it yet, or where it has several routes. */
static Rating
rate (const Finder *self)
{
  const KsCandidate *candidate = self->candidate;
  const KsScratchBoard *scratch = candidate->scratch;
  const KsSearch *search = candidate->solver->search;
  KsLabel flaws = self->request->unique ? KS_LABEL_MANY_WAYS : 0;
  Rating result = { 0 };
  int unique_depth = 0;
  int depth = 0;

  for (int i = search->length - 1; i > 0 && result.moves == 0; i--)
    {
      int state = ks_search_get_state (search, i);
      KsLabel label = search->labels[state];

      depth = MAX (depth, ks_label_get_moves (label));
      if (label & flaws)
        continue;

      unique_depth = MAX (unique_depth, ks_label_get_moves (label));
      label = ks_candidate_label_as_goal (candidate, state);
      if (label != 0 && !(label & (flaws | KS_LABEL_NO_SPECIALS)))
        result =
            (Rating){ 0, ks_label_get_moves (label), ks_scratch_board_cell_of (scratch, state) };
    }

  result.worth = (gint64) result.moves * WORTH_GOAL + (gint64) unique_depth * WORTH_UNIQUE +
                 (gint64) depth * WORTH_DEPTH;
  return result;
}

/* The fewest moves after which the piece is one move from a repainted square, or KS_NO_ROUTE. */
static int
find_first_contact (const Finder *self)
{
  const KsCandidate *candidate = self->candidate;
  const KsScratchBoard *scratch = candidate->scratch;
  KsLabel least = G_MAXUINT32; /* Less one, so that 0 is the greatest. */

  for (int stroke = 0; stroke < candidate->n_strokes; stroke++)
    for (int form = 0; form < scratch->rules->n_forms; form++)
      {
        int cell = candidate->strokes[stroke].cell;
        const KsLabel *labels = &self->kept_search->labels[(gsize) form * scratch->n_cells];

        for (int i = 0; i < scratch->rules->forms[form].n_moves; i++)
          if (scratch->tiles[cell - scratch->steps[form][i]] != KS_TILE_PADDING)
            least = MIN (least, labels[cell - scratch->steps[form][i]] - 1);
      }

  return ks_label_get_moves (least + 1);
}

static void
mutate (const Finder *self)
{
  KsCandidate *candidate = self->candidate;
  const KsSearch *search = self->kept_search;
  int kind = ks_random_below (&candidate->rng, REVERSE_ODDS);

  if (kind == 0 && self->kept.moves > 0)
    ks_candidate_move_start (candidate, self->kept.goal);
  else if (kind % END_ODDS == 1)
    {
      int back = ks_random_below (&candidate->rng, MIN (search->length, END_LENGTH));

      ks_candidate_mutate_near (candidate, ks_search_get_state (search, search->length - 1 - back));
    }
  else
    ks_candidate_mutate (candidate);
}

static gboolean
change (KsAnnealer *annealer, gint64 *cost)
{
  Finder *self = (Finder *) annealer;
  KsCandidate *candidate = self->candidate;
  KsSearch *search = candidate->solver->search;
  int contact;

  mutate (self);
  contact = candidate->scratch->start == candidate->former_start ? find_first_contact (self) : 0;
  if (contact == KS_NO_ROUTE)
    return FALSE;

  if (contact == 0 || self->request->rules->can_fire)
    ks_search_run_with_flags (search);
  else if (!ks_search_rerun (search, self->kept_search, contact, MAX_SHORTCUT))
    {
      ks_candidate_undo (candidate);
      return FALSE;
    }

  self->latest = rate (self);
  *cost = -self->latest.worth;
  return TRUE;
}

static void
record_if_as_requested (const Finder *self)
{
  KsCandidate *candidate = self->candidate;
  KsTraits traits;

  ks_candidate_search_plain (candidate);
  traits = ks_traits_measure (candidate, self->kept.goal,
                              self->request->difficulty == KS_DIFFICULTY_NONE);
  if (ks_traits_get_shortfall (traits, self->request) > 0)
    return;

  g_clear_pointer (&self->best->board, ks_board_unref);
  *self->best = (KsFind){ ks_candidate_to_board (candidate, self->kept.goal), traits };
}

static void
swap_searches (Finder *self)
{
  KsSearch *search = self->candidate->solver->search;

  self->candidate->solver->search = self->kept_search;
  self->kept_search = search;
}

static void
keep (KsAnnealer *annealer)
{
  Finder *self = (Finder *) annealer;

  self->kept = self->latest;
  self->is_long_enough = self->kept.moves >= self->request->min_moves;
  if (self->best != NULL && self->kept.moves > self->best->traits.moves)
    record_if_as_requested (self);
  swap_searches (self);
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
  const KsScratchBoard *scratch = self->candidate->scratch;
  gint64 hot = HOT (scratch->rows * scratch->columns);
  gint64 done = step;
  gint64 total = self->is_long_enough ? 0 : self->n_steps;

  if (self->best != NULL)
    {
      if (step % (1 + SQUARES_PER_ROUND / scratch->n_cells) == 0)
        self->now = g_get_monotonic_time ();
      done = self->now - self->begin;
      total = self->deadline - self->begin;
    }

  if (total <= 0 || done >= total || ks_scratch_board_is_cancelled (scratch))
    return KS_TEMPERATURE_STOP;

  return hot - (hot - COLD) * (done * WHOLE / total) / WHOLE;
}

static void
anneal (Finder *self)
{
  static const KsAnnealerClass klass = { cool, change, keep, undo };
  KsCandidate *candidate = self->candidate;

  if (ks_candidate_get_seed_number (candidate, (KsSquare){ candidate->scratch->rows + 2, 0 }) <=
      MAX_CELLS_TO_REGROW)
    ks_candidate_scatter (candidate, PERCENT_SPECIALS, PERCENT_OBSTACLES, 100);
  ks_search_run_with_flags (candidate->solver->search);
  self->kept = rate (self);
  self->kept_search = ks_search_new (candidate->scratch);
  swap_searches (self);

  self->annealer = (KsAnnealer){ &candidate->rng, -self->kept.worth };
  ks_anneal (&self->annealer, &klass);
  ks_search_free (self->kept_search);
}

void
ks_find_longest (KsCandidate *candidate, const KsGenerateRequest *request, gint64 deadline,
                 KsFind *best)
{
  anneal (&(Finder){ .candidate = candidate,
                     .request = request,
                     .begin = g_get_monotonic_time (),
                     .deadline = deadline,
                     .best = best });
}

void
ks_find_long_enough (KsCandidate *candidate, const KsGenerateRequest *request, gint64 n_steps)
{
  anneal (&(Finder){ .candidate = candidate, .request = request, .n_steps = n_steps });
}
