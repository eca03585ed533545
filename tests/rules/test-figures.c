/* The facts, the layers and what-if under seeded rule sets, beside brute force. */

#include "solver/analysis/ks-facts.h"
#include "solver/analysis/ks-layer.h"
#include "solver/analysis/ks-what-if.h"
#include "tests/rules/ks-sample.h"

static int
solve_without_words (const KsSample *sample, const char *letters)
{
  g_autofree KsNaiveRules *room = g_new (KsNaiveRules, 1);
  g_autoptr (KsNaiveBoard) board = ks_naive_board_without_words (sample->naive, letters, room);

  return ks_naive_board_solve (board);
}

static void
check_special_tiles (const KsSample *sample, const KsFacts *facts)
{
  const KsRules *rules = sample->board->rules;
  guint32 special = 0;
  guint32 mattering = 0;

  for (int tile = 0; tile < rules->n_tiles; tile++)
    {
      const char letter[] = { rules->tiles[tile].letter, '\0' };

      if (ks_naive_rules_get_tile (sample->naive_rules, *letter)->is_special &&
          strchr (sample->naive->letters, *letter) != NULL)
        {
          special |= 1U << tile;
          mattering |= (guint32) (solve_without_words (sample, letter) != sample->graph->par)
                       << tile;
        }
    }

  ks_assert_agrees (sample, KS_NAIVE_NONE, facts->special_tiles, special);
  ks_assert_agrees (sample, KS_NAIVE_NONE, facts->tiles_that_matter, mattering);
  ks_assert_agrees (sample, KS_NAIVE_NONE, facts->moves_plain,
                    solve_without_words (sample, sample->naive_rules->letters));
}

static void
check_nearest (const KsSample *sample, const KsFacts *facts)
{
  const KsNaiveGraph *graph = sample->graph;
  int nearest = ks_sample_number_square (sample, facts->nearest);
  int least = G_MAXINT;

  for (int square = 0; square < sample->naive->n_squares; square++)
    if (graph->to_square[square] != KS_NAIVE_NONE)
      least = MIN (least, ks_naive_graph_measure_flight (graph, square));

  ks_assert_agrees (sample, nearest, nearest != KS_NAIVE_NONE && facts->moves_to_nearest >= 0,
                    TRUE);
  ks_assert_agrees (sample, nearest, ks_naive_graph_measure_flight (graph, nearest), least);
  ks_assert_agrees (sample, nearest, facts->moves_to_nearest, graph->to_square[nearest]);
}

static void
check_facts (const KsSample *sample)
{
  const KsNaiveGraph *graph = sample->graph;
  const double most_routes = 0x1p53;
  KsFacts facts;

  g_assert_true (ks_facts_find (sample->board, &facts, NULL));
  ks_assert_agrees (sample, KS_NAIVE_NONE, facts.moves, graph->par);
  ks_assert_agrees (sample, KS_NAIVE_NONE, facts.reachable, graph->reachable);
  ks_assert_agrees (sample, KS_NAIVE_NONE, facts.routes, MIN (graph->routes.count, most_routes));
  ks_assert_agrees (sample, KS_NAIVE_NONE, facts.routes_exact, graph->routes.count <= most_routes);
  check_special_tiles (sample, &facts);

  if (graph->par == KS_NAIVE_NONE)
    {
      check_nearest (sample, &facts);
      return;
    }

  ks_assert_agrees (sample, KS_NAIVE_NONE, facts.specials, graph->routes.specials);
  ks_assert_agrees (sample, KS_NAIVE_NONE, facts.forks, graph->routes.forks);
  ks_assert_agrees (sample, KS_NAIVE_NONE, facts.detours, graph->routes.detours);
}

static int
expect_routes (const KsSample *sample, int square)
{
  const KsNaiveBoard *board = sample->naive;
  int forms = 0;

  for (int position = square; position < board->n_positions; position += board->n_squares)
    if (ks_naive_graph_is_optimal (sample->graph, position))
      forms |= 1 << ks_naive_board_position (board, position).form;

  return forms;
}

