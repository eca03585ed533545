/* The decoys, against a count that follows docs/analysis.md with the naive search. */

#include "solver/analysis/ks-decoys.h"
#include "tests/support/ks-naive-graph.h"
#include "tests/support/ks-random-rules.h"
#include "tests/support/ks-test.h"

#define N_PUZZLES 1500
#define MAX_POSITIONS 1500
#define ERASED ',' /* No rules have this letter, so its tile is plain. */
#define OFF_BOARD (-1)

typedef struct
{
  const KsNaiveBoard *board;
  gboolean has_ice;
  gboolean changes_forms;
  gboolean fills_items;

  KsNaiveRules *rules;
  GPtrArray *boards; /* with the goal on each star, and last where it is */
  GPtrArray *graphs;
} Bare;

static void
note_tile (Bare *self, const KsNaiveTile *tile)
{
  self->has_ice |= tile->is_ice;
  for (int i = 0; i < tile->n_effects; i++)
    {
      KsNaiveVerb verb = tile->effects[i].verb;

      self->changes_forms |= verb == KS_NAIVE_BECOMES || verb == KS_NAIVE_SWAPS;
      self->fills_items |= verb == KS_NAIVE_GIVES || verb == KS_NAIVE_TOGGLES;
    }
}

static void
add_target (Bare *self, int target)
{
  const KsNaiveBoard *board = self->board;
  g_autoptr (GString) rows = g_string_new (NULL);
  KsNaiveBoard *erased;

  for (int square = 0; square < board->n_squares; square++)
    {
      char letter = board->letters[square];
      gboolean stays =
          square == board->start ||
          (ks_naive_board_get_tile (board, square)->is_portal && letter != board->letters[target]);

      if (square > 0 && square % board->columns == 0)
        g_string_append_c (rows, '/');
      g_string_append_c (rows, (char) (square == target ? board->rules->goal
                                       : stays          ? letter
                                                        : ERASED));
    }

  erased = ks_naive_board_new (self->rules, rows->str);
  g_ptr_array_add (self->boards, erased);
  g_ptr_array_add (self->graphs, ks_naive_graph_new (erased));
}

static void
bare_init (Bare *self, const KsNaiveBoard *board, const char *definition)
{
  *self = (Bare){
    board,
    .rules = ks_naive_rules_new (definition),
    .boards = g_ptr_array_new_with_free_func ((GDestroyNotify) ks_naive_board_free),
    .graphs = g_ptr_array_new_with_free_func ((GDestroyNotify) ks_naive_graph_free),
  };

  for (int square = 0; square < board->n_squares; square++)
    note_tile (self, ks_naive_board_get_tile (board, square));
  for (gsize i = 0; i < G_N_ELEMENTS (self->rules->tiles); i++)
    self->rules->tiles[i] = (KsNaiveTile){ .is_portal = self->rules->tiles[i].is_portal };
  for (guint i = 0; self->has_ice && i < self->rules->groups->len; i++)
    {
      GArray *leaps = g_array_index (self->rules->groups, KsNaiveGroup, i).leaps;

      for (guint j = 0; j < leaps->len; j++)
        g_array_index (leaps, KsNaiveLeap, j).range = board->n_squares;
    }

  for (int square = 0; square < board->n_squares; square++)
    if (ks_naive_board_get_tile (board, square)->is_star)
      add_target (self, square);
  add_target (self, board->goal);
}

static void
bare_clear (Bare *self)
{
  g_ptr_array_unref (self->graphs);
  g_ptr_array_unref (self->boards);
  ks_naive_rules_free (self->rules);
}

static int
measure_leg (const Bare *self, int target, KsNaivePosition position, gboolean any_form,
             gboolean all_items)
{
  const KsNaiveGraph *graph = self->graphs->pdata[target];
  int own_form = position.form;
  int least = KS_NAIVE_NONE;

  position.collected = 0;
  if (all_items)
    memcpy (position.items, self->rules->most, sizeof position.items);
  for (position.form = 0; position.form < self->rules->n_forms; position.form++)
    if (any_form || position.form == own_form)
      least =
          ks_naive_least (least, graph->to_goal[ks_naive_board_number (graph->board, position)]);

  return least;
}

static int
measure_lead (const Bare *self, const KsNaiveGraph *graph, int number)
{
  KsNaivePosition position = ks_naive_board_position (self->board, number);
  int goal = self->board->n_stars;
  int most = measure_leg (self, goal, position, self->changes_forms, self->fills_items);

  if (most == KS_NAIVE_NONE || graph->from_start[number] == KS_NAIVE_NONE)
    return 0;

  for (int star = 0; star < goal; star++)
    {
      const KsNaiveBoard *to_star = self->boards->pdata[star];
      int there = measure_leg (self, star, position, self->changes_forms, self->fills_items);
      int onward =
          measure_leg (self, goal, (KsNaivePosition){ .square = to_star->goal }, TRUE, TRUE);

      if (!(position.collected >> star & 1) && there != KS_NAIVE_NONE && onward != KS_NAIVE_NONE)
        most = MAX (most, there + onward);
    }

  return MAX (graph->par - graph->from_start[number] - most, 0);
}

