/* The search for long routes: annealing on the distance of the farthest square. */

#include "solver/generate/ks-find.h"

#include <string.h>

/* What a move is worth, and the temperatures on the same scale. */
#define WORTH_GOAL 16
#define WORTH_UNIQUE 16
#define WORTH_DEPTH 32
#define HOT(n_squares) MIN (24 + 2048 / (n_squares), 64) /* Small boards can afford more. */
#define COLD 14

#define TURN_ODDS 256 /* One change in this many starts from the goal, so that both ends grow. */
#define TIP_ODDS 8    /* and one in this many is next to one of the last few positions */
#define TIP_LENGTH 8

/* A route grows best in ground that is mostly blocked, but too slowly to fill a large board. */
#define MAX_CELLS_TO_REGROW 8192
#define PERCENT_SPECIALS 15
#define PERCENT_OBSTACLES 75

#define SQUARES_PER_ROUND 65536 /* surveyed between two looks at the clock */
#define WHOLE 1024              /* of progress */

typedef struct
{
  gint64 worth;
  int moves; /* to the goal, or 0 if there is none */
  int goal;
} Appraisal;

typedef struct
{
  KsCandidate *candidate;
  const KsGenerateRequest *request;

  /* The terrain as of the latest change that was kept. */
  Appraisal kept;
  KsMark *marks;
  int *order;
  int n_order;
} Climber;

static void
climber_clear (Climber *self)
{
  g_free (self->marks);
  g_free (self->order);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Climber, climber_clear)

/* The optimum alone is too rough a guide, as most changes leave it alone or ruin it. So depth
 * counts as well where no goal can use it yet, or where it has several routes. */
static Appraisal
appraise (const Climber *self)
{
  const KsCandidate *candidate = self->candidate;
  const KsScratchBoard *scratch = candidate->scratch;
  KsMark flaws = self->request->unique ? KS_MARK_MANY : 0;
  Appraisal result = { 0 };
  int unique_depth = 0;
  int depth = 0;

  for (int i = scratch->n_order - 1; i > 0 && result.moves == 0; i--)
    {
      int position = MAX (scratch->order[i], ~scratch->order[i]);
      KsMark mark = candidate->marks[position];

      depth = MAX (depth, ks_mark_get_moves (mark));
      if (mark & flaws)
        continue;

      unique_depth = MAX (unique_depth, ks_mark_get_moves (mark));
      mark = ks_candidate_mark_as_goal (candidate, position);
      if (mark != 0 && !(mark & (flaws | KS_MARK_BYPASS)))
        result = (Appraisal){ 0, ks_mark_get_moves (mark),
                              ks_scratch_board_cell_of (scratch, position) };
    }

  result.worth = (gint64) result.moves * WORTH_GOAL + (gint64) unique_depth * WORTH_UNIQUE +
                 (gint64) depth * WORTH_DEPTH;
  return result;
}

static void
keep (Climber *self, Appraisal appraisal)
{
  const KsScratchBoard *scratch = self->candidate->scratch;

  self->kept = appraisal;
  self->n_order = scratch->n_order;
  memcpy (self->marks, self->candidate->marks, scratch->n_positions * sizeof (KsMark));
  memcpy (self->order, scratch->order, scratch->n_order * sizeof (int));
}

static void
climber_init (Climber *self, KsCandidate *candidate, const KsGenerateRequest *request)
{
  const KsScratchBoard *scratch = candidate->scratch;

  *self = (Climber){ candidate, request, .marks = g_new (KsMark, scratch->n_positions),
                     .order = g_new (int, (gsize) scratch->n_positions * 2) };
  if (scratch->n_cells <= MAX_CELLS_TO_REGROW)
    ks_candidate_scatter (candidate, PERCENT_SPECIALS, PERCENT_OBSTACLES);
  ks_candidate_survey (candidate);
  keep (self, appraise (self));
}

/* The fewest moves after which the piece is one move from a repainted square, or KS_NO_ROUTE. */
static int
find_first_contact (const Climber *self)
{
  const KsCandidate *candidate = self->candidate;
  const KsScratchBoard *scratch = candidate->scratch;
  KsMark least = G_MAXUINT32; /* Less one, so that 0 is the greatest. */

  for (int stroke = 0; stroke < candidate->n_strokes; stroke++)
    for (int form = 0; form < scratch->rules->n_forms; form++)
      {
        const KsMark *marks =
            &self->marks[form * scratch->n_cells + candidate->strokes[stroke].cell];

        for (int i = 0; i < scratch->rules->forms[form].n_moves; i++)
          least = MIN (least, marks[scratch->steps[form][i]] - 1);
      }

  return ks_mark_get_moves (least + 1);
}

