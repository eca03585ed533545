/* The game under users' rules. */

#include "tests/model/ks-test-document.h"
#include "tests/support/ks-naive-graph.h"
#include "tests/support/ks-random-rules.h"
#include "ui/model/play/ks-commentary.h"
#include "ui/shared/ks-play-phrases.h"

#define N_PUZZLES 400
#define MAX_POSITIONS 3000

#define TILES "tile .: plain\ntile S: start\ntile G: goal\ntile #: wall\n"
#define WALKER "piece walker: W\n" TILES

static const KsTurn *
evaluate (KsGame *game)
{
  ks_test_wait_until (!ks_game_is_evaluating (game));

  return ks_game_get_current (game);
}

/* A game, and the same one by the tests' own rules. */
typedef struct
{
  KsGame *game;
  const KsNaiveGraph *graph;
  int position;
  int moves;
} Pair;

static KsSquare
get_square (const Pair *pair, int number)
{
  return (KsSquare){ number / pair->graph->board->columns, number % pair->graph->board->columns };
}

static int
count_moves (const Pair *pair)
{
  return (int) (pair->graph->first_move[pair->position + 1] -
                pair->graph->first_move[pair->position]);
}

static const KsNaiveMove *
get_move (const Pair *pair, int index)
{
  return ks_naive_graph_get_move (pair->graph, pair->graph->first_move[pair->position] + index);
}

/* NULL if no move aims there. */
static const KsNaiveMove *
find_move (const Pair *pair, KsOffset offset)
{
  KsSquare aim = ks_square_add (ks_game_get_current (pair->game)->step.position.square, offset);

  for (int i = 0; i < count_moves (pair); i++)
    if (ks_square_equal (get_square (pair, get_move (pair, i)->aim), aim))
      return get_move (pair, i);

  return NULL;
}

static void
play_both (Pair *pair, const KsNaiveMove *move)
{
  KsAction action;

  g_assert_nonnull (move);
  g_assert_null (ks_game_aim (pair->game, get_square (pair, move->aim), FALSE, &action));
  g_assert_null (ks_game_play (pair->game, action));
  pair->position = move->next;
  pair->moves += move->cost;

  g_assert_cmpint (ks_game_get_moves (pair->game), ==, pair->moves);
  g_assert_cmpint (evaluate (pair->game)->remaining, ==, pair->graph->to_goal[pair->position]);
  g_assert_cmpint (ks_game_is_won (pair->game), ==,
                   ks_naive_board_is_won (pair->graph->board, pair->position));
}

/* Key 1 plays the hint, and the others play legal moves that differ. */
static void
finish_by_hints (Pair *pair)
{
  while (!ks_game_is_won (pair->game))
    {
      KsOffset offsets[KS_N_MOVE_KEYS];
      int n_keys;

      evaluate (pair->game);
      ks_game_ask_for_hint (pair->game);
      ks_game_ask_for_hint (pair->game);
      n_keys = ks_game_list_keyed_moves (pair->game, offsets);
      g_assert_cmpint (n_keys, ==, MIN (count_moves (pair), KS_N_MOVE_KEYS));
      for (int i = 1; i < n_keys; i++)
        {
          g_assert_nonnull (find_move (pair, offsets[i]));
          for (int earlier = 0; earlier < i; earlier++)
            g_assert_false (ks_offset_equal (offsets[earlier], offsets[i]));
        }
      play_both (pair, find_move (pair, offsets[0]));
    }
}

static void
assert_route_is_game (KsGame *game)
{
  const KsRoute *route = ks_game_get_route (game);

  g_assert_cmpint (ks_route_get_moves (route), ==, ks_game_get_moves (game));
  g_assert_cmpint (ks_route_get_length (route), ==, ks_game_get_length (game));
  for (int number = 0; number <= ks_game_get_length (game); number++)
    g_assert_true (ks_position_equal (ks_route_get_step (route, number).position,
                                      ks_game_get_turn (game, number)->step.position));
}