static int
leap_from (const KsNaiveBoard *board, int square, KsNaiveLeap leap)
{
  int row = square / board->columns + leap.rows;
  int column = square % board->columns + leap.columns;

  return row >= 0 && row < board->rows && column >= 0 && column < board->columns
             ? row * board->columns + column
             : OFF_BOARD;
}

static int
get_kind (const KsNaiveBoard *board, int square, gboolean sees_costs)
{
  const KsNaiveTile *tile = ks_naive_board_get_tile (board, square);
  gboolean is_plain = !tile->is_wall && !tile->is_hole && !tile->is_star && !tile->is_portal &&
                      !tile->is_ice && tile->n_effects == 0 &&
                      (tile->barred_forms | tile->needed_items | tile->barred_items) == 0;

  return is_plain && !(sees_costs && tile->extra_cost > 0) ? ERASED : board->letters[square];
}

static gboolean
admits (const KsNaiveBoard *board, int square, int form)
{
  const KsNaiveTile *tile = square != OFF_BOARD ? ks_naive_board_get_tile (board, square) : NULL;

  return tile != NULL && !tile->is_wall && !tile->is_hole && !(tile->barred_forms >> form & 1);
}

static gboolean
differs_along (const KsNaiveBoard *board, int square, KsNaiveLeap step, gboolean sees_costs)
{
  for (int sign = -1; sign <= 1; sign += 2)
    {
      int next =
          leap_from (board, square, (KsNaiveLeap){ sign * step.rows, sign * step.columns, 1 });

      if (next != OFF_BOARD &&
          get_kind (board, next, sees_costs) != get_kind (board, square, sees_costs))
        return TRUE;
    }

  return FALSE;
}

static gboolean
is_corner (const KsNaiveBoard *board, KsNaivePosition at, KsNaiveLeap a, KsNaiveLeap b,
           gboolean sees_costs)
{
  int first = leap_from (board, at.square, a);
  int second = leap_from (board, at.square, b);
  int beyond;

  if (!admits (board, first, at.form) || !admits (board, second, at.form) ||
      a.rows * b.columns == a.columns * b.rows)
    return FALSE;

  beyond = leap_from (board, first, b);
  return beyond != OFF_BOARD &&
         differs_along (board, beyond, (KsNaiveLeap){ 0, 1, 1 }, sees_costs) &&
         differs_along (board, beyond, (KsNaiveLeap){ 1, 0, 1 }, sees_costs) &&
         get_kind (board, beyond, sees_costs) != get_kind (board, first, sees_costs) &&
         get_kind (board, beyond, sees_costs) != get_kind (board, second, sees_costs);
}

static void
add_leap (GArray *leaps, KsNaiveLeap leap)
{
  for (guint i = 0; i < leaps->len; i++)
    if (g_array_index (leaps, KsNaiveLeap, i).rows == leap.rows &&
        g_array_index (leaps, KsNaiveLeap, i).columns == leap.columns)
      return;

  g_array_append_val (leaps, leap);
}

static gboolean
is_open (const KsNaiveBoard *board, KsNaivePosition at, gboolean sees_costs)
{
  g_autoptr (GArray) leaps = g_array_new (FALSE, FALSE, sizeof (KsNaiveLeap));
  guint n_alike = 0;

  for (guint i = 0; i < board->rules->groups->len; i++)
    {
      const KsNaiveGroup *group = &g_array_index (board->rules->groups, KsNaiveGroup, i);

      for (guint j = 0; group->form == at.form && j < group->leaps->len; j++)
        add_leap (leaps, g_array_index (group->leaps, KsNaiveLeap, j));
    }

  for (guint i = 0; i < leaps->len; i++)
    {
      KsNaiveLeap leap = g_array_index (leaps, KsNaiveLeap, i);
      int next = leap_from (board, at.square, leap);

      n_alike += next != OFF_BOARD &&
                 get_kind (board, next, sees_costs) == get_kind (board, at.square, sees_costs);
      for (guint j = 0; j < i; j++)
        if (is_corner (board, at, leap, g_array_index (leaps, KsNaiveLeap, j), sees_costs))
          return FALSE;
    }

  return 2 * n_alike >= leaps->len;
}

static KsGround
classify (const KsNaiveBoard *board, KsNaivePosition at)
{
  if (ks_naive_board_get_tile (board, at.square)->is_ice || !is_open (board, at, FALSE))
    return KS_GROUND_TIGHT;

  return is_open (board, at, TRUE) ? KS_GROUND_OPEN : KS_GROUND_ROUGH;
}

