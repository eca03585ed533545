#include "solver/judge/ks-test-boards.h"

#include "solver/judge/ks-wrong-solution.h"
#include "solver/search/ks-solve.h"

#define JUDGES_REACH 2 /* the most rows or columns that a move of their pieces crosses */

#define MAX_SMALL_SIDE 10
#define N_DEFEAT_TRIES 10000
#define N_STRIP_TRIES 4000
#define N_ROUTE_TRIES 10
#define N_WALL_IN_TRIES 60

/* How many squares in a hundred are not plain. */
typedef struct
{
  int specials;
  int obstacles;
} Mix;

KsTestGenerator
ks_test_generator_begin (const KsRules *rules, guint64 seed, GCancellable *cancellable)
{
  const guint32 seeds[] = { (guint32) seed, (guint32) (seed >> 32) };

  return (KsTestGenerator){ rules, g_rand_new_with_seed_array (seeds, G_N_ELEMENTS (seeds)),
                            cancellable };
}

void
ks_test_generator_clear (KsTestGenerator *self)
{
  g_clear_pointer (&self->rand, g_rand_free);
}

static int
pick (const KsTestGenerator *self, int min, int max)
{
  return g_rand_int_range (self->rand, min, max + 1);
}

static KsSquare
pick_square (const KsTestGenerator *self, KsArea area)
{
  int row = pick (self, 0, area.rows - 1);
  int column = pick (self, 0, area.columns - 1);

  return (KsSquare){ area.row + row, area.column + column };
}

/* One that the judge allows, or the plain tile if there is none. */
static KsTile
pick_obstacle (const KsTestGenerator *self)
{
  KsTile obstacle = KS_TILE_PLAIN;
  int count = 0;

  for (int tile = KS_TILE_FIRST_OBSTACLE; tile < self->rules->n_tiles; tile++)
    if (!self->rules->tiles[tile].is_extension && pick (self, 0, count++) == 0)
      obstacle = (KsTile) tile;

  return obstacle;
}

static KsTile
pick_tile (const KsTestGenerator *self, Mix mix)
{
  int roll = pick (self, 0, 99);

  if (roll < mix.specials)
    return KS_TILE_SPECIAL;

  return roll < mix.specials + mix.obstacles ? pick_obstacle (self) : KS_TILE_PLAIN;
}

static int
solve (const KsBoard *board)
{
  return ks_solve_moves (board, ks_board_get_start_position (board), NULL);
}

static KsBoardBuilder *
scatter (const KsTestGenerator *self, int rows, int columns, Mix mix)
{
  KsBoardBuilder *builder = ks_board_builder_new (self->rules, rows, columns);

  for (int row = 0; row < rows; row++)
    {
      KsTile *tiles = ks_board_builder_edit_row (builder, row);

      for (int column = 0; column < columns; column++)
        tiles[column] = pick_tile (self, mix);
    }

  return builder;
}

static KsBoard *
finish (KsBoardBuilder *builder, KsSquare start, KsSquare goal)
{
  ks_board_builder_edit_row (builder, start.row)[start.column] = KS_TILE_START;
  ks_board_builder_edit_row (builder, goal.row)[goal.column] = KS_TILE_GOAL;

  return ks_board_builder_end (builder);
}

KsBoard *
ks_test_generator_make_random (const KsTestGenerator *self, int rows, int columns)
{
  KsArea area = { 0, 0, rows, columns };
  KsSquare start;
  KsSquare goal;
  Mix mix;

  mix.specials = pick (self, 10, 70);
  mix.obstacles = pick (self, 0, 30);
  start = pick_square (self, area);
  do
    goal = pick_square (self, area);
  while (ks_square_equal (start, goal));

  return finish (scatter (self, area.rows, area.columns, mix), start, goal);
}

KsBoard *
ks_test_generator_make_small (const KsTestGenerator *self)
{
  const KsJudge *judge = &self->rules->judge;
  int min = MAX (judge->min_side, 2);
  int max = CLAMP (MAX_SMALL_SIDE, min, judge->max_side);
  int rows = pick (self, min, max);
  int columns = pick (self, min, max);

  return ks_test_generator_make_random (self, rows, columns);
}

KsBoard *
ks_test_generator_defeat (const KsTestGenerator *self, const KsMistake *mistake)
{
  KsBoard *best = NULL;

  for (int i = 0; i < N_DEFEAT_TRIES && !g_cancellable_is_cancelled (self->cancellable); i++)
    {
      g_autoptr (KsBoard) board = ks_test_generator_make_small (self);

      if ((best == NULL || board->rows * board->columns < best->rows * best->columns) &&
          ks_wrong_solution_always_fails (board, mistake, solve (board)))
        ks_board_set (&best, board);
    }

  return best;
}

static KsBoard *
make_corner_to_corner (const KsTestGenerator *self, int rows, int columns, Mix mix)
{
  return finish (scatter (self, rows, columns, mix), (KsSquare){ 0, 0 },
                 (KsSquare){ rows - 1, columns - 1 });
}

static KsBoard *
make_largest (const KsTestGenerator *self, Mix mix)
{
  int side = self->rules->judge.max_side;
  KsBoard *board = make_corner_to_corner (self, side, side, mix);

  /* A start that happens to be walled in would make a trivial test. */
  for (int i = 0; i < N_ROUTE_TRIES && solve (board) == KS_NO_ROUTE; i++)
    {
      ks_board_unref (board);
      board = make_corner_to_corner (self, side, side, mix);
    }

  return board;
}

/* Repaints squares in @area to raise the optimum, and takes over @board. Having no route counts as
 * @no_route_score. */