static void
assert_losses_add_up (KsGame *game)
{
  int sum = 0;

  for (int number = 1; number <= ks_game_get_length (game); number++)
    {
      g_assert_cmpint (ks_game_get_loss (game, number), >=, 0);
      sum += ks_game_get_loss (game, number);
      if (ks_game_is_mistake (game, number))
        {
          KsComparison comparison = ks_game_compare (game, number);

          g_assert_cmpint (comparison.last_move, >=, number);
          g_assert_cmpint (comparison.n_better, >, 0);
          g_assert_cmpint (comparison.better[comparison.n_better - 1].cost, >, 0);
        }
    }
  g_assert_cmpint (sum, ==, ks_game_get_moves (game) - ks_game_get_par (game));
}

/* Takes back each move that leaves no way to win, and returns how many did. */
static int
wander (Pair *pair, GRand *rand)
{
  int n_dead_ends = 0;

  for (int tries = 0; tries < 8 && !ks_game_is_won (pair->game); tries++)
    {
      Pair before = *pair;

      play_both (pair, get_move (pair, ks_below (rand, count_moves (pair))));
      if (pair->graph->to_goal[pair->position] != KS_NAIVE_NONE)
        continue;

      g_assert_cmpint (ks_game_get_loss (pair->game, ks_game_get_length (pair->game)), ==,
                       KS_NO_ROUTE);
      ks_game_undo (pair->game);
      *pair = before;
      n_dead_ends++;
    }

  return n_dead_ends;
}

static void
test_random_games (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (5);
  int n_solvable = 0;
  int n_dead_ends = 0;
  int n_with_costs = 0;

  for (guint32 seed = 0; seed < N_PUZZLES; seed++)
    {
      g_autoptr (KsRandomPuzzle) puzzle = ks_random_puzzle_new (seed, MAX_POSITIONS);
      g_autoptr (KsNaiveRules) rules = ks_naive_rules_new (puzzle->definition);
      g_autoptr (KsNaiveBoard) board = ks_naive_board_new (rules, puzzle->rows);
      g_autoptr (KsNaiveGraph) graph = ks_naive_graph_new (board);
      g_autoptr (KsGame) game = ks_game_new (puzzle->board);
      Pair pair = { game, graph, graph->first, 0 };

      g_assert_cmpint (evaluate (game)->remaining, ==, graph->par);
      if (graph->par == KS_NAIVE_NONE)
        continue;

      finish_by_hints (&pair);
      g_assert_cmpint (ks_game_get_moves (game), ==, graph->par);

      ks_game_restart (game);
      pair = (Pair){ game, graph, graph->first, 0 };
      n_dead_ends += wander (&pair, rand);
      finish_by_hints (&pair);
      assert_losses_add_up (game);
      assert_route_is_game (game);

      ks_game_go_to (game, 0);
      g_assert_cmpint (ks_game_get_moves (game), ==, 0);
      ks_game_go_to (game, G_MAXINT);
      g_assert_cmpint (ks_game_get_moves (game), ==, pair.moves);

      n_solvable++;
      n_with_costs += ks_game_get_length (game) < pair.moves;
    }

  g_assert_cmpint (n_solvable, >, N_PUZZLES / 3);
  g_assert_cmpint (n_dead_ends, >, 20);
  g_assert_cmpint (n_with_costs, >, 10);
}

static KsGame *
new_game (const char *definition, const char *rows, const char *moves)
{
  g_autoptr (KsBoard) board = ks_test_board_of (ks_test_rules ("Test", definition), rows);
  KsGame *game = ks_game_new (board);

  ks_game_resume (game, moves, FALSE);
  evaluate (game);

  return game;
}

static const char *
click (KsGame *game, int row, int column)
{
  KsAction action;

  return ks_game_aim (game, (KsSquare){ row, column }, FALSE, &action)
             ?: ks_game_play (game, action);
}

static void
assert_comment (KsComment comment, const char *headline, const char *detail)
{
  g_assert_cmpstr (comment.headline, ==, headline);
  g_assert_cmpstr (comment.detail, ==, detail);
  ks_comment_clear (&comment);
}

static void
assert_status (KsGame *game, const char *headline, const char *detail)
{
  evaluate (game);
  assert_comment (ks_comment_on_game (game, FALSE, (KsBest){ 0 }), headline, detail);
}