static KsDecoys
count_naively (const char *definition, const char *rows)
{
  g_autoptr (KsNaiveRules) rules = ks_naive_rules_new (definition);
  g_autoptr (KsNaiveBoard) board = ks_naive_board_new (rules, rows);
  g_autoptr (KsNaiveGraph) graph = ks_naive_graph_new (board);
  KsDecoys decoys = { 0 };
  Bare bare;

  bare_init (&bare, board, definition);
  for (int number = 0; number < board->n_positions; number++)
    if (!ks_naive_graph_is_optimal (graph, number) && measure_lead (&bare, graph, number) > 0)
      decoys.counts[classify (board, ks_naive_board_position (board, number))]++;
  decoys.start_lead = measure_lead (&bare, graph, graph->first);
  bare_clear (&bare);

  return decoys;
}

static void
assert_same (KsDecoys a, KsDecoys b)
{
  for (int ground = 0; ground < KS_N_GROUNDS; ground++)
    g_assert_cmpint (a.counts[ground], ==, b.counts[ground]);
  g_assert_cmpint (a.start_lead, ==, b.start_lead);
}

static void
test_agrees_with_naive (void)
{
  int n_boards_with[KS_N_GROUNDS] = { 0 };

  for (guint32 seed = 0; seed < N_PUZZLES; seed++)
    {
      g_autoptr (KsRandomPuzzle) puzzle = ks_random_puzzle_new (seed, MAX_POSITIONS);
      g_autoptr (KsScratchSolver) solver = ks_scratch_solver_new (puzzle->board, NULL);
      KsDecoys decoys;
      KsDecoys expected;

      if (ks_scratch_solver_find_routes (solver) == 0)
        continue;

      decoys = ks_decoys_count (solver);
      expected = count_naively (puzzle->definition, puzzle->rows);
      if (memcmp (&decoys, &expected, sizeof decoys) != 0)
        g_printerr ("Seed %u:\n%s\n%s\n", seed, puzzle->definition, puzzle->rows);
      assert_same (decoys, expected);
      for (int ground = 0; ground < KS_N_GROUNDS; ground++)
        n_boards_with[ground] += decoys.counts[ground] > 0;
    }

  for (int ground = 0; ground < KS_N_GROUNDS; ground++)
    g_assert_cmpint (n_boards_with[ground], >, 0);
}

static const char *const built_in_definitions[] = {
  "piece knight: N\npiece mini-bishop: F\n"
  "tile .: plain\ntile S: start\ntile G: goal\ntile R: swaps\ntile X: hole\n",
  "piece tank: W\n"
  "tile E: plain\ntile Y: start\ntile T: goal\ntile B: costs 2\ntile S: wall\ntile R: hole\n",
};

static void
test_built_in_rules (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (11);

  for (int i = 0; i < 400; i++)
    {
      g_autoptr (KsBoard) board =
          ks_test_random_board (rand, ks_rules_get (i % 2), 2 + i % 9, 2 + i % 11);
      g_autoptr (KsScratchSolver) solver = ks_scratch_solver_new (board, NULL);
      g_autofree char *rows = ks_test_spell (board);

      if (ks_scratch_solver_find_routes (solver) > 0)
        assert_same (ks_decoys_count (solver), count_naively (built_in_definitions[i % 2], rows));
    }
}

static void
swap_cells (KsScratchBoard *board, GRand *rand)
{
  int cells[2];
  KsTile first;

  for (int i = 0; i < 2; i++)
    cells[i] = ks_scratch_board_cell (
        board, (KsSquare){ ks_below (rand, board->rows), ks_below (rand, board->columns) });
  first = board->tiles[cells[0]];
  board->tiles[cells[0]] = board->tiles[cells[1]];
  board->tiles[cells[1]] = first;

  for (int i = 0; i < 2; i++)
    if (board->tiles[cells[i]] == KS_TILE_START)
      board->start = cells[i];
    else if (board->tiles[cells[i]] == KS_TILE_GOAL)
      board->goal = cells[i];
}

/* The kept distances must follow the goal, the stars and the portals. */
static void
test_repainted_board (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (5);

  for (guint32 seed = 0; seed < 300; seed++)
    {
      g_autoptr (KsRandomPuzzle) puzzle = ks_random_puzzle_new (seed, MAX_POSITIONS);
      g_autoptr (KsScratchSolver) solver = ks_scratch_solver_new (puzzle->board, NULL);

      for (int step = 0; step < 12; step++, swap_cells (solver->board, rand))
        {
          g_autoptr (KsBoard) board =
              ks_scratch_board_to_board (solver->board, solver->board->rules);
          g_autoptr (KsScratchSolver) fresh = ks_scratch_solver_new (board, NULL);

          ks_scratch_solver_find_routes (fresh);
          if (ks_scratch_solver_find_routes (solver) > 0)
            assert_same (ks_decoys_count (solver), ks_decoys_count (fresh));
        }
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/decoys/agree-with-naive", test_agrees_with_naive);
  g_test_add_func ("/decoys/built-in-rules", test_built_in_rules);
  g_test_add_func ("/decoys/repainted-board", test_repainted_board);

  return g_test_run ();
}