static int
expect_unreachable (const KsSample *sample, int square)
{
  const KsNaiveTile *tile = ks_naive_board_get_tile (sample->naive, square);

  return !tile->is_wall && !tile->is_hole && sample->graph->to_square[square] == KS_NAIVE_NONE;
}

/* Whether every move of an optimal route in @a is one in @b. */
static gboolean
routes_are_among (const KsNaiveGraph *a, const KsNaiveGraph *b)
{
  for (int position = 0; position < a->board->n_positions; position++)
    for (guint i = a->first_move[position];
         ks_naive_graph_is_optimal (a, position) && i < a->first_move[position + 1]; i++)
      {
        int next = ks_naive_graph_get_move (a, i)->next;

        if (ks_naive_graph_leads_on (a, position, next) &&
            !ks_naive_graph_leads_on (b, position, next))
          return FALSE;
      }

  return TRUE;
}

static int
expect_useless (const KsSample *sample, int square)
{
  const KsNaiveBoard *board = sample->naive;
  const KsNaiveTile *tile = ks_naive_board_get_tile (board, square);
  const KsNaiveTile *eraser = ks_naive_rules_get_tile (board->rules, board->rules->eraser);
  g_autoptr (KsNaiveBoard) erased = NULL;
  g_autoptr (KsNaiveGraph) graph = NULL;

  if (!tile->is_special || tile == eraser || square == board->start || square == board->goal ||
      tile->is_star || eraser->is_star || eraser->is_portal)
    return FALSE;

  erased = ks_naive_board_paint (board, square, board->rules->eraser);
  if (tile->is_portal)
    *strchr (erased->letters, board->letters[square]) = board->rules->eraser;
  if (ks_naive_board_solve (erased) != sample->graph->par)
    return FALSE;

  graph = ks_naive_graph_new (erased);
  return routes_are_among (sample->graph, graph) && routes_are_among (graph, sample->graph);
}

static void
check_marks (const KsSample *sample, KsLayerKind kind, int (*expect) (const KsSample *, int))
{
  g_autoptr (KsLayer) layer = ks_layer_new (sample->board, kind, 0, NULL);
  int count = 0;

  for (int square = 0; square < sample->naive->n_squares; square++)
    {
      ks_assert_agrees (sample, square, layer->values[square], expect (sample, square));
      count += layer->values[square] != 0;
    }

  ks_assert_agrees (sample, KS_NAIVE_NONE, layer->count, count);
}

static int
expect_from_start (const KsSample *sample, int square, int form)
{
  const KsNaiveBoard *board = sample->naive;
  int least = KS_NAIVE_NONE;

  for (int position = square; position < board->n_positions; position += board->n_squares)
    if (ks_naive_board_position (board, position).form == form)
      least = ks_naive_least (least, sample->graph->from_start[position]);

  return least;
}

/* For a piece with the items of the start, and no star but the one that it stands on. */
static int
expect_to_goal (const KsSample *sample, int square, int form)
{
  const KsNaiveBoard *board = sample->naive;
  const KsNaiveTile *tile = ks_naive_board_get_tile (board, square);
  KsNaivePosition piece = ks_naive_board_position (board, sample->graph->first);

  piece.square = square;
  piece.form = form;
  piece.collected = tile->is_star;
  for (int before = 0; before < square; before++)
    piece.collected <<= ks_naive_board_get_tile (board, before)->is_star;

  return tile->is_wall || tile->is_hole
             ? KS_NAIVE_NONE
             : sample->graph->to_goal[ks_naive_board_number (board, piece)];
}