static KsBoard *
climb (const KsTestGenerator *self, KsBoard *board, KsArea area, int n_tries, int no_route_score)
{
  int moves = solve (board);
  int best_score = moves == KS_NO_ROUTE ? no_route_score : moves;

  for (int i = 0; i < n_tries && !g_cancellable_is_cancelled (self->cancellable); i++)
    {
      KsSquare square = pick_square (self, area);
      g_autoptr (KsBoard) changed = NULL;
      int score;

      if (ks_tile_is_marker (ks_board_get (board, square)))
        continue;

      changed = ks_board_paint (board, square, pick_tile (self, (Mix){ 40, 40 }));
      moves = solve (changed);
      score = moves == KS_NO_ROUTE ? no_route_score : moves;
      if (score >= best_score)
        {
          best_score = score;
          ks_board_set (&board, changed);
        }
    }

  return board;
}

static KsBoard *
make_thinnest_row (const KsTestGenerator *self)
{
  const KsJudge *judge = &self->rules->judge;

  return make_corner_to_corner (self, judge->min_side, judge->max_side, (Mix){ 30, 0 });
}

static KsBoard *
make_thinnest_column (const KsTestGenerator *self)
{
  const KsJudge *judge = &self->rules->judge;

  return make_corner_to_corner (self, judge->max_side, judge->min_side, (Mix){ 30, 0 });
}

static KsBoard *
make_long_strip (const KsTestGenerator *self)
{
  const KsJudge *judge = &self->rules->judge;
  KsBoard *board =
      make_corner_to_corner (self, MAX (judge->min_side, 2), judge->max_side, (Mix){ 10, 0 });

  return climb (self, board, ks_board_get_area (board), N_STRIP_TRIES, 0);
}

static KsBoard *
make_plain (const KsTestGenerator *self)
{
  return make_largest (self, (Mix){ 0, 0 });
}

static KsBoard *
make_full (const KsTestGenerator *self)
{
  return make_largest (self, (Mix){ 100, 0 });
}

static KsBoard *
make_sparse (const KsTestGenerator *self)
{
  return make_largest (self, (Mix){ 10, 5 });
}

static KsBoard *
make_dense (const KsTestGenerator *self)
{
  return make_largest (self, (Mix){ 60, 10 });
}

/* A search has to see every position before a goal that is walled in, or is the last to be met. */
static KsBoard *
make_slowest (const KsTestGenerator *self)
{
  KsBoard *board = make_largest (self, (Mix){ 40, 0 });
  KsSquare near = ks_square_subtract (board->goal, (KsOffset){ JUDGES_REACH, JUDGES_REACH });
  KsArea area = ks_area_intersect (ks_area_spanning (near, board->goal), ks_board_get_area (board));

  return climb (self, board, area, N_WALL_IN_TRIES, G_MAXINT);
}

/* One corridor of special tiles that winds over the whole board. */
static KsBoard *
make_serpentine (const KsTestGenerator *self)
{
  int side = self->rules->judge.max_side;
  KsBoardBuilder *builder;

  if (pick_obstacle (self) == KS_TILE_PLAIN)
    return NULL;

  builder = scatter (self, side, side, (Mix){ 100, 0 });
  for (int row = 1; row < side; row += 2)
    {
      KsTile *tiles = ks_board_builder_edit_row (builder, row);
      int gap = row % 4 == 1 ? side - 1 : 0;

      for (int column = 0; column < side; column++)
        if (column != gap)
          tiles[column] = pick_obstacle (self);
    }

  return finish (builder, (KsSquare){ 0, 0 },
                 (KsSquare){ side - 1, (side - 1) % 4 < 2 ? side - 1 : 0 });
}

KsBoard *
ks_test_generator_make_slow_strip (const KsTestGenerator *self)
{
  const KsJudge *judge = &self->rules->judge;
  g_auto (GStrv) patterns = NULL;
  KsBoardBuilder *builder;

  if (judge->slow_strip == NULL)
    return NULL;

  patterns = g_strsplit (judge->slow_strip, "\n", -1);
  builder = ks_board_builder_new (self->rules, (int) g_strv_length (patterns), judge->max_side);
  for (int row = 0; patterns[row] != NULL; row++)
    for (int column = 0; column < judge->max_side; column++)
      ks_rules_find_tile (self->rules, patterns[row][column % strlen (patterns[row])],
                          &ks_board_builder_edit_row (builder, row)[column]);

  return finish (builder, (KsSquare){ 0, 0 }, (KsSquare){ 0, judge->max_side - 1 });
}

KsBoard *
ks_test_generator_make_inside (const KsTestGenerator *self, KsOffset direction)
{
  int side = self->rules->judge.max_side;
  KsBoard *board = NULL;

  for (int i = 0; i < N_ROUTE_TRIES && (board == NULL || solve (board) == KS_NO_ROUTE); i++)
    {
      KsSquare middle = pick_square (
          self, (KsArea){ side * 12 / 25, side * 12 / 25, side / 25 + 1, side / 25 + 1 });
      KsOffset way = ks_offset_scale (direction, side * 2 / 5);

      g_clear_pointer (&board, ks_board_unref);
      board = finish (scatter (self, side, side, (Mix){ 30, 15 }), ks_square_subtract (middle, way),
                      ks_square_add (middle, way));
    }

  return board;
}

const KsLargeTest ks_large_tests[KS_N_LARGE_TESTS] = {
  { "thinnest-row", make_thinnest_row },
  { "thinnest-column", make_thinnest_column },
  { "long-strip", make_long_strip },
  { "largest-plain", make_plain },
  { "largest-full", make_full },
  { "largest-sparse", make_sparse },
  { "largest-dense", make_dense },
  { "largest-slowest", make_slowest },
  { "largest-serpentine", make_serpentine },
};