static void
assert_inventory (KsGame *game, const char *expected)
{
  const KsTurn *current = ks_game_get_current (game);
  g_autofree char *text = ks_phrase_inventory (current->board, current->step.position);

  g_assert_cmpstr (text, ==, expected);
}

static void
assert_advice (const char *rows, gboolean uses_keyboard, const char *expected)
{
  g_autoptr (KsGame) game = new_game (TILES "piece vaulter: W, D", rows, "");
  g_autofree char *text = ks_phrase_refusal (game, (KsOffset){ 0, 1 }, "No", uses_keyboard);

  g_assert_cmpstr (text, ==, expected);
}

static void
test_a_refusal_suggests_a_jump (void)
{
  assert_advice ("S#.G", TRUE, "No. Press 1 to jump over it");
  assert_advice ("S#.G", FALSE, "No. To jump over it, choose the marked square beyond");
  assert_advice ("S##G", TRUE, "No");
}

static void
test_costs (void)
{
  g_autoptr (KsGame) game = new_game (WALKER "tile m: costs 4", "SmG/...", "0,1 0,1");

  assert_status (game, "Solved in 5 moves", "1 move over par");
  assert_comment (ks_comment_on_move (game, 1), "Move 4 wasted 1 move", "Better: Row 2, column 1");
  assert_comment (ks_comment_on_review (game, (KsReview){ TRUE, FALSE, 2 }), "5 moves · Par 4",
                  "Move 5 wasted nothing");

  /* The longer way is the cheaper, and meets the player's on the goal. */
  g_assert_cmpint (ks_game_compare (game, 1).last_move, ==, 2);
  g_assert_cmpint (ks_game_compare (game, 1).n_better, ==, 4);
  assert_inventory (game, NULL);
}

static void
test_waypoint (void)
{
  g_autoptr (KsGame) game = new_game (WALKER "tile m: costs 4", "Smm.mG", "0,1");

  for (int i = 0; i < 3; i++)
    ks_game_ask_for_hint (game);
  assert_status (game, "Waypoint in 5 moves", "Row 1, column 4");
  g_assert_null (click (game, 0, 2));
  assert_status (game, "Waypoint in 1 move", "Row 1, column 4");
  g_assert_null (click (game, 0, 3));
  g_assert_null (ks_game_get_waypoint (game));
}

static void
test_stars_and_items (void)
{
  g_autoptr (KsGame) game = new_game (WALKER "item %s: 2 of 3\nitem lever\n"
                                             "tile *: star, spends %s, toggles lever",
                                      "SG*", "0,1");

  assert_status (game, "1 star is left", "The goal counts once you have every star");
  assert_inventory (game, "%s: 2 of 3 · Lever: off · Stars left: 1");
  g_assert_null (click (game, 0, 2));
  assert_inventory (game, "%s: 1 of 3 · Lever: on · Stars left: 0");
  g_assert_null (click (game, 0, 1));
  g_assert_true (ks_game_is_perfect (game));
}

static void
test_click_where_a_move_ends (void)
{
  g_autoptr (KsGame) rink = new_game (WALKER "tile ~: ice", "S~~./...G", "");
  g_autoptr (KsGame) loop = new_game (WALKER "tile @: portal", "S@@G", "0,1");
  g_autoptr (KsGame) doubt =
      new_game ("piece rook: R2\n" TILES "tile ~: ice\ntile *: ice, star", "S*~.G", "");

  g_assert_cmpstr (click (rink, 0, 2), ==, "You would skid past that square");
  g_assert_null (click (rink, 0, 3));
  g_assert_cmpint (ks_game_get_current (rink)->step.position.square.column, ==, 3);

  /* Stepping onto the twin leads back to where the piece stands. */
  g_assert_nonnull (click (loop, 0, 2));
  g_assert_null (click (loop, 0, 1));
  g_assert_cmpint (ks_game_get_current (loop)->step.position.square.column, ==, 2);
  g_assert_cmpint (ks_game_get_moves (loop), ==, 2);

  /* One way there collects the star, and the other rides over it. */
  g_assert_cmpstr (click (doubt, 0, 3), ==, "Different moves end there: choose a marked square");
}