static void
check_distances (const KsSample *sample, KsLayerKind kind, int form,
                 int (*expect) (const KsSample *, int, int))
{
  g_autoptr (KsLayer) layer = ks_layer_new (sample->board, kind, form, NULL);
  int greatest = 0;
  int count = 0;

  for (int square = 0; square < sample->naive->n_squares; square++)
    {
      int place = form * sample->naive->n_squares + square;
      int distance = expect (sample, square, form);

      ks_assert_agrees (sample, place, layer->distances[square], distance);
      ks_assert_agrees (sample, place, layer->values[square] == 0, distance == KS_NAIVE_NONE);
      ks_assert_agrees (sample, place, layer->values[square] == KS_LAYER_SHADES,
                        distance > 0 && distance == layer->greatest);
      greatest = MAX (greatest, distance);
      count += distance != KS_NAIVE_NONE;
    }

  ks_assert_agrees (sample, KS_NAIVE_NONE, layer->greatest, greatest);
  ks_assert_agrees (sample, KS_NAIVE_NONE, layer->count, count);
}

static void
check_layers (const KsSample *sample)
{
  check_marks (sample, KS_LAYER_ROUTES, expect_routes);
  check_marks (sample, KS_LAYER_UNREACHABLE, expect_unreachable);
  for (int form = 0; form < sample->naive_rules->n_forms; form++)
    {
      check_distances (sample, KS_LAYER_FROM_START, form, expect_from_start);
      check_distances (sample, KS_LAYER_TO_GOAL, form, expect_to_goal);
    }
}

static void
check_useless (const KsSample *sample)
{
  check_marks (sample, KS_LAYER_USELESS, expect_useless);
}

static int
expect_what_if (const KsSample *sample, int square, char letter)
{
  const KsNaiveBoard *board = sample->naive;
  g_autoptr (KsNaiveBoard) painted = ks_naive_board_paint (board, square, letter);

  if (painted->start == KS_NAIVE_NONE || painted->goal == KS_NAIVE_NONE)
    return sample->graph->par;

  return ks_naive_board_is_complete (painted) ? ks_naive_board_solve (painted) : KS_WHAT_IF_DRAFT;
}

static void
check_what_if (const KsSample *sample)
{
  const KsRules *rules = sample->board->rules;
  g_autoptr (KsWhatIf) what_if = ks_what_if_new (sample->board, NULL);

  ks_assert_agrees (sample, KS_NAIVE_NONE, ks_what_if_get_moves (what_if), sample->graph->par);
  for (int tile = 0; tile < rules->n_tiles; tile++)
    {
      char letter = rules->tiles[tile].letter;
      g_autofree char *what = g_strdup_printf ("The optimum after painting %c", letter);

      for (int square = 0; square < sample->naive->n_squares; square++)
        ks_sample_compare (
            sample, square,
            ks_what_if_paint (what_if, ks_sample_get_square (sample, square), tile, NULL),
            expect_what_if (sample, square, letter), what);
    }
}

/* Rules that fit the kernel take shortcuts here, and few of the seeded ones have two forms. */
static void
test_two_simple_forms (void)
{
  static const char *const moves[] = { "W", "F", "K", "N", "WD", "sW" };
  const int n_moves = G_N_ELEMENTS (moves);
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);

  for (int i = 0; i < 20 * n_moves * n_moves; i++)
    {
      g_autofree char *definition =
          g_strdup_printf ("piece a: %s\npiece b: %s\ntile .: plain\ntile S: start\ntile G: goal\n"
                           "tile R: swaps\ntile #: wall",
                           moves[i % n_moves], moves[i / n_moves % n_moves]);
      int n_rows = 2 + ks_below (rand, 4);
      g_autofree char *rows = ks_random_rows (rand, definition, n_rows, 5, G_MAXINT);
      g_autoptr (KsSample) sample = ks_sample_new (definition, rows);

      check_useless (sample);
      check_what_if (sample);
    }
}

int
main (int argc, char **argv)
{
  static const KsSampleTest tests[] = {
    { "/figures/facts", check_facts, 2000, 1000 },
    { "/figures/layers", check_layers, 1000, 600 },
    { "/figures/useless", check_useless, 1000, 300 },
    { "/figures/what-if", check_what_if, 1000, 120 },
  };

  g_test_init (&argc, &argv, NULL);
  ks_sample_add_tests (tests, G_N_ELEMENTS (tests));
  g_test_add_func ("/figures/two-simple-forms", test_two_simple_forms);

  return g_test_run ();
}
