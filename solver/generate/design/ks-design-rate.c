/* The cheap measures come first: the looks, one search for all goals, then one more for each kind
 * of special tile, and last the routes and the difficulty. Most changes fail at the first search.
 */

#include "solver/generate/design/ks-design-rate.h"

#include "solver/generate/ks-annealer.h"

/* On the scale of ks_traits_get_shortfall(), where a move too few costs 256. */
#define COST_IDLE 600
#define COST_ABSENT_WITH_HOPE 900
#define COST_ABSENT 300
#define COST_STAR_SHORT 200
#define COST_NO_OBSTACLE 100 /* each kind of obstacle that is not used */
#define COST_OFF_ROUTE 100   /* each kind of special tile that no optimal move ends on */
#define COST_EXTRA_LINK 48   /* each move that the optimal routes have beyond those of one */
#define COST_NO_CHOICE 24    /* each position on the route with one way on and one back */
#define COST_TERRAIN 4
#define COST_MIXED 24 /* two kinds of obstacle side by side */
#define COST_UNSOLVABLE (G_GINT64_CONSTANT (1) << 40)

/* Where the most moves are wanted. A star gives room for many, but only in the long run. */
#define WORTH_MOVE 256
#define WORTH_STAR (8 * WORTH_MOVE)

/* What is on the board. */
typedef struct
{
  guint32 tiles;
  int n_stars;
} Census;

static int
rate_tile (const KsDesign *self, int cell)
{
  const KsScratchBoard *scratch = self->scratch;
  guint32 other_obstacles = self->obstacles & ~(1U << scratch->tiles[cell]);

  if (ks_design_has (self, cell, self->obstacles))
    return KS_COST_OBSTACLE + (self->has_leapers ? 0 : ks_rate_wall (scratch, cell)) +
           COST_MIXED * (ks_design_has (self, cell + 1, other_obstacles) +
                         ks_design_has (self, cell + scratch->stride, other_obstacles));
  if (ks_design_has (self, cell, self->terrain))
    return COST_TERRAIN + KS_COST_LOOSE * (ks_count_alike_beside (scratch, cell) == 0);

  return 2 * KS_COST_SPECIAL;
}

static gint64
rate_tiles (const KsDesign *self, const KsAim *aim, Census *census)
{
  const KsScratchBoard *scratch = self->scratch;
  gint64 cost = 0;

  for (int cell = 0; cell < scratch->n_cells; cell++)
    {
      census->tiles |= 1U << scratch->tiles[cell];
      census->n_stars += ks_design_has (self, cell, self->stars);
      if (aim->minds_looks && !ks_design_has (self, cell, self->forced | 1U << KS_TILE_PADDING))
        cost += rate_tile (self, cell);
    }
  census->tiles |= 1U << KS_TILE_GOAL;

  if (aim->minds_looks)
    cost += (gint64) COST_NO_OBSTACLE * __builtin_popcount (self->obstacles & ~census->tiles);
  if (self->stars != 0)
    cost += (gint64) (aim->moves > 0 ? COST_STAR_SHORT : WORTH_STAR) *
            MAX (aim->n_stars - census->n_stars, 0);

  return cost + (gint64) __builtin_popcount (self->wanted & ~census->tiles) *
                    (aim->is_hopeful ? COST_ABSENT_WITH_HOPE : COST_ABSENT);
}

static void
count_effort (KsDesign *self, const KsSearch *search)
{
  self->effort += search->length + search->table.n_states / 16 + self->scratch->n_cells / 4;
}

/* Fills @cells with the best label of each from @first_layer on. */
static void
merge_layers (const KsSearch *search, int first_layer, KsLabel *restrict cells)
{
  int n_cells = search->board->n_cells;

  memset (cells, 0, n_cells * sizeof *cells);
  for (int layer = first_layer; layer < search->table.n_layers; layer++)
    for (int cell = 0; cell < n_cells; cell++)
      {
        KsLabel label = search->labels[layer * n_cells + cell];
        gboolean is_tied = label != 0 && (label ^ cells[cell]) < KS_LABEL_MOVE;

        cells[cell] = is_tied ? label | KS_LABEL_MANY_WAYS : MIN (label - 1, cells[cell] - 1) + 1;
      }
}