#define ITEMS                                                                                      \
  "item key\nitem old-coin\nitem pass: 1 of 1\nitem fuel: 0 of 3\nitem pole: 1 of 2\n"             \
  "item power\ntile L: toggles power\n"

static void
test_refusals (void)
{
  /* The piece's moves, the tile in its way, and why it cannot go two squares right. */
  static const char *const cases[][3] = {
    { "D", ": needs key", "The door needs a key" },
    { "D", " Iron door: spends old-coin", "The iron door needs an old coin" },
    { "D", " Aunt May: needs key", "The Aunt May needs a key" },
    { "D", " Brick: spends fuel", "The brick needs 1 fuel, and you have none" },
    { "D", ": needs power", "You cannot enter the gate while the power is off" },
    { "D", ": needs no pass", "You cannot enter the barrier while you have the pass" },
    { "D", " Gap: needs no pole", "You cannot enter the gap with any pole left" },
    { "D", " Stable: only horse, needs key", "The stable is closed to the walker" },
    { "D", " River: hole", "No move may end on the river" },
    { "R", " Steel: wall", "The steel is in the way" },
    { "D spends key", ": plain", "That move needs a key" },
    { "D spends fuel", ": plain", "That move needs 1 fuel, and you have none" },
    { "D spends power", ": plain", "That move needs the power to be on" },
    { "W", ": plain", "The walker has no such move" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autofree char *definition = g_strdup_printf (
          "piece walker: %s\npiece horse: N\n" TILES ITEMS "tile x%s", cases[i][0], cases[i][1]);
      g_autoptr (KsGame) game = new_game (definition, "SxxG", "");

      g_assert_cmpstr (click (game, 0, 2), ==, cases[i][2]);
    }
}

static void
test_dead_ends (void)
{
  /* Each board can be won, but not after a step to the left onto the x. */
  static const char *const cases[][3] = {
    { "x: spends pass\ntile D: needs pass", "xSDG", "You would need a pass" },
    { "x: spends pole\ntile D: needs pole", "xSDG", "Your pole supply is too low" },
    { "x: gives key\ntile D: needs no key", "xSDG", "You would have to be rid of the key" },
    { "x: gives power\ntile D: needs no power", "xSDG", "You would need the power off" },
    { "x: becomes horse", "xSG", "You have no move left" },
    { "x: becomes horse", "xSG/...", "The goal can no longer be reached" },
    { "x: becomes horse\ntile *: star", "xS*/..G", "You cannot get every star and finish" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autofree char *definition =
          g_strdup_printf ("piece walker: W\npiece horse: N\n" TILES ITEMS "tile %s", cases[i][0]);
      g_autofree char *detail = g_strconcat (cases[i][2], ": undo, or restart", NULL);
      g_autoptr (KsGame) game = new_game (definition, cases[i][1], "0,-1");

      assert_status (game, "No way to win from here", detail);
    }
}

static void
assert_square (KsGame *game, int row, int column, const char *headline, const char *detail)
{
  assert_comment (ks_comment_on_square (game, (KsSquare){ row, column }), headline, detail);
}

static void
test_squares_in_words (void)
{
  g_autoptr (KsGame) game =
      new_game ("piece walker: W, D\n" TILES "item gold-key\ntile k: gives gold-key\n"
                "tile D: needs gold-key\ntile ~: ice\ntile @: portal\ntile *: star",
                "S~k*/D#.@/@..G", "");

  assert_square (game, 0, 0, "Row 1, column 1: Start · You are here", NULL);
  assert_square (game, 1, 0, "Row 2, column 1: Door · Closed", NULL);
  assert_square (game, 0, 1, "Row 1, column 2: Ice",
                 "Press 1 or Enter to move here · Skids · Picks up the gold key · "
                 "Ends on row 1, column 3");
  assert_square (game, 2, 0, "Row 3, column 1: Portal · Leads to row 2, column 4",
                 "Press 3 or Enter to move here · Goes through a portal · Ends on row 2, column 4");

  ks_game_resume (game, "0,1 0,1 0,-1", FALSE);
  assert_square (game, 1, 0, "Row 2, column 1: Door · Open", NULL);
  assert_square (game, 0, 3, "Row 1, column 4: Star · Star collected",
                 "Press 1 or Enter to move here");
}

/* Only what the board has is listed. */
static void
test_inventory (void)
{
  g_autoptr (KsGame) game = new_game (
      WALKER ITEMS "tile k: gives key\ntile D: spends pole\ntile *: star", "SkDL*G", "0,1");
  const KsTurn *turn = ks_game_get_current (game);
  g_autoptr (GArray) entries = ks_list_inventory (turn->board, turn->step.position);
  g_autoptr (GString) text = g_string_new (NULL);

  for (guint i = 0; i < entries->len; i++)
    {
      const KsInventoryEntry *entry = &g_array_index (entries, KsInventoryEntry, i);

      g_string_append_printf (text, "[%d%s %s]", entry->item, entry->is_empty ? " dim" : "",
                              entry->text);
    }
  g_assert_cmpstr (text->str, ==, "[0 Key: 1][4 Pole: 1 of 2][5 dim Power: off][-1 Stars left: 1]");
}

static KsKeys
get_keys (const char *moves)
{
  g_autofree char *definition = g_strconcat (TILES "piece p: ", moves, NULL);

  return ks_form_get_keys (&ks_test_rules ("Test", definition)->forms[0]);
}

static void
test_keys (void)
{
  g_autoptr (KsGame) game = new_game (TILES "piece rook: R", "S.........G", "0,5");
  KsOffset offsets[KS_N_MOVE_KEYS];

  g_assert_cmpint (get_keys ("fWsW"), ==, KS_KEYS_ARROWS);
  g_assert_cmpint (get_keys ("W, N"), ==, KS_KEYS_ARROWS | KS_KEYS_NUMBERS);
  g_assert_cmpint (get_keys ("fWsR"), ==, KS_KEYS_ARROWS | KS_KEYS_NUMBERS);
  g_assert_cmpint (get_keys ("R"), ==, KS_KEYS_NUMBERS);
  g_assert_cmpint (get_keys ("F"), ==, KS_KEYS_NUMBERS);

  /* Each direction has a key before any has two. */
  g_assert_cmpint (ks_game_list_keyed_moves (game, offsets), ==, KS_N_MOVE_KEYS);
  g_assert_cmpint (offsets[0].columns, ==, 1);
  g_assert_cmpint (offsets[1].columns, ==, -1);
  g_assert_cmpint (offsets[8].columns, ==, 5);
}

static void
test_damaged_moves (void)
{
  static const char *const texts[] = { "0,1 0",   "0,1 0,",  "0,1 0,0",         "0,1 b",
                                       "0,1 1,0", "0,1 0;1", "0,1 0,4294967297" };

  for (gsize i = 0; i < G_N_ELEMENTS (texts); i++)
    {
      g_autoptr (KsGame) game = new_game (TILES "piece walker: W", "S..G", texts[i]);

      g_assert_cmpint (ks_game_get_moves (game), ==, 1);
    }
}

int
main (int argc, char *argv[])
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/game-rules/random", test_random_games);
  g_test_add_func ("/game-rules/costs", test_costs);
  g_test_add_func ("/game-rules/refusal-suggests-a-jump", test_a_refusal_suggests_a_jump);
  g_test_add_func ("/game-rules/waypoint", test_waypoint);
  g_test_add_func ("/game-rules/stars-and-items", test_stars_and_items);
  g_test_add_func ("/game-rules/click-where-a-move-ends", test_click_where_a_move_ends);
  g_test_add_func ("/game-rules/refusals", test_refusals);
  g_test_add_func ("/game-rules/dead-ends", test_dead_ends);
  g_test_add_func ("/game-rules/squares-in-words", test_squares_in_words);
  g_test_add_func ("/game-rules/inventory", test_inventory);
  g_test_add_func ("/game-rules/keys", test_keys);
  g_test_add_func ("/game-rules/damaged-moves", test_damaged_moves);

  return ks_test_run_with_jobs ();
}
