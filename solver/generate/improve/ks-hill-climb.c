/* Make Unique and Make Harder: repaints one square at a time, mostly on or beside an optimal route,
 * and keeps what is no worse. Then it takes back the changes that turn out not to be needed. */

#include "solver/analysis/ks-difficulty.h"
#include "solver/generate/improve/ks-improve-context.h"
#include "solver/generate/ks-annealer.h"

#define WORST (-KS_COST_UNACCEPTABLE)
#define MAX_CHANGES_FOR_HARDER 10
#define MAX_CHANGES_FOR_UNIQUE 64
#define STRETCH_STEPS 7
#define TRIES_A_STRETCH 1000

typedef struct Climber Climber;

struct Climber
{
  KsAnnealer annealer; /* Its cost is the negative of the rating. */
  KsImproveContext *context;
  gint64 (*rate) (const Climber *self); /* a solvable board whose routes have been found */
  gboolean stays_unique;
  guint max_changes;
  gint64 target;       /* the rating at which to stop */
  int percent;         /* of the budget, at which to give up */
  GArray *route;       /* the nodes of an optimal route, as KsRouteNode */
  GArray *sample;      /* the same, for the board that was measured last */
  GArray *changes;     /* the cells that differ from the original */
  int stretch_percent; /* how far along the route; see pick_state() */
};

static void
climber_clear (Climber *self)
{
  g_array_unref (self->route);
  g_array_unref (self->sample);
  g_array_unref (self->changes);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Climber, climber_clear)

static int
pick (const Climber *self, guint limit)
{
  return ks_random_below (&self->context->rng, (int) limit);
}

static gint64
rate_solvable (const Climber *self)
{
  return 0;
}

/* 0 for a single route. The links show progress where the routes are too many to count. */
static gint64
rate_uniqueness (const Climber *self)
{
  const KsRouteGraph *routes = self->context->solver->routes;

  return 1 - (gint64) routes->n_routes -
         (routes->n_routes > KS_MAX_EXACT_ROUTES ? routes->n_links : 0);
}

static gint64
rate_difficulty (const Climber *self)
{
  KsScratchSolver *solver = self->context->solver;

  if (self->stays_unique && solver->routes->n_routes > 1)
    return WORST;

  return ks_difficulty_score (solver);
}

static void
sample_route (Climber *self)
{
  const KsRouteGraph *routes = self->context->solver->routes;
  KsStateMove *moves = routes->search->moves;

  g_array_set_size (self->sample, 0);
  for (int index = routes->n_nodes - 1, chosen = -1; index >= 0; index = chosen, chosen = -1)
    {
      int n_moves = ks_route_graph_list_moves (routes, index, moves);

      g_array_append_val (self->sample, routes->nodes[index]);
      for (int i = 0, n_optimal = 0; i < n_moves; i++)
        {
          int next = ks_route_graph_follow (routes, index, moves[i]);

          if (next >= 0 && pick (self, ++n_optimal) == 0)
            chosen = next;
        }
    }
}

static gint64
measure (Climber *self)
{
  if (ks_scratch_solver_find_routes (self->context->solver) == 0)
    return WORST;

  sample_route (self);
  return self->rate (self);
}

static void
keep_sample (Climber *self)
{
  GArray *route = self->sample;

  self->sample = self->route;
  self->route = route;
}

static Climber
climber_of (KsImproveContext *context, gint64 (*rate) (const Climber *self), guint max_changes)
{
  return (Climber){
    .context = context,
    .rate = rate,
    .max_changes = max_changes,
    .route = g_array_new (FALSE, FALSE, sizeof (KsRouteNode)),
    .sample = g_array_new (FALSE, FALSE, sizeof (KsRouteNode)),
    .changes = g_array_new (FALSE, FALSE, sizeof (int)),
  };
}

/* A rating of 0 gives no slope to climb, and the first decoy may take several squares that lie
 * together. So the changes then keep for a while to one stretch of the route. Most often that is
 * at one of its ends, where few squares can bar every optimal route. */