/* A skid ends on little of the ice that it crosses. */
static gint64
rate_unreached (const KsDesign *self)
{
  guint32 excused = self->obstacles | 1U << KS_TILE_PADDING |
                    ks_rules_list_tiles_with (self->scratch->rules, KS_WORD_BIT (KS_WORD_ICE));
  gint64 count = 0;

  for (int cell = 0; cell < self->scratch->n_cells; cell++)
    count += self->nearest[cell] == 0 && !ks_design_has (self, cell, excused);

  return count * KS_COST_UNREACHED;
}

/* Fills the design's goals with those that cost @limit at most. Returns whether there is a route.
 */
static gboolean
list_goals (KsDesign *self, const KsAim *aim, KsRating common, gint64 limit)
{
  const KsScratchBoard *scratch = self->scratch;
  guint32 tiles = 1U << (self->goal_follows ? self->repaint.ground : KS_TILE_GOAL);
  KsGenerateRequest request = *aim->request;
  gboolean has_route = FALSE;

  request.difficulty = KS_DIFFICULTY_NONE;
  g_array_set_size (self->goals, 0);
  for (int cell = 0; cell < scratch->n_cells; cell++)
    if (self->as_goal[cell] != 0 && ks_design_has (self, cell, tiles))
      {
        KsRating goal = common;
        int moves = ks_label_get_moves (self->as_goal[cell]);

        has_route = TRUE;
        goal.goal = cell;
        goal.traits = (KsTraits){ moves, .is_unique = !(self->as_goal[cell] & KS_LABEL_MANY_WAYS),
                                  .specials_matter = TRUE };
        goal.shortfall = ks_traits_get_shortfall (goal.traits, &request);
        goal.cost +=
            goal.shortfall + (aim->moves > 0 ? (gint64) ABS (moves - aim->moves) * KS_COST_MOVE_OFF
                                             : (gint64) -moves * WORTH_MOVE);
        if (goal.cost <= limit)
          g_array_append_val (self->goals, goal);
      }

  return has_route;
}

static void
search_without (KsDesign *self, guint32 tiles)
{
  KsSearch *search = self->solver->plain_search;

  ks_move_table_ignore_words (&search->table, tiles);
  ks_search_run (search);
  count_effort (self, search);
}

/* Charges the goals to which @tile makes no difference, and drops those that pass @limit. */
static void
weigh_tile (KsDesign *self, int tile, gint64 limit)
{
  guint n_kept = 0;

  search_without (self, 1U << tile);
  for (guint i = 0; i < self->goals->len; i++)
    {
      KsRating goal = g_array_index (self->goals, KsRating, i);

      if (ks_search_get_moves (self->solver->plain_search, goal.goal) == goal.traits.moves)
        {
          goal.lacking |= 1U << tile;
          goal.idle |= 1U << tile & ~self->forced;
          goal.cost += self->forced & 1U << tile ? COST_ABSENT : COST_IDLE;
        }
      if (goal.cost <= limit)
        g_array_index (self->goals, KsRating, n_kept++) = goal;
    }

  g_array_set_size (self->goals, n_kept);
}

/* Of equals it is the one that the goal is on already, so that its ties can be worked off. */
static KsRating
choose_goal (const KsDesign *self)
{
  const KsRating *best = &g_array_index (self->goals, KsRating, 0);

  for (const KsRating *goal = best, *end = best + self->goals->len; goal < end; goal++)
    if (goal->cost < best->cost || (goal->cost == best->cost && goal->goal == self->goal))
      best = goal;

  return *best;
}

/* A route should offer choices, and visit the @specials rather than only go round them. */
static gint64
rate_play (const KsDesign *self, guint32 specials)
{
  const KsScratchBoard *scratch = self->scratch;
  const KsRouteGraph *routes = self->solver->routes;
  gint64 cost = 0;

  for (int i = 0; i < routes->n_nodes && !ks_scratch_board_should_stop (scratch, i); i++)
    {
      specials &=
          ~(1U << scratch->tiles[ks_scratch_board_cell_of (scratch, routes->nodes[i].state)]);
      if (ks_route_graph_list_moves (routes, i, routes->search->moves) <= 2)
        cost += COST_NO_CHOICE;
    }

  return cost + (gint64) COST_OFF_ROUTE * __builtin_popcount (specials & ~self->terrain);
}

