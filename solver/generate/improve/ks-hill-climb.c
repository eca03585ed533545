/* Make Unique and Make Harder: repaints one square at a time, mostly on or beside an optimal route,
 * and keeps what is no worse. Then it takes back the changes that turn out not to be needed. */

#include "solver/analysis/ks-difficulty.h"
#include "solver/generate/improve/ks-improve-context.h"
#include "solver/generate/ks-annealer.h"

#define WORST (-KS_COST_UNACCEPTABLE)
#define MAX_CHANGES_FOR_HARDER 10
#define MAX_CHANGES_FOR_UNIQUE 64

typedef struct Climber Climber;

struct Climber
{
  KsAnnealer annealer; /* Its cost is the negative of the rating. */
  KsImproveContext *context;
  gint64 (*rate) (const Climber *self); /* a solvable board whose routes have been found */
  gboolean stays_unique;
  guint max_changes;
  gint64 target;   /* the rating at which to stop */
  int percent;     /* of the budget, at which to give up */
  GArray *route;   /* the nodes of an optimal route, as KsRouteNode */
  GArray *sample;  /* the same, for the board that was measured last */
  GArray *changes; /* the cells that differ from the original */

  /* What the latest change painted over. At the limit of changes, it takes back an old one too. */
  int cells[2];
  KsTile tiles[2];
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

/* May be a cell of the padding. */
static int
pick_cell (const Climber *self)
{
  const KsScratchBoard *scratch = self->context->scratch;
  int state = g_array_index (self->route, KsRouteNode, pick (self, self->route->len)).state;
  int form = ks_scratch_board_form_of (scratch, state);
  int cell = ks_scratch_board_cell_of (scratch, state);
  int kind = pick (self, 8);

  if (kind == 0)
    return pick (self, scratch->n_cells);
  if (kind < 4)
    return cell + scratch->steps[form][pick (self, scratch->rules->forms[form].n_moves)];
  return cell;
}

static void
note_change (Climber *self, int cell)
{
  for (guint i = 0; i < self->changes->len; i++)
    if (g_array_index (self->changes, int, i) == cell)
      g_array_remove_index_fast (self->changes, i);

  if (self->context->scratch->tiles[cell] != self->context->original[cell])
    g_array_append_val (self->changes, cell);
}

static gboolean
change (KsAnnealer *annealer, gint64 *cost)
{
  Climber *self = (Climber *) annealer;
  KsImproveContext *context = self->context;
  const KsTileInfo *infos = context->scratch->rules->tiles;
  KsTile *tiles = context->scratch->tiles;
  int cell = pick_cell (self);
  KsTile tile = context->palette[pick (self, context->n_palette)];
  int undone = cell;

  context->scratch->work++;
  if (!ks_improve_may_repaint (context, cell) || infos[tiles[cell]].passage == infos[tile].passage)
    return FALSE;

  if (self->changes->len >= self->max_changes)
    undone = g_array_index (self->changes, int, pick (self, self->changes->len));
  self->cells[0] = undone;
  self->cells[1] = cell;
  self->tiles[0] = tiles[undone];
  self->tiles[1] = tiles[cell];
  tiles[undone] = context->original[undone];
  tiles[cell] = tile;

  *cost = -measure (self);
  return TRUE;
}

static void
keep (KsAnnealer *annealer)
{
  Climber *self = (Climber *) annealer;

  keep_sample (self);
  for (gsize i = 0; i < G_N_ELEMENTS (self->cells); i++)
    note_change (self, self->cells[i]);
}

static void
undo (KsAnnealer *annealer)
{
  Climber *self = (Climber *) annealer;

  for (gsize i = 0; i < G_N_ELEMENTS (self->cells); i++)
    self->context->scratch->tiles[self->cells[i]] = self->tiles[i];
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
  KsTile *tiles = context->scratch->tiles;

  for (gboolean again = TRUE; again;)
    {
      again = FALSE;
      for (int cell = 0; cell < context->scratch->n_cells; cell++)
        {
          KsTile tile = tiles[cell];

          if (tile == context->original[cell])
            continue;
          if (!ks_improve_may_go_on (context, 100))
            return;

          tiles[cell] = context->original[cell];
          if (measure (self) >= least)
            again = TRUE;
          else
            tiles[cell] = tile;
        }
    }
}

void
ks_improve_revert_needless (KsImproveContext *self)
{
  g_auto (Climber) climber = climber_of (self, rate_solvable, 0);

  prune (&climber, 0);
}

/* Every other optimal route must leave the sampled one somewhere, so this blocks the squares that
 * they leave it for. It takes one pass, however many they are. */
static void
block_other_routes (Climber *self, KsTile obstacle)
{
  KsScratchBoard *scratch = self->context->scratch;
  const KsRouteNode *nodes = &g_array_index (self->sample, KsRouteNode, 0);
  const KsRouteGraph *routes = self->context->solver->routes;
  KsStateMove *moves = routes->search->moves;
  g_autofree guint8 *on_route = g_malloc0 (scratch->n_cells);

  for (guint i = 0; i < self->sample->len; i++)
    on_route[ks_scratch_board_cell_of (scratch, nodes[i].state)] = TRUE;

  for (guint i = 0; i < self->sample->len; i++)
    {
      int index = routes->numbers[nodes[i].state] - 1;
      int n_moves = ks_route_graph_list_moves (routes, index, moves);

      for (int move = 0; move < n_moves; move++)
        {
          int cell = ks_scratch_board_cell_of (scratch, moves[move].state);

          if (ks_route_graph_follow (routes, index, moves[move]) >= 0 && !on_route[cell] &&
              ks_improve_may_repaint (self->context, cell))
            scratch->tiles[cell] = obstacle;
        }
    }
}

gboolean
ks_improve_make_unique (KsImproveContext *self)
{
  g_auto (Climber) climber = climber_of (self, rate_uniqueness, MAX_CHANGES_FOR_UNIQUE);
  KsTile last = self->palette[self->n_palette - 1];
  gint64 rating = climb (&climber, rate_uniqueness (&climber), 0, 50);

  if (rating < 0 && ks_move_table_is_blocked (&self->solver->search->table, last) &&
      measure (&climber) != WORST)
    {
      block_other_routes (&climber, last);
      rating = measure (&climber);
    }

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