static int
pick_state (Climber *self)
{
  int length = (int) self->route->len;
  int stretch = self->annealer.cost == 0 ? MIN (length, STRETCH_STEPS) : length;

  if (pick (self, TRIES_A_STRETCH) == 0)
    self->stretch_percent = pick (self, 3) > 0 ? 100 * pick (self, 2) : pick (self, 100);

  return g_array_index (self->route, KsRouteNode,
                        (gint64) (length - stretch) * self->stretch_percent / 100 +
                            pick (self, stretch))
      .state;
}

/* May be a cell of the padding. */
static int
pick_cell (Climber *self)
{
  const KsScratchBoard *scratch = self->context->scratch;
  int state = pick_state (self);
  int form = ks_scratch_board_form_of (scratch, state);
  int cell = ks_scratch_board_cell_of (scratch, state);
  int kind = pick (self, 8);
  int step;

  if (kind == 0 && self->annealer.cost != 0)
    return ks_repaint_pick_cell (&self->context->repaint);
  if (kind >= 4)
    return cell;

  /* Rides and skids pass squares that are several leaps away. */
  step = scratch->steps[form][pick (self, scratch->rules->forms[form].n_moves)];
  do
    cell += step;
  while (!scratch->rules->is_simple && scratch->tiles[cell] != KS_TILE_PADDING &&
         pick (self, 3) == 0);

  return cell;
}

/* Makes the list of changes true of the cells of the latest change, or of its undoing. */
static void
note_changes (Climber *self, int n_strokes)
{
  const KsImproveContext *context = self->context;

  for (int stroke = 0; stroke < n_strokes; stroke++)
    {
      int cell = context->repaint.strokes[stroke].cell;

      for (guint i = 0; i < self->changes->len; i++)
        if (g_array_index (self->changes, int, i) == cell)
          g_array_remove_index_fast (self->changes, i);

      if (context->scratch->tiles[cell] != context->original[cell])
        g_array_append_val (self->changes, cell);
    }
}

static guint32
list_portals (const KsImproveContext *context, int cell)
{
  const KsTileInfo *infos = context->scratch->rules->tiles;
  KsTile tile = context->scratch->tiles[cell];
  KsTile original = context->original[cell];

  return (guint32) ks_tile_has (&infos[tile], KS_WORD_PORTAL) << tile |
         (guint32) ks_tile_has (&infos[original], KS_WORD_PORTAL) << original;
}

/* Adds to the change: takes back that of @cell, and those of the same portal among @changes. */
static void
take_back (KsImproveContext *context, int cell, const GArray *changes)
{
  guint32 portals = list_portals (context, cell);

  ks_repaint_set (&context->repaint, cell, context->original[cell]);
  for (guint i = 0; portals != 0 && i < changes->len; i++)
    {
      int other = g_array_index (changes, int, i);

      if (other != cell && (list_portals (context, other) & portals) != 0)
        ks_repaint_set (&context->repaint, other, context->original[other]);
    }
}

static void
undo (KsAnnealer *annealer)
{
  Climber *self = (Climber *) annealer;
  int n_strokes = self->context->repaint.n_strokes;

  ks_repaint_undo (&self->context->repaint);
  note_changes (self, n_strokes);
}

/* At the limit of changes, it takes back an old one too. */
static gboolean
change (KsAnnealer *annealer, gint64 *cost)
{
  Climber *self = (Climber *) annealer;
  KsImproveContext *context = self->context;
  KsScratchBoard *scratch = context->scratch;
  int cell = pick_cell (self);
  KsTile tile = context->palette[pick (self, context->n_palette)];
  gboolean is_painted;

  scratch->work += KS_WORK_OF_A_TRY;
  if (!ks_repaint_allows (&context->repaint, cell) ||
      ks_improve_tiles_act_alike (scratch->rules, scratch->tiles[cell], tile))
    return FALSE;

  ks_repaint_begin (&context->repaint);
  if (self->changes->len >= self->max_changes)
    take_back (context, g_array_index (self->changes, int, pick (self, self->changes->len)),
               self->changes);
  is_painted = ks_repaint_paint (&context->repaint, cell, tile);
  note_changes (self, context->repaint.n_strokes);

  if (!is_painted || self->changes->len > self->max_changes)
    {
      undo (annealer);
      return FALSE;
    }

  *cost = -measure (self);
  return TRUE;
}

