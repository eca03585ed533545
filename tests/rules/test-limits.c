/* Boards at the limits of users' rules and just past them, and work on large ones that is
 * cancelled.
 */

#include "solver/analysis/ks-facts.h"
#include "solver/analysis/ks-layer.h"
#include "solver/analysis/ks-what-if.h"
#include "solver/ks-error.h"
#include "tests/rules/ks-sample.h"
#include "tests/support/ks-polls.h"
#include "tests/support/ks-test.h"

#define TILES                                                                                      \
  "tile .: plain\ntile S: start\ntile G: goal\ntile *: star\ntile @: portal\ntile &: portal"

static const char walker[] = "piece walker: W\n" TILES;

/* A board with @first at the beginning of its top row, and the goal in the far corner. */
static KsBoard *
make_board (const char *definition, int rows, int columns, const char *first)
{
  g_autofree char *letters = g_strnfill ((gsize) rows * (columns + 1) - 1, '.');

  for (int row = 1; row < rows; row++)
    letters[row * (columns + 1) - 1] = '/';
  for (int i = 0; first[i] != '\0'; i++)
    letters[i] = first[i];
  letters[strlen (letters) - 1] = 'G';

  return ks_test_board_of (ks_test_rules ("Limits", definition), letters);
}

/* Takes @board. */
static void
assert_refused (KsBoard *board, KsError code, const char *pattern)
{
  g_autoptr (GError) error = NULL;

  g_assert_false (ks_board_check_complete (board, &error));
  g_assert_error (error, KS_ERROR, (int) code);
  if (!g_pattern_match_simple (pattern, error->message))
    g_error ("“%s” is not like “%s”", error->message, pattern);
  ks_board_unref (board);
}

static int
ask_what_if (const KsBoard *board, KsSquare square, char letter, GCancellable *cancellable)
{
  g_autoptr (KsWhatIf) what_if = ks_what_if_new (board, cancellable);
  KsTile tile;

  g_assert_true (ks_rules_find_tile (board->rules, letter, &tile));
  return what_if != NULL ? ks_what_if_paint (what_if, square, tile, cancellable) : KS_NO_ROUTE;
}

static void
test_stars (void)
{
  g_autoptr (KsSample) sample = ks_sample_new (walker, "*.*.*/.*S*./**.**/*.G**");
  g_autoptr (KsRoute) route = NULL;

  g_assert_cmpint (sample->naive->n_stars, ==, 12);
  g_assert_cmpint (ks_solve_par (sample->board, &route, NULL), >, 12);
  ks_sample_assert_route (sample, sample->graph->first, route);
  g_assert_cmpint (ask_what_if (sample->board, (KsSquare){ 0, 1 }, '*', NULL), ==,
                   KS_WHAT_IF_DRAFT);

  assert_refused (make_board (walker, 1, 20, "S*************"), KS_ERROR_TOO_LARGE,
                  "*13 stars*12*");
  assert_refused (
      make_board ("piece walker: W\ntile .: star\ntile S: start\ntile G: goal", 512, 512, "S"),
      KS_ERROR_TOO_LARGE, "*262142 stars*12*");
}

static void
test_positions (void)
{
  static const char two_pieces[] = "piece a: W\npiece b: F\nitem coin: 0 of 3\n" TILES;
  static const char most_items[] = "piece a: W\nitem a: 0 of 99\nitem b: 0 of 99\nitem c: 0 of 99\n"
                                   "item d: 0 of 99\nitem e: 0 of 99\nitem f: 0 of 99\n" TILES;
  g_autoptr (KsBoard) at_limit = make_board (two_pieces, 512, 512, "S***");

  g_assert_true (ks_board_check_complete (at_limit, NULL));
  g_assert_cmpint (ks_solve_par (at_limit, NULL, NULL), ==, 1022);
  g_assert_cmpint (ask_what_if (at_limit, (KsSquare){ 1, 1 }, '*', NULL), ==, KS_WHAT_IF_DRAFT);

  assert_refused (make_board (two_pieces, 512, 512, "S****"), KS_ERROR_TOO_LARGE,
                  "*16777216 positions*262144 squares*2 pieces*4 for coin*16 for 4 stars*");
  assert_refused (make_board (most_items, 1, 2, "S"), KS_ERROR_TOO_LARGE, "*positions*100 for f*");
  assert_refused (make_board (most_items, 512, 512, "S************"), KS_ERROR_TOO_LARGE,
                  "*positions*4096 for 12 stars*");
  assert_refused (make_board (walker, 1, 513, "S"), KS_ERROR_TOO_LARGE, "*512 squares a side*");
}

