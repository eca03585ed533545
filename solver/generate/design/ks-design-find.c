/* The search for a board as requested. An attempt anneals a random board until it meets the request
 * with every kind of tile, or else stalls and gives up the kinds that it found no use for. The
 * attempt that uses the most kinds is then polished. */

#include "solver/generate/design/ks-design-find.h"

#include "solver/generate/design/ks-designer.h"

#define TEMPERATURE 90

/* A stage has so many steps, or on a large board so much effort; see KsDesign. */
#define STEPS_PER_SQUARE 200
#define STAGE_EFFORT 6000000
#define MIN_STEPS 60
#define MAX_DOUBLINGS 6

/* When to settle for a board that lacks a kind of tile. */
#define MAX_ATTEMPTS_LACKING 4
#define MAX_EFFORT_LACKING (20L * STAGE_EFFORT)

/* On a larger board, there is always a little clutter to remove, so seeking would never stall. */
#define MAX_SQUARES_FOR_LOOKS 1024

#define MAX_ERASURES 3 /* of idle tiles in one attempt */
#define WHOLE 1024     /* of progress */

typedef struct
{
  KsDesigner designer;
  KsTraits nearest;
  int doublings; /* of a stage's length */

  /* Since the stage began or, while it seeks, last got nearer. */
  gint64 first_step;
  gint64 first_effort;
  gint64 least_cost;
} Finder;

static void
note_nearest (KsDesigner *designer)
{
  Finder *self = (Finder *) designer;
  const KsGenerateRequest *request = designer->aim.request;
  KsTraits traits = designer->kept.traits;

  if (ks_traits_get_shortfall (traits, request) >= ks_traits_get_shortfall (self->nearest, request))
    return;

  /* A failure names the grade of the nearest board. */
  if (request->difficulty == KS_DIFFICULTY_NONE && !ks_rating_is_valid (&designer->kept))
    traits.score = ks_design_score (designer->design, designer->kept.goal);
  if (!ks_design_is_cancelled (designer->design))
    self->nearest = traits;
}

static void
begin_stage (Finder *self, gint64 step)
{
  self->first_step = step;
  self->first_effort = self->designer.design->effort;
  self->least_cost = self->designer.kept.cost;
}

static gint64
measure_progress (const Finder *self, gint64 step)
{
  const KsDesign *design = self->designer.design;
  gint64 n_steps = (gint64) STEPS_PER_SQUARE * design->scratch->rows * design->scratch->columns;
  gint64 steps = (step - self->first_step) * WHOLE >> self->doublings;
  gint64 effort = (design->effort - self->first_effort) * WHOLE >> self->doublings;

  return MIN (MAX (steps / n_steps, effort / STAGE_EFFORT), steps / MIN_STEPS);
}

static gint64
seek (KsDesigner *designer, gint64 step)
{
  Finder *self = (Finder *) designer;
  const KsRating *kept = &designer->kept;

  if (step == 0 || kept->cost < self->least_cost - 2L * TEMPERATURE)
    begin_stage (self, step);

  if (ks_rating_is_valid (kept) && (kept->lacking == 0 || !designer->aim.is_hopeful))
    return KS_TEMPERATURE_STOP;
  return measure_progress (self, step) < WHOLE ? TEMPERATURE : KS_TEMPERATURE_STOP;
}

static gint64
cool (KsDesigner *designer, gint64 step)
{
  Finder *self = (Finder *) designer;
  gint64 left;

  if (step == 0)
    begin_stage (self, step);

  left = WHOLE - measure_progress (self, step);
  return left > 0 ? TEMPERATURE * left / WHOLE : KS_TEMPERATURE_STOP;
}

/* Boards of one run differ in their aims, too. */
static void
choose_aim (Finder *self, int number)
{
  KsDesign *design = self->designer.design;
  KsAim *aim = &self->designer.aim;
  const KsGenerateRequest *request = aim->request;
  KsDifficulty grade = request->difficulty ?: KS_DIFFICULTY_MEDIUM;
  int span = request->rows + request->columns;
  int moves = span * (2 + (int) grade) / (design->has_leapers ? 6 : 4) +
              2 * __builtin_popcount (design->wanted);
  gboolean is_short = number > 0 && self->nearest.moves < request->min_moves;

  /* An attempt on more crowded ground must make do with a shorter route. */
  for (int crowding = ks_choose_thinning (request, 0) / ks_choose_thinning (request, number);
       crowding >= 4; crowding /= 4)
    moves /= 2;

  aim->score = ks_choose_aim_score (grade, &design->rng);
  aim->moves = ks_choose_aim_moves (request, moves, &design->rng);

  /* A long route needs all the stars that it can get, and a crowded board. */
  aim->n_stars = 2 + ks_random_below (&design->rng, 2) + (is_short ? number / 2 : 0);
  aim->n_stars =
      MIN (aim->n_stars, ks_design_get_max_stars (request->rules, request->rows, request->columns));
  if (!(design->stars & design->forced))
    design->repaint.max_stars = aim->n_stars;
  aim->minds_looks = !is_short && request->rows * request->columns <= MAX_SQUARES_FOR_LOOKS;
}

