/* The generator under users' rules, held to the naive search. Its time limits are amounts of work
 * on the clock of ks-polls.h. */

#include "solver/generate/ks-generate.h"
#include "solver/generate/ks-likeness.h"
#include "solver/ks-error.h"
#include "tests/support/ks-naive-graph.h"
#include "tests/support/ks-polls.h"
#include "tests/support/ks-random-rules.h"
#include "tests/support/ks-test.h"

#define AMPLE 600 /* seconds */
#define POLLS(n) ((double) (n) / G_USEC_PER_SEC)

#define MARKERS "tile S: start\ntile G: goal\n"
#define MAZE "tile .: plain\n" MARKERS "tile #: wall\n"
#define WALKER "piece walker: W\n"

#define RINK WALKER MAZE "tile ~: ice"
#define KEYS "piece knight: N\nitem key\n" MAZE "tile k: gives key\ntile D: needs key"
#define STARS "piece knight: N\npiece bishop: F\n" MAZE "tile R: swaps\ntile *: star"
#define BURROW WALKER MAZE "tile @: portal\ntile m: costs 4"
#define PAWN "piece pawn: fWfF\n" MAZE

static const char *const examples[] = {
  RINK,
  KEYS,
  STARS,
  BURROW,
  "piece knight: N\npiece rook: R\npiece bishop: B\n" MAZE
  "tile n: becomes knight\ntile r: becomes rook\ntile b: becomes bishop",
  "piece walker: W, N spends vault\nitem vault: 1 of 1\n" MAZE "tile +: gives vault",
  WALKER "item lever\n" MAZE "tile ?: toggles lever\ntile o: needs no lever\ntile x: needs lever",
};

static KsPack *
run (const char *definition, KsGenerateRequest *request, GError **error)
{
  g_autofree char *lines = g_strchomp (g_strdup (definition));

  request->rules = ks_test_rules ("Test", lines);
  request->count = MAX (request->count, 1);
  request->seconds = request->seconds > 0 ? request->seconds : AMPLE;
  ks_polls_reset (KS_POLLS_OF_WORKERS, (int) (request->seconds * G_USEC_PER_SEC), NULL);

  return ks_generate (request, NULL, error);
}

typedef struct
{
  int moves;
  int n_unused; /* special tiles that are not on the board, or make no difference */
  int n_idle;   /* those of the latter that the board could have done without */
} Verdict;

/* Only where there is no plain tile may a board need a special one to fill it. */
static Verdict
judge (const char *definition, const KsBoard *board, const KsGenerateRequest *request)
{
  g_autofree char *rows = ks_test_spell (board);
  g_autoptr (KsNaiveRules) rules = ks_naive_rules_new (definition);
  g_autoptr (KsNaiveBoard) naive = ks_naive_board_new (rules, rows);
  g_autoptr (KsNaiveGraph) graph = NULL;
  Verdict verdict = { 0 };

  g_test_message ("%s", rows);
  g_assert_true (ks_board_check_complete (board, NULL));
  g_assert_true (ks_naive_board_is_complete (naive));
  g_assert_cmpint (naive->rows, ==, request->rows);
  g_assert_cmpint (naive->columns, ==, request->columns);

  graph = ks_naive_graph_new (naive);
  verdict.moves = graph->par;
  g_assert_cmpint (graph->par, >=, MAX (request->min_moves, 1));
  g_assert_cmpint (graph->par, <=, request->max_moves ?: G_MAXINT);
  g_assert_true (graph->routes.count == 1 || !request->unique);
  if (request->difficulty != KS_DIFFICULTY_NONE)
    g_assert_cmpint (ks_difficulty_estimate (board, NULL), ==, request->difficulty);

  for (const char *letter = rules->letters; *letter != '\0'; letter++)
    if (ks_naive_rules_get_tile (rules, *letter)->is_special)
      {
        KsNaiveRules room;
        g_autoptr (KsNaiveBoard) without =
            ks_naive_board_without_words (naive, (char[]){ *letter, '\0' }, &room);
        gboolean is_idle = ks_naive_board_solve (without) == graph->par;

        verdict.n_unused += is_idle;
        verdict.n_idle += is_idle && memchr (naive->letters, *letter, naive->n_squares) != NULL &&
                          *letter != rules->start && *letter != rules->goal;
      }

  return verdict;
}