static void
test_portals (void)
{
  g_autoptr (KsBoard) paired = make_board (walker, 1, 9, "S@&..&.@");

  g_assert_true (ks_board_check_complete (paired, NULL));
  g_assert_cmpint (ks_solve_par (paired, NULL, NULL), ==, 2);

  assert_refused (make_board (walker, 2, 9, "S@@&"), KS_ERROR_INCOMPLETE, "*(&)*row 1, column 4*");
  assert_refused (make_board (walker, 2, 9, "S@&@&@"), KS_ERROR_INCOMPLETE, "*3 portals (@)*");
  assert_refused (make_board (walker, 2, 9, "S@@@@"), KS_ERROR_INCOMPLETE, "*4 portals (@)*");
}

/* Each returns whether there was an answer. */
typedef gboolean (*Work) (const KsBoard *board, int variant, GCancellable *cancellable);

static gboolean
solve (const KsBoard *board, int wants_route, GCancellable *cancellable)
{
  g_autoptr (KsRoute) route = NULL;

  return ks_solve_par (board, wants_route ? &route : NULL, cancellable) != KS_NO_ROUTE;
}

static gboolean
find_facts (const KsBoard *board, int variant, GCancellable *cancellable)
{
  KsFacts facts;

  return ks_facts_find (board, &facts, cancellable);
}

static gboolean
make_layer (const KsBoard *board, int kind, GCancellable *cancellable)
{
  g_autoptr (KsLayer) layer = ks_layer_new (board, kind, 0, cancellable);

  return layer != NULL;
}

static gboolean
paint_ice (const KsBoard *board, int variant, GCancellable *cancellable)
{
  return ask_what_if (board, (KsSquare){ 5, 5 }, '~', cancellable) != KS_NO_ROUTE;
}

/* Cancels at the first poll, the last, and several between. */
static void
assert_stops (Work work, int variant)
{
  const int n_intervals = 8;
  const int max_further_polls = 50;
  g_autoptr (KsBoard) board =
      make_board ("piece a: W, R2 spends coin\npiece b: K\nitem coin: 1 of 1\n"
                  "tile .: plain\ntile S: start\ntile G: goal\ntile *: star\n"
                  "tile ~: ice, swaps, costs 2",
                  60, 60, "S.~.*..*");
  g_autoptr (GCancellable) never = g_cancellable_new ();
  int n_polls;

  ks_polls_reset (KS_POLLS_OF_ALL_THREADS, G_MAXINT, NULL);
  g_assert_true (work (board, variant, never));
  n_polls = ks_polls_get_count ();
  g_assert_cmpint (n_polls, >, n_intervals);

  for (int i = 0; i <= n_intervals; i++)
    {
      g_autoptr (GCancellable) cancellable = g_cancellable_new ();
      int poll = 1 + (n_polls - 1) * i / n_intervals;

      ks_polls_reset (KS_POLLS_OF_ALL_THREADS, poll, cancellable);
      g_assert_false (work (board, variant, cancellable));
      g_assert_cmpint (ks_polls_get_count (), <=, poll + max_further_polls);
    }
}

static void
test_cancel (void)
{
  assert_stops (solve, FALSE);
  assert_stops (solve, TRUE);
  assert_stops (find_facts, 0);
  assert_stops (paint_ice, 0);
  for (int kind = KS_LAYER_ROUTES; kind <= KS_LAYER_USELESS; kind++)
    assert_stops (make_layer, kind);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/limits/stars", test_stars);
  g_test_add_func ("/limits/positions", test_positions);
  g_test_add_func ("/limits/portals", test_portals);
  g_test_add_func ("/limits/cancel", test_cancel);

  return g_test_run ();
}
