/* Every figure beside brute force: walking each optimal route, and solving each changed board. */

#include "solver/analysis/ks-facts.h"
#include "solver/analysis/ks-layer.h"
#include "solver/analysis/ks-what-if.h"
#include "solver/rules/ks-move.h"
#include "tests/support/ks-one-way.h"
#include "tests/support/ks-plain-search.h"
#include "tests/support/ks-test.h"

#define N_BOARDS 1000
#define MAX_SIDE 7
#define MAX_POSITIONS (MAX_SIDE * MAX_SIDE * KS_MAX_FORMS)

typedef struct
{
  const KsBoard *board;
  int *to_goal;
  int from_start[MAX_POSITIONS];
  gboolean is_optimal[MAX_POSITIONS];
  GString *routes; /* each as its squares, on a line */
  KsFacts facts;
} Truth;

typedef struct
{
  char squares[MAX_POSITIONS + 1];
  int length;
  KsSquare before;
  int specials;
  int forks;
  int detours;
} Walk;

typedef void (*Check) (const Truth *truth);

static KsSquare
square_at (const KsBoard *board, int index)
{
  return (KsSquare){ index / board->columns, index % board->columns };
}

static int
crow_flight (const KsBoard *board, KsSquare square)
{
  int rows = board->goal.row - square.row;
  int columns = board->goal.column - square.column;

  return rows * rows + columns * columns;
}

/* Plays a move by the rules, with a shot first if that helps. Returns the turns, or 0. */
static int
play (const KsBoard *board, KsPosition *position, int move)
{
  KsOffset offset = board->rules->forms[position->form].moves[move];
  KsEffect effect;

  if (ks_act (board, *position, (KsAction){ KS_ACTION_MOVE, offset }, &effect) == NULL)
    {
      *position = effect.position;
      return 1;
    }
  if (ks_act (board, *position, (KsAction){ KS_ACTION_FIRE, offset }, &effect) != NULL ||
      !effect.destroys || effect.range != 1)
    return 0;

  position->square = ks_square_add (position->square, offset);
  return 2;
}

static int
solve (const KsBoard *board)
{
  g_autofree int *to_goal = ks_plain_search (board);

  return to_goal[ks_position_index (board, ks_board_get_start_position (board))];
}

// NOLINTBEGIN(misc-no-recursion): the depth is at most MAX_POSITIONS.
static void
explore (Truth *self, KsPosition position, int moves)
{
  int *known = &self->from_start[ks_position_index (self->board, position)];

  if (*known != KS_NO_ROUTE && *known <= moves)
    return;

  *known = moves;
  if (ks_square_equal (position.square, self->board->goal))
    return;

  for (int move = 0; move < self->board->rules->forms[position.form].n_moves; move++)
    {
      KsPosition next = position;
      int cost = play (self->board, &next, move);

      if (cost > 0)
        explore (self, next, moves + cost);
    }
}

static void
note_route (Truth *self, const Walk *walk)
{
  g_string_append_printf (self->routes, "%s\n", walk->squares);
  self->facts.routes++;
  self->facts.specials = MIN (self->facts.specials, walk->specials);
  self->facts.forks = MIN (self->facts.forks, walk->forks);
  self->facts.detours = MIN (self->facts.detours, walk->detours);
}

static void
walk_routes (Truth *self, KsPosition position, Walk walk)
{
  const KsBoard *board = self->board;
  int left = self->to_goal[ks_position_index (board, position)];
  KsPosition right[KS_MAX_MOVES];
  int n_right = 0;
  gboolean is_fork = FALSE;

  self->is_optimal[ks_position_index (board, position)] = TRUE;
  walk.squares[walk.length++] =
      (char) ('0' + position.square.row * MAX_SIDE + position.square.column);
  walk.specials += ks_board_get (board, position.square) == KS_TILE_SPECIAL;
  if (ks_square_exists (walk.before))
    walk.detours += crow_flight (board, position.square) > crow_flight (board, walk.before);
  if (left == 0)
    note_route (self, &walk);

  for (int move = 0; left > 0 && move < board->rules->forms[position.form].n_moves; move++)
    {
      KsPosition next = position;
      int cost = play (board, &next, move);
      int rest = self->to_goal[ks_position_index (board, next)];

      if (cost > 0 && rest != KS_NO_ROUTE && cost + rest == left)
        right[n_right++] = next;
      else if (cost > 0 && !ks_square_equal (next.square, walk.before))
        is_fork = TRUE;
    }

  walk.forks += is_fork;
  walk.before = position.square;
  for (int i = 0; i < n_right; i++)
    walk_routes (self, right[i], walk);
}
// NOLINTEND(misc-no-recursion)