/* Checks every promise, and returns the boards' letters, a line each. */
static char *
generate (const char *definition, KsGenerateRequest request, int n_unused)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (KsPack) pack = run (definition, &request, &error);
  GString *text = g_string_new (NULL);

  g_test_message ("%s", definition);
  g_assert_no_error (error);
  g_assert_cmpuint (ks_pack_count (pack), ==, request.count);

  for (int i = 0; i < request.count; i++)
    {
      const KsBoard *board = ks_pack_get (pack, i)->board;
      g_autofree char *rows = ks_test_spell (board);
      Verdict verdict = judge (definition, board, &request);

      g_assert_cmpint (verdict.n_idle, ==, 0);
      g_assert_cmpint (verdict.n_unused, ==, n_unused);
      g_string_append_printf (text, "%s\n", rows);
    }

  return g_string_free (text, FALSE);
}

static void
test_examples (void)
{
  for (gsize i = 0; i < G_N_ELEMENTS (examples); i++)
    g_free (generate (examples[i],
                      (KsGenerateRequest){ NULL, 6, 6, .seed = i, .count = 2, .min_moves = 14,
                                           .max_moves = 18, .unique = TRUE },
                      0));
}

static void
test_difficulties (void)
{
  for (KsDifficulty grade = KS_DIFFICULTY_EASY; grade <= KS_DIFFICULTY_EXPERT; grade++)
    {
      KsGenerateRequest request = { NULL, 7, 7, .unique = TRUE, .difficulty = grade };

      g_free (generate (RINK, request, 0));
      g_free (generate (KEYS, request, 0));
    }
}

static void
test_large (void)
{
  g_free (generate (KEYS, (KsGenerateRequest){ NULL, 100, 100, .unique = TRUE }, 0));
  g_free (generate (BURROW, (KsGenerateRequest){ NULL, 100, 100, .min_moves = 20, .max_moves = 20 },
                    0));
}