static void
attempt (Finder *self, int number)
{
  KsDesigner *designer = &self->designer;
  KsDesign *design = designer->design;
  int obstacles = 25 + ks_random_below (&design->rng, number > 1 ? 50 : 20);

  self->doublings = MIN (number / 2, MAX_DOUBLINGS);

  /* Symmetry looks designed, but makes a request harder to meet. */
  design->symmetry = number == 0 ? ks_random_below (&design->rng, KS_N_SYMMETRIES) : 0;
  choose_aim (self, number);
  ks_design_scatter (design, obstacles, ks_choose_thinning (designer->aim.request, number));

  designer->aim.is_hopeful = TRUE;
  ks_designer_restart (designer);
  ks_designer_anneal (designer, seek);

  designer->aim.is_hopeful = FALSE;
  for (int i = 0; i < MAX_ERASURES && !ks_rating_is_valid (&designer->kept) &&
                  (designer->kept.idle != 0 || i == 0) && !ks_design_is_cancelled (design);
       i++)
    {
      ks_design_erase (design, designer->kept.idle);
      ks_designer_restart (designer);
      ks_designer_anneal (designer, seek);
    }
}

/* What it takes to go on with an attempt's board. */
typedef struct
{
  KsFind find;
  KsAim aim;
  KsSymmetry symmetry;
  int max_stars;
  int n_lacking;
} Outcome;

static void
polish (Finder *self, Outcome *outcome)
{
  KsDesigner *designer = &self->designer;
  KsDesign *design = designer->design;

  ks_design_load (design, outcome->find.board);
  design->symmetry = outcome->symmetry;
  design->repaint.max_stars = outcome->max_stars;
  designer->aim = outcome->aim;
  designer->aim.minds_looks = TRUE;
  designer->stays_valid = TRUE;
  self->doublings = 0;

  /* With other costs the goal may go to a square that will not do. The board then stays as it was,
   * unless a change finds a valid one. */
  ks_designer_restart (designer);
  ks_designer_anneal (designer, cool);
  ks_designer_remove_clutter (designer, STAGE_EFFORT);
  if (ks_rating_is_valid (&designer->kept) &&
      __builtin_popcount (designer->kept.lacking) <= outcome->n_lacking)
    {
      ks_board_unref (outcome->find.board);
      outcome->find =
          (KsFind){ ks_design_to_board (design, designer->kept.goal), designer->kept.traits };
    }
}

KsFind
ks_design_find_requested (KsDesign *design, const KsGenerateRequest *request, int round)
{
  Finder self = { { .design = design, .aim.request = request, .kept_func = note_nearest },
                  .nearest.moves = KS_NO_ROUTE };
  const KsRating *kept = &self.designer.kept;
  Outcome best = { .n_lacking = G_MAXINT };
  int n_boards = 0;

  for (int number = 0; !ks_design_is_cancelled (design); number++)
    {
      attempt (&self, number);
      n_boards += ks_rating_is_valid (kept);
      if (ks_rating_is_valid (kept) && __builtin_popcount (kept->lacking) < best.n_lacking)
        {
          g_clear_pointer (&best.find.board, ks_board_unref);
          best = (Outcome){ { ks_design_to_board (design, kept->goal), kept->traits },
                            self.designer.aim,
                            design->symmetry,
                            design->repaint.max_stars,
                            __builtin_popcount (kept->lacking) };
        }

      if (n_boards > 0 && (best.n_lacking == 0 || number + 1 >= MAX_ATTEMPTS_LACKING ||
                           design->effort > MAX_EFFORT_LACKING || round >= KS_POLISHED_ROUNDS))
        break;
    }

  if (best.find.board != NULL && round < KS_POLISHED_ROUNDS)
    polish (&self, &best);
  if (!ks_design_is_cancelled (design))
    return best.find;

  /* A search that was cut short has a board that another machine would not have. */
  g_clear_pointer (&best.find.board, ks_board_unref);
  return (KsFind){ NULL, self.nearest };
}