static Truth *
truth_new (const KsBoard *board)
{
  Truth *self = g_new0 (Truth, 1);
  KsPosition first = ks_board_get_start_position (board);

  self->board = board;
  self->to_goal = ks_plain_search (board);
  self->routes = g_string_new (NULL);
  self->facts.moves = self->to_goal[ks_position_index (board, first)];
  self->facts.specials = self->facts.forks = self->facts.detours = G_MAXINT;

  for (int i = 0; i < MAX_POSITIONS; i++)
    self->from_start[i] = KS_NO_ROUTE;
  explore (self, first, 0);
  if (self->facts.moves != KS_NO_ROUTE)
    walk_routes (self, first, (Walk){ .before = KS_NO_SQUARE });

  return self;
}

static void
truth_free (Truth *self)
{
  g_free (self->to_goal);
  g_string_free (self->routes, TRUE);
  g_free (self);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (Truth, truth_free)

static int
moves_to (const Truth *self, KsSquare square)
{
  guint least = KS_NO_ROUTE;

  for (int form = 0; form < self->board->rules->n_forms; form++)
    least = MIN (
        least,
        (guint) self->from_start[ks_position_index (self->board, ks_position_at (square, form))]);

  return (int) least;
}

static void
check_route_facts (const Truth *truth)
{
  KsFacts facts;

  g_assert_true (ks_facts_find (truth->board, &facts, NULL));
  g_assert_cmpint (facts.moves, ==, truth->facts.moves);
  g_assert_cmpuint (facts.routes, ==, truth->facts.routes);
  g_assert_true (facts.routes_exact);
  if (facts.moves == KS_NO_ROUTE)
    return;

  g_assert_cmpint (facts.specials, ==, truth->facts.specials);
  g_assert_cmpint (facts.forks, ==, truth->facts.forks);
  g_assert_cmpint (facts.detours, ==, truth->facts.detours);
}

static void
check_board_facts (const Truth *truth)
{
  const KsBoard *board = truth->board;
  const KsTileInfo *tiles = board->rules->tiles;
  const char special[] = { tiles[KS_TILE_SPECIAL].letter, '\0' };
  g_autofree char *letters = ks_test_spell (board);
  g_autoptr (KsBoard) plain =
      ks_test_board_of (board->rules, g_strdelimit (letters, special, tiles[KS_TILE_PLAIN].letter));
  int reachable = 0;
  KsFacts facts;

  g_assert_true (ks_facts_find (board, &facts, NULL));
  for (int i = 0; i < board->rows * board->columns; i++)
    if (moves_to (truth, square_at (board, i)) != KS_NO_ROUTE)
      {
        reachable++;
        g_assert_cmpint (crow_flight (board, square_at (board, i)), >=,
                         crow_flight (board, facts.nearest));
      }

  g_assert_cmpint (facts.reachable, ==, reachable);
  g_assert_cmpint (facts.moves_plain, ==, solve (plain));
  g_assert_cmpint (facts.moves_to_nearest, >=, 0);
  g_assert_cmpint (facts.moves_to_nearest, ==, moves_to (truth, facts.nearest));
}

static int
expect_routes (const Truth *truth, KsSquare square)
{
  int forms = 0;

  for (int form = 0; form < truth->board->rules->n_forms; form++)
    forms |= truth->is_optimal[ks_position_index (truth->board, ks_position_at (square, form))]
             << form;

  return forms;
}

static int
expect_unreachable (const Truth *truth, KsSquare square)
{
  return ks_board_get_passage (truth->board, square) != KS_PASSAGE_BLOCKED &&
         moves_to (truth, square) == KS_NO_ROUTE;
}

static int
expect_useless (const Truth *truth, KsSquare square)
{
  g_autoptr (KsBoard) board = NULL;
  g_autoptr (Truth) changed = NULL;

  if (ks_board_get (truth->board, square) != KS_TILE_SPECIAL)
    return FALSE;

  board = ks_board_paint (truth->board, square, KS_TILE_PLAIN);
  changed = truth_new (board);
  return changed->facts.moves == truth->facts.moves &&
         g_string_equal (changed->routes, truth->routes);
}

static void
check_marks (const Truth *truth, KsLayerKind kind, int (*expect) (const Truth *, KsSquare))
{
  g_autoptr (KsLayer) layer = ks_layer_new (truth->board, kind, 0, NULL);
  int count = 0;

  for (int i = 0; i < truth->board->rows * truth->board->columns; i++)
    {
      g_assert_cmpint (layer->values[i], ==, expect (truth, square_at (truth->board, i)));
      count += layer->values[i] != 0;
    }

  g_assert_cmpint (layer->count, ==, count);
}

static void
check_distances (const Truth *truth, KsLayerKind kind, int form, const int *distances)
{
  const KsBoard *board = truth->board;
  g_autoptr (KsLayer) layer = ks_layer_new (board, kind, form, NULL);
  int greatest = 0;
  int count = 0;

  for (int i = 0; i < board->rows * board->columns; i++)
    {
      int distance =
          distances[ks_position_index (board, ks_position_at (square_at (board, i), form))];

      g_assert_cmpint (layer->distances[i], ==, distance);
      g_assert_cmpint (layer->values[i] == 0, ==, distance == KS_NO_ROUTE);
      g_assert_cmpint (layer->values[i] == KS_LAYER_SHADES, ==,
                       distance > 0 && distance == layer->greatest);
      greatest = MAX (greatest, distance);
      count += distance != KS_NO_ROUTE;
    }

  g_assert_cmpint (layer->greatest, ==, greatest);
  g_assert_cmpint (layer->count, ==, count);
}

static void
check_layers (const Truth *truth)
{
  check_marks (truth, KS_LAYER_ROUTES, expect_routes);
  check_marks (truth, KS_LAYER_UNREACHABLE, expect_unreachable);
  check_marks (truth, KS_LAYER_USELESS, expect_useless);
  for (int form = 0; form < truth->board->rules->n_forms; form++)
    {
      check_distances (truth, KS_LAYER_FROM_START, form, truth->from_start);
      check_distances (truth, KS_LAYER_TO_GOAL, form, truth->to_goal);
    }
}

static void
check_what_if (const Truth *truth)
{
  const KsBoard *board = truth->board;
  g_autoptr (KsWhatIf) what_if = ks_what_if_new (board, NULL);

  g_assert_cmpint (ks_what_if_get_moves (what_if), ==, truth->facts.moves);
  for (int i = 0; i < board->rows * board->columns; i++)
    for (int tile = 0; tile < board->rules->n_tiles; tile++)
      {
        KsSquare square = square_at (board, i);
        g_autoptr (KsBoard) painted = ks_board_paint (board, square, tile);
        int moves = ks_board_check_complete (painted, NULL) ? solve (painted) : truth->facts.moves;

        g_assert_cmpint (ks_what_if_paint (what_if, square, tile, NULL), ==, moves);
      }
}

static void
test_seeded_boards (gconstpointer data)
{
  const Check *check = data;
  const KsRules *rule_sets[] = { ks_rules_knight (), ks_rules_tank (),
                                 ks_get_one_way_knight_rules (), ks_get_one_way_tank_rules () };
  g_autoptr (GRand) rand = g_rand_new_with_seed (7);

  for (gsize i = 0; i < N_BOARDS * G_N_ELEMENTS (rule_sets); i++)
    {
      int rows = g_rand_int_range (rand, 1, MAX_SIDE + 1);
      int columns = g_rand_int_range (rand, 2, MAX_SIDE + 1);
      g_autoptr (KsBoard) board =
          ks_test_random_board (rand, rule_sets[i / N_BOARDS], rows, columns);
      g_autoptr (Truth) truth = truth_new (board);

      (*check) (truth);
    }
}

/* A stair whose every step doubles the routes, and perhaps one more route along the far edges. */
static KsBoard *
make_stair (int steps, gboolean has_bypass)
{
  const int gap = 3;
  int last = steps + gap;
  g_autoptr (GString) letters = g_string_new (NULL);

  for (int row = 0; row <= last; row++)
    {
      for (int column = 0; column <= last; column++)
        {
          gboolean on_stair = row >= gap && column <= steps && ABS (row - gap - column) <= 1;
          gboolean on_landing = (column == 0 && row < gap) || (row == last && column > steps);
          gboolean on_bypass = has_bypass && (row == 0 || column == last);

          g_string_append_c (letters, on_stair || on_landing || on_bypass ? 'E' : 'S');
        }
      g_string_append (letters, row < last ? "/" : "");
    }

  letters->str[0] = 'Y';
  letters->str[letters->len - 1] = 'T';
  return ks_test_board (letters->str);
}

static void
assert_stair_routes (int steps, gboolean has_bypass, guint64 routes, gboolean is_exact)
{
  g_autoptr (KsBoard) board = make_stair (steps, has_bypass);
  KsFacts facts;

  g_assert_true (ks_facts_find (board, &facts, NULL));
  g_assert_cmpuint (facts.routes, ==, routes);
  g_assert_cmpint (facts.routes_exact, ==, is_exact);
}

static void
test_count_limit (void)
{
  assert_stair_routes (52, TRUE, KS_MAX_EXACT_ROUTES / 2 + 1, TRUE);
  assert_stair_routes (53, FALSE, KS_MAX_EXACT_ROUTES, TRUE);
  assert_stair_routes (53, TRUE, KS_MAX_EXACT_ROUTES, FALSE);
  assert_stair_routes (64, FALSE, KS_MAX_EXACT_ROUTES, FALSE);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_data_func ("/analysis/route-facts", &(Check){ check_route_facts }, test_seeded_boards);
  g_test_add_data_func ("/analysis/board-facts", &(Check){ check_board_facts }, test_seeded_boards);
  g_test_add_data_func ("/analysis/layers", &(Check){ check_layers }, test_seeded_boards);
  g_test_add_data_func ("/analysis/what-if", &(Check){ check_what_if }, test_seeded_boards);
  g_test_add_func ("/analysis/count-limit", test_count_limit);

  return g_test_run ();
}