static void
test_odd_rules (void)
{
  static const struct
  {
    const char *definition;
    int rows;
    int columns;
    int n_unused;
  } cases[] = {
    { WALKER MARKERS "tile .: plain", 5, 5, 0 },
    { WALKER MARKERS "tile #: wall", 5, 5, 0 },
    { WALKER MARKERS "tile ~: ice", 5, 5, 0 },
    { WALKER MARKERS "tile *: star", 3, 3, 0 },
    { "piece hopper: (0,1)\n" MARKERS "tile @: portal", 1, 4, 0 },
    { WALKER MARKERS "tile ~: ice\ntile #: wall", 5, 5, 0 },
    { WALKER MARKERS "tile #: wall\ntile *: star\ntile .: plain", 5, 5, 0 },
    { WALKER MARKERS "tile @: portal\ntile %: portal, star\ntile .: plain", 5, 5, 0 },
    { WALKER "item key\ntile .: plain\ntile S: start\ntile G: goal, needs key\ntile k: gives key",
      5, 5, 0 },
    { PAWN, 5, 5, 0 },
    { WALKER "item key\n" MAZE "tile k: gives key\ntile m: costs 2", 5, 5, 1 },
    { WALKER "tile .: plain\ntile S: start, costs 2\ntile G: goal\ntile #: wall", 5, 5, 1 },
    { KEYS, 2, 3, 2 },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    g_free (generate (cases[i].definition,
                      (KsGenerateRequest){ .rows = cases[i].rows, .columns = cases[i].columns },
                      cases[i].n_unused));
}

/* Some of these rule sets have no board, and in some no tile is plain. */
static void
test_random_rules (void)
{
  int n_rule_sets = g_test_thorough () ? 600 : 40;
  int n_found = 0;

  for (int seed = 0; seed < n_rule_sets; seed++)
    {
      g_autoptr (GRand) rand = g_rand_new_with_seed (seed);
      g_autofree char *definition = ks_random_definition (rand);
      KsGenerateRequest request = {
        NULL,          4, 4 + seed % 2, seed, .unique = seed % 3 == 0, .seconds = POLLS (2000000),
        .n_threads = 1
      };
      const KsRules *rules = ks_test_rules ("Test", definition);
      g_autoptr (GError) error = NULL;
      g_autoptr (KsPack) pack = NULL;
      gboolean has_plain = ks_rules_have (rules, KS_WORD_PLAIN);

      if (ks_count_positions (rules, request.rows, request.columns, 0) > 2000)
        continue;

      g_test_message ("Seed %d:\n%s", seed, definition);
      pack = run (definition, &request, &error);
      if (pack == NULL)
        {
          g_test_message ("%s", error->message);
          g_assert_error (error, KS_ERROR, KS_ERROR_NOT_FOUND);
          continue;
        }

      g_assert_true (judge (definition, ks_pack_get (pack, 0)->board, &request).n_idle == 0 ||
                     !has_plain);
      n_found++;
    }

  g_assert_cmpint (n_found, >, n_rule_sets / 2);
}

static void
test_same_everywhere (void)
{
  for (int n_threads = 1; n_threads <= 3; n_threads += 2)
    {
      g_autofree char *boards = generate (
          BURROW, (KsGenerateRequest){ NULL, 4, 5, .seed = 7, .count = 3, .n_threads = n_threads },
          0);

      g_assert_cmpstr (
          boards, ==,
          "@#.../mm..m/mS@mm/...#G\nG.m../##m##/@@m../S....\nSmmm./..#@./mm.mm/m.@Gm\n");
    }
}

static void
test_most_moves (void)
{
  KsGenerateRequest request = { NULL, 6, 6, .unique = TRUE, .n_threads = 1 };
  int moves[2];

  /* The second search begins with the first one's board, and then has time to lengthen it. */
  for (gsize i = 0; i < G_N_ELEMENTS (moves); i++)
    {
      g_autoptr (KsPack) pack = run (STARS, &request, NULL);
      Verdict verdict = judge (STARS, ks_pack_get (pack, 0)->board, &request);

      g_assert_cmpint (verdict.n_unused, ==, 0);
      moves[i] = verdict.moves;
      request.wants_most_moves = TRUE;
      request.seconds = POLLS (ks_polls_get_count () + 50000);
    }

  g_assert_cmpint (moves[1], >, moves[0] * 3 / 2);
}

/* Returns the polls that it took. */
static int
assert_fails (const char *definition, KsGenerateRequest request, const char *pattern)
{
  g_autoptr (GError) error = NULL;

  g_assert_null (run (definition, &request, &error));
  g_assert_error (error, KS_ERROR, KS_ERROR_NOT_FOUND);
  g_test_message ("%s", error->message);
  g_assert_true (g_pattern_match_simple (pattern, error->message));

  return ks_polls_get_count ();
}

static void
test_refusals (void)
{
  static const struct
  {
    const char *definition;
    KsGenerateRequest request;
    const char *pattern;
  } cases[] = {
    { RINK, { .rows = 513, .columns = 2 }, "*at most 512 squares a side*" },
    { WALKER "item a: 0 of 99\nitem b: 0 of 99\n" MAZE,
      { .rows = 50, .columns = 50 },
      "*limit of 16777216*" },
    { KEYS, { .rows = 2, .columns = 2 }, "*cannot move*" },
    { "piece walker: W spends fuel\nitem fuel\n" MAZE,
      { .rows = 5, .columns = 5 },
      "*cannot move*" },
    { WALKER "item key\ntile .: plain\ntile S: start\ntile G: goal, needs key",
      { .rows = 5, .columns = 5 },
      "*never enter the goal*" },
    { WALKER MARKERS "tile *: star", { .rows = 4, .columns = 4 }, "*cannot fill a 4×4*" },
    { WALKER MARKERS "tile @: portal", { .rows = 1, .columns = 3 }, "*cannot fill a 1×3*" },
    { KEYS, { NULL, 6, 6, .min_moves = 72 }, "*more than 71*" },
    { WALKER MARKERS "tile #: wall", { NULL, 6, 6, .min_moves = 2 }, "*more than 1.*" },
    { WALKER "tile .: plain\ntile S: start\ntile G: goal, costs 5",
      { NULL, 6, 6, .max_moves = 4 },
      "*alone costs 5*" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    g_assert_cmpint (assert_fails (cases[i].definition, cases[i].request, cases[i].pattern), ==, 0);

  assert_fails (RINK, (KsGenerateRequest){ NULL, 4, 4, .min_moves = 15, .seconds = POLLS (50000) },
                "*The best takes * moves*fewer moves*");
}

/* Stopped at several points of each stage, it polls only a few more times. */
static void
test_cancel (void)
{
  for (int poll = 1; poll < 100000; poll *= 3)
    {
      g_autoptr (GCancellable) cancellable = g_cancellable_new ();
      g_autoptr (GError) error = NULL;
      KsGenerateRequest request = { ks_test_rules ("Test", STARS),
                                    6,
                                    6,
                                    .count = 1,
                                    .wants_most_moves = TRUE,
                                    .seconds = AMPLE,
                                    .n_threads = 1 };

      ks_polls_reset (KS_POLLS_OF_WORKERS, poll, cancellable);
      g_assert_null (ks_generate (&request, cancellable, &error));
      g_assert_error (error, G_IO_ERROR, G_IO_ERROR_CANCELLED);
      g_assert_cmpint (ks_polls_get_count (), <, poll + 50);
    }
}

static void
test_transforms (void)
{
  static const struct
  {
    const char *moves;
    gboolean keeps[4]; /* by KsTransform */
  } cases[] = {
    { "N, R3", { TRUE, TRUE, TRUE, TRUE } },
    { "vW, sW", { TRUE, TRUE, TRUE, TRUE } },
    { "fWfF", { FALSE, FALSE, TRUE, FALSE } },
    { "vW, rW", { FALSE, FALSE, FALSE, TRUE } },
    { "vW2, sW3", { FALSE, FALSE, TRUE, TRUE } },
    { "vW, sW spends fuel", { FALSE, FALSE, TRUE, TRUE } },
    { "(1,2)(2,-1)(-1,-2)(-2,1)", { TRUE, TRUE, FALSE, FALSE } },
    { "lW, sW spends fuel, rW", { FALSE, FALSE, FALSE, TRUE } },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    for (KsTransform transform = KS_TURN_CLOCKWISE; transform <= KS_FLIP_TOP_BOTTOM; transform++)
      {
        g_autofree char *definition =
            g_strconcat ("item fuel\n" MAZE "piece p: ", cases[i].moves, NULL);

        g_assert_cmpint (ks_transform_keeps_moves (transform, ks_test_rules ("Test", definition)),
                         ==, cases[i].keeps[transform]);
        g_assert_true (ks_transform_keeps_moves (transform, ks_rules_knight ()));
        g_assert_true (ks_transform_keeps_moves (transform, ks_rules_tank ()));
      }
}

/* Both boards of two squares are solvable, and each is the other's mirror image. */
static void
test_different_boards (void)
{
  const char *lopsided = "piece p: lW, rW2\n" MAZE;
  KsGenerateRequest request = { NULL, 1, 2, .count = 2, .seconds = POLLS (50000), .n_threads = 1 };

  g_free (generate (lopsided, request, 0));
  assert_fails (WALKER MAZE, request, "Only 1 different board of 2*");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/generate/user-rules/examples", test_examples);
  g_test_add_func ("/generate/user-rules/difficulties", test_difficulties);
  g_test_add_func ("/generate/user-rules/large", test_large);
  g_test_add_func ("/generate/user-rules/odd-rules", test_odd_rules);
  g_test_add_func ("/generate/user-rules/random-rules", test_random_rules);
  g_test_add_func ("/generate/user-rules/same-everywhere", test_same_everywhere);
  g_test_add_func ("/generate/user-rules/most-moves", test_most_moves);
  g_test_add_func ("/generate/user-rules/refusals", test_refusals);
  g_test_add_func ("/generate/user-rules/cancel", test_cancel);
  g_test_add_func ("/generate/user-rules/transforms", test_transforms);
  g_test_add_func ("/generate/user-rules/different-boards", test_different_boards);

  return g_test_run ();
}