/* The first @moves are as they were, so the survey goes on from there. FALSE if it met a
 * shortcut, as most changes make one and hardly any of those is worth keeping. */
static gboolean
survey_after (const Climber *self, int moves)
{
  KsCandidate *candidate = self->candidate;
  KsScratchBoard *scratch = candidate->scratch;
  KsMark least = (moves + 1) * KS_MARK_MOVE;
  int length = 0;
  int head = 0;

  memset (candidate->marks, 0, scratch->n_positions * sizeof (KsMark));
  for (; length < self->n_order && self->marks[self->order[length]] < least + KS_MARK_MOVE;
       length++)
    {
      KsMark mark = self->marks[self->order[length]];

      candidate->marks[self->order[length]] = mark;
      head += mark < least;
    }

  memcpy (scratch->order, self->order, length * sizeof (int));
  scratch->n_order = length;
  return ks_candidate_resume_survey (candidate, head, self->marks);
}

static void
mutate (const Climber *self)
{
  KsCandidate *candidate = self->candidate;
  int roll = ks_random_below (&candidate->rng, TURN_ODDS);

  if (roll == 0 && self->kept.moves > 0)
    ks_candidate_move_start (candidate, self->kept.goal);
  else if (roll % TIP_ODDS == 1)
    {
      int back = ks_random_below (&candidate->rng, MIN (self->n_order, TIP_LENGTH));
      int position = self->order[self->n_order - 1 - back];

      ks_candidate_mutate_near (candidate, MAX (position, ~position));
    }
  else
    ks_candidate_mutate (candidate);
}

/* Returns whether the routes have changed. */
static gboolean
step (Climber *self, gint64 progress)
{
  KsCandidate *candidate = self->candidate;
  gint64 hot = HOT (self->request->rows * self->request->columns);
  gint64 temperature = hot - (hot - COLD) * progress / WHOLE;
  Appraisal appraisal;
  int contact;

  mutate (self);
  contact = candidate->scratch->start == candidate->former_start ? find_first_contact (self) : 0;
  if (contact == KS_NO_ROUTE)
    return FALSE;

  /* Waiting for a shot leaves the order unsorted. */
  if (contact == 0 || self->request->rules->can_fire)
    ks_candidate_survey (candidate);
  else if (!survey_after (self, contact))
    {
      ks_candidate_undo (candidate);
      return FALSE;
    }

  appraisal = appraise (self);
  if (appraisal.worth < self->kept.worth - ks_random_tolerance (&candidate->rng, temperature))
    {
      ks_candidate_undo (candidate);
      return FALSE;
    }

  keep (self, appraisal);
  return TRUE;
}

static void
offer (const Climber *self, KsFind *best)
{
  KsTraits traits = ks_traits_measure (self->candidate->scratch, self->kept.goal);

  if (ks_traits_get_shortfall (traits, self->request) > 0)
    return;

  g_clear_pointer (&best->board, ks_board_unref);
  *best = (KsFind){ ks_candidate_to_board (self->candidate, self->kept.goal), traits };
}

void
ks_search_longest (KsCandidate *candidate, const KsGenerateRequest *request, gint64 deadline,
                   KsFind *best)
{
  g_auto (Climber) self = { 0 };
  int n_steps = 1 + SQUARES_PER_ROUND / candidate->scratch->n_cells;
  gint64 begin = g_get_monotonic_time ();

  climber_init (&self, candidate, request);
  for (gint64 now = begin;
       now < deadline && !g_cancellable_is_cancelled (candidate->scratch->cancellable);
       now = g_get_monotonic_time ())
    for (int i = 0; i < n_steps; i++)
      if (step (&self, (now - begin) * WHOLE / (deadline - begin)) &&
          self.kept.moves > best->traits.moves)
        offer (&self, best);
}

void
ks_search_lengthen (KsCandidate *candidate, const KsGenerateRequest *request, gint64 n_steps)
{
  g_auto (Climber) self = { 0 };

  climber_init (&self, candidate, request);
  for (gint64 i = 0; i < n_steps && !g_cancellable_is_cancelled (candidate->scratch->cancellable);
       i++)
    if (step (&self, i * WHOLE / n_steps) && self.kept.moves >= request->min_moves)
      return;
}
