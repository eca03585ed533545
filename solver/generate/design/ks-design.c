#include "solver/generate/design/ks-design-rate.h"
#include "solver/generate/ks-bounds.h"

#define MAX_STARS 6
#define MAX_POSITIONS_WITH_STARS (1 << 19) /* unless there is only one */

static gboolean
has_leapers (const KsRules *rules)
{
  for (const KsFormInfo *form = rules->forms; form < rules->forms + rules->n_forms; form++)
    for (int i = 0; i < form->n_moves; i++)
      if (form->details[i].change == NULL &&
          MAX (ABS (form->moves[i].rows), ABS (form->moves[i].columns)) > 1)
        return TRUE;

  return FALSE;
}

int
ks_design_get_max_stars (const KsRules *rules, int rows, int columns)
{
  int n_stars = ks_rules_get_max_stars (rules, rows, columns);

  if (!ks_rules_have (rules, KS_WORD_STAR))
    return 0;
  if (rules->tiles[ks_rules_find_ground (rules)].words & KS_COUNTED_WORDS)
    return n_stars;

  /* A star that is a portal comes as two. */
  n_stars = MIN (n_stars, MAX_STARS);
  while (n_stars > 2 &&
         ks_count_positions (rules, rows, columns, n_stars) > MAX_POSITIONS_WITH_STARS)
    n_stars--;

  return n_stars;
}

static void
sort_tiles (KsDesign *self)
{
  const KsScratchBoard *scratch = self->scratch;
  const KsRules *rules = scratch->rules;
  const KsTileInfo *ground = &rules->tiles[self->repaint.ground];
  const guint32 markers = 1U << KS_TILE_START | 1U << KS_TILE_GOAL;
  const guint32 terrain_words =
      KS_BLOCKING_WORDS | KS_WORD_BIT (KS_WORD_ICE) | KS_WORD_BIT (KS_WORD_COSTS);

  self->wanted = ks_bounds_find (rules, scratch->rows, scratch->columns).may_matter;
  self->forced =
      ground->words & KS_COUNTED_WORDS ? G_MAXUINT32 : markers | 1U << self->repaint.ground;
  self->obstacles = ks_rules_list_tiles_with (rules, KS_BLOCKING_WORDS);
  self->terrain = ks_rules_list_tiles_with (rules, terrain_words) &
                  ~ks_rules_list_tiles_with (rules, ~terrain_words) & ~self->forced;
  self->stars = ks_rules_list_tiles_with (rules, KS_WORD_BIT (KS_WORD_STAR));
  self->goal_follows =
      ks_tile_has (ground, KS_WORD_PLAIN) && !ks_tile_is_special (&rules->tiles[KS_TILE_GOAL]);
}

KsDesign *
ks_design_new (const KsRules *rules, int rows, int columns, GCancellable *cancellable)
{
  g_autoptr (KsBoard) blank = ks_board_new (rules, rows, columns);
  KsDesign *self = g_new0 (KsDesign, 1);

  self->solver = ks_scratch_solver_new (blank, cancellable);
  self->scratch = self->solver->board;
  ks_repaint_init (&self->repaint, self->scratch, &self->rng);
  self->repaint.max_stars = ks_design_get_max_stars (rules, rows, columns);
  self->has_leapers = has_leapers (rules);
  sort_tiles (self);

  self->route = g_array_new (FALSE, FALSE, sizeof (int));
  self->ties = g_array_new (FALSE, FALSE, sizeof (int));
  self->reached = g_array_new (FALSE, FALSE, sizeof (int));
  self->goals = g_array_new (FALSE, FALSE, sizeof (KsRating));
  self->nearest = g_new0 (KsLabel, self->scratch->n_cells);
  self->as_goal = g_new0 (KsLabel, self->scratch->n_cells);

  return self;
}

void
ks_design_free (KsDesign *self)
{
  g_free (self->as_goal);
  g_free (self->nearest);
  g_array_unref (self->goals);
  g_array_unref (self->reached);
  g_array_unref (self->ties);
  g_array_unref (self->route);
  ks_scratch_solver_free (self->solver);
  g_free (self);
}

void
ks_design_load (KsDesign *self, const KsBoard *board)
{
  KsScratchBoard *scratch = self->scratch;
  int goal = ks_scratch_board_cell (scratch, board->goal);

  for (int row = 0; row < scratch->rows; row++)
    memcpy (&scratch->tiles[ks_scratch_board_cell (scratch, (KsSquare){ row, 0 })],
            ks_board_row (board, row), scratch->columns);

  scratch->start = ks_scratch_board_cell (scratch, board->start);
  scratch->goal = self->goal_follows ? KS_NO_CELL : goal;
  if (self->goal_follows)
    scratch->tiles[goal] = self->repaint.ground;
}

KsBoard *
ks_design_to_board (KsDesign *self, int goal)
{
  KsScratchBoard *scratch = self->scratch;
  KsTile former = scratch->tiles[goal];
  KsBoard *board;

  scratch->tiles[goal] = KS_TILE_GOAL;
  board = ks_scratch_board_to_board (scratch, scratch->rules);
  scratch->tiles[goal] = former;

  return board;
}

void
ks_design_erase (KsDesign *self, guint32 tiles)
{
  for (int cell = 0; cell < self->scratch->n_cells; cell++)
    if (ks_design_has (self, cell, tiles))
      self->scratch->tiles[cell] = self->repaint.ground;
}

KsTile
ks_design_pick_tile (KsDesign *self, guint32 tiles)
{
  for (int n_skipped = ks_random_below (&self->rng, __builtin_popcount (tiles)); n_skipped > 0;
       n_skipped--)
    tiles &= tiles - 1;

  return (KsTile) __builtin_ctz (tiles);
}

void
ks_design_take_bearings (KsDesign *self, int goal, guint32 lacking)
{
  const KsRouteGraph *routes = self->solver->routes;
  const KsLabel *labels = self->solver->search->labels;
  int n_nodes = goal != KS_NO_CELL ? routes->n_nodes : 0;
  int *reached;
  int n_reached = 0;

  self->goal = goal;
  self->lacking = lacking;

  /* The nodes are in order of distance, and a route has one at most of each. */
  g_array_set_size (self->route, n_nodes);
  g_array_set_size (self->ties, 0);
  for (int i = 0, moves_before = KS_NO_ROUTE; i < n_nodes; i++)
    {
      int moves = ks_label_get_moves (labels[routes->nodes[i].state]);
      int cell = ks_scratch_board_cell_of (self->scratch, routes->nodes[i].state);

      g_array_index (self->route, int, i) = cell;
      if (moves == moves_before)
        {
          g_array_append_val (self->ties, g_array_index (self->route, int, i - 1));
          g_array_append_val (self->ties, cell);
        }
      moves_before = moves;
    }

  g_array_set_size (self->reached, self->scratch->n_cells);
  reached = &g_array_index (self->reached, int, 0);
  for (int cell = 0; cell < self->scratch->n_cells; cell++)
    if (self->nearest[cell] != 0 &&
        (n_nodes == 0 || ks_label_get_moves (self->nearest[cell]) <= routes->moves))
      reached[n_reached++] = cell;
  g_array_set_size (self->reached, n_reached);
}