static void
keep (KsAnnealer *annealer)
{
  keep_sample ((Climber *) annealer);
}

static gint64
get_temperature (KsAnnealer *annealer, gint64 step)
{
  Climber *self = (Climber *) annealer;

  return -annealer->cost < self->target && ks_improve_may_go_on (self->context, self->percent)
             ? KS_TEMPERATURE_GREEDY
             : KS_TEMPERATURE_STOP;
}

/* From a board that is rated @rating, and whose routes have just been found. Returns the rating
 * that it reached. */
static gint64
climb (Climber *self, gint64 rating, gint64 target, int percent)
{
  static const KsAnnealerClass klass = { get_temperature, change, keep, undo };

  self->annealer = (KsAnnealer){ &self->context->rng, -rating };
  self->target = target;
  self->percent = percent;
  sample_route (self);
  keep_sample (self);
  ks_anneal (&self->annealer, &klass);

  return -self->annealer.cost;
}

/* Takes back changes for as long as the rating stays at @least. */
static void
prune (Climber *self, gint64 least)
{
  KsImproveContext *context = self->context;
  const KsTile *tiles = context->scratch->tiles;

  g_array_set_size (self->changes, 0);
  for (int cell = 0; cell < context->scratch->n_cells; cell++)
    if (tiles[cell] != context->original[cell])
      g_array_append_val (self->changes, cell);

  for (gboolean again = TRUE; again;)
    {
      again = FALSE;
      for (guint i = 0; i < self->changes->len; i++)
        {
          int cell = g_array_index (self->changes, int, i);

          if (tiles[cell] == context->original[cell])
            continue;
          if (!ks_improve_may_go_on (context, 100))
            return;

          ks_repaint_begin (&context->repaint);
          take_back (context, cell, self->changes);
          if (measure (self) >= least)
            again = TRUE;
          else
            ks_repaint_undo (&context->repaint);
        }
    }
}

void
ks_improve_revert_needless (KsImproveContext *self)
{
  g_auto (Climber) climber = climber_of (self, rate_solvable, 0);

  prune (&climber, 0);
}

gboolean
ks_improve_make_unique (KsImproveContext *self)
{
  g_auto (Climber) climber = climber_of (self, rate_uniqueness, MAX_CHANGES_FOR_UNIQUE);
  gint64 rating = climb (&climber, rate_uniqueness (&climber), 0, 50);

  if (rating < 0 && measure (&climber) != WORST && ks_improve_wall_in (self, climber.sample))
    rating = measure (&climber);

  if (rating < 0)
    return FALSE;

  prune (&climber, 0);
  return TRUE;
}

/* The next grade, and at least a quarter more than @score. */
static gint64
choose_target (int score)
{
  KsDifficulty next = MIN (ks_difficulty_from_score (score) + 1, KS_DIFFICULTY_EXPERT);

  return MAX (ks_difficulty_get_threshold (next), score + score / 4);
}

gboolean
ks_improve_make_harder (KsImproveContext *self)
{
  g_auto (Climber) climber = climber_of (self, rate_difficulty, MAX_CHANGES_FOR_HARDER);
  int before = (int) rate_difficulty (&climber);
  gint64 target = choose_target (before);
  gint64 rating;

  climber.stays_unique = self->solver->routes->n_routes == 1;
  rating = climb (&climber, before, target, 75);
  if (rating <= before)
    return FALSE;

  prune (&climber, MIN (rating, target));
  return TRUE;
}