static gint64
rate_routes (KsDesign *self, const KsAim *aim, int goal, guint32 specials)
{
  KsScratchBoard *scratch = self->scratch;
  KsRouteGraph *routes = self->solver->routes;
  int former_goal = scratch->goal;
  gint64 cost = 0;

  scratch->goal = goal;
  ks_route_graph_build (routes, self->solver->search);
  scratch->goal = former_goal;
  self->effort += 4L * routes->n_nodes;

  if (aim->request->unique)
    cost += (routes->n_links - routes->n_nodes + 1) * COST_EXTRA_LINK;

  return MAX (cost, 0) + (aim->minds_looks ? rate_play (self, specials) : 0);
}

int
ks_design_score (KsDesign *self, int goal)
{
  KsScratchBoard *scratch = self->scratch;
  int former_goal = scratch->goal;
  int score;

  scratch->goal = goal;
  score = ks_difficulty_score (self->solver);
  count_effort (self, self->solver->search);
  scratch->goal = former_goal;

  return score;
}

static void
rate_difficulty (KsDesign *self, const KsAim *aim, KsRating *rating)
{
  rating->traits.score = ks_design_score (self, rating->goal);
  rating->cost -= rating->shortfall;
  rating->shortfall = ks_traits_get_shortfall (rating->traits, aim->request);
  rating->cost += rating->shortfall + MAX (aim->score - rating->traits.score, 0) / 2;
}

/* The more squares the piece gets to, the nearer there is to being a route. */
static KsRating
rate_unsolvable (const KsDesign *self, const KsAim *aim, KsRating rating)
{
  rating.shortfall = ks_traits_get_shortfall (rating.traits, aim->request);
  rating.cost = COST_UNSOLVABLE;
  for (int cell = 0; cell < self->scratch->n_cells; cell++)
    rating.cost -= (gint64) KS_COST_UNREACHED * (self->nearest[cell] != 0);

  return rating;
}

KsRating
ks_design_rate (KsDesign *self, const KsAim *aim, gint64 limit)
{
  const KsRating refused = { .traits.moves = KS_NO_ROUTE,
                             .shortfall = COST_UNSOLVABLE,
                             .cost = KS_COST_UNACCEPTABLE };
  KsSearch *search = self->solver->search;
  KsRating rating = { KS_NO_CELL, .traits.moves = KS_NO_ROUTE };
  Census census = { 0 };

  rating.cost = rate_tiles (self, aim, &census);
  rating.lacking = self->wanted & ~census.tiles;
  if (aim->moves > 0 && rating.cost > limit)
    return refused;

  if (aim->request->unique || aim->request->difficulty != KS_DIFFICULTY_NONE)
    ks_search_run_with_flags (search);
  else
    ks_search_run (search);
  count_effort (self, search);
  if (ks_design_is_cancelled (self))
    return refused;

  merge_layers (search, 0, self->nearest);
  merge_layers (search, search->table.first_winning_layer, self->as_goal);
  rating.cost += aim->minds_looks ? rate_unreached (self) : 0;
  if (!list_goals (self, aim, rating, limit))
    return rate_unsolvable (self, aim, rating);

  for (guint64 left = self->wanted & census.tiles; left != 0 && self->goals->len > 0;)
    weigh_tile (self, ks_take_bit (&left), limit);
  if (self->goals->len == 0)
    return refused;

  rating = choose_goal (self);
  rating.cost += rate_routes (self, aim, rating.goal, self->wanted & census.tiles & ~self->forced);
  if (rating.cost <= limit && aim->request->difficulty != KS_DIFFICULTY_NONE &&
      !ks_design_is_cancelled (self))
    rate_difficulty (self, aim, &rating);

  rating.traits.specials_matter = rating.idle == 0;
  return rating.cost > limit || ks_design_is_cancelled (self) ? refused : rating;
}
