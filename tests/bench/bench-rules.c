/* Users' rules on the general search: its speed, an edit's latency, and the limit of positions. */

#include "solver/analysis/ks-facts.h"
#include "solver/analysis/ks-layer.h"
#include "solver/search/ks-distance-map.h"
#include "tests/bench/ks-baseline.h"
#include "tests/bench/ks-bench.h"
#include "tests/support/ks-king.h"
#include "tests/support/ks-test.h"
#include "ui/model/document/ks-document.h"
#include "ui/model/ks-job.h"

#include <sys/resource.h>
#include <sys/wait.h>

#define SIDE 500
#define N_ROUNDS 21
#define N_EDITS 101
#define N_CANCELS 9

#define TILES "tile .: plain\ntile S: start\ntile G: goal\ntile X: wall"
#define THREE_FORMS "piece a: N\npiece b: F\npiece c: W\n" TILES "\ntile R: swaps"

/* A square board, with the start and the goal in opposite corners. */
typedef struct
{
  const char *name;
  const char *notation;
  int side;
  const char *mix;  /* Each square has one of these letters, */
  const char *once; /* but for one with each of these. */
} Recipe;

static KsBoard *
make_board (const Recipe *recipe)
{
  const KsRules *rules = ks_test_rules (recipe->name, recipe->notation);
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);
  const int side = recipe->side;
  g_autofree char *text = g_strnfill ((gsize) side * (side + 1) - 1, '/');

  for (int row = 0; row < side; row++)
    for (int column = 0; column < side; column++)
      text[row * (side + 1) + column] =
          recipe->mix[g_rand_int_range (rand, 0, (int) strlen (recipe->mix))];

  /* On rows of their own, so that none covers another. */
  for (int i = 0, n = (int) strlen (recipe->once); i < n; i++)
    text[(1 + i * (side - 2) / n) * (side + 1) + g_rand_int_range (rand, 0, side)] =
        recipe->once[i];
  text[0] = 'S';
  text[side * (side + 1) - 2] = 'G';

  return ks_test_board_of (rules, text);
}

/* In milliseconds. Other work on the machine leaves it nearly alone. */
static double
get_cpu_time (void)
{
  struct timespec now;

  clock_gettime (CLOCK_THREAD_CPUTIME_ID, &now);
  return (double) now.tv_sec * 1e3 + (double) now.tv_nsec / 1e6;
}

static double
time_map (const KsBoard *board, KsDistanceKind kind)
{
  double start = get_cpu_time ();

  ks_distance_map_free (ks_distance_map_new (board, kind, NULL));
  return get_cpu_time () - start;
}

static void
compare_with_textbook (void)
{
  static const Recipe recipes[] = {
    { "10% swaps", THREE_FORMS, SIDE, "R.........", "" },
    { "30% swaps", THREE_FORMS, SIDE, "RRR.......", "" },
    { "30% swaps, 20% walls", THREE_FORMS, SIDE, "RRRXX.....", "" },
  };

  ks_bench_table ("Three forms, 500 × 500", "Board\tMoves\tTextbook\tKnightshift\tRatio");
  for (gsize i = 0; i < G_N_ELEMENTS (recipes); i++)
    {
      g_autoptr (KsBoard) board = make_board (&recipes[i]);
      g_autofree char *letters = g_malloc ((gsize) SIDE * SIDE);
      KsGrid grid = { SIDE, SIDE, letters, 0, SIDE * SIDE - 1 };
      double textbook = G_MAXDOUBLE;
      double product = G_MAXDOUBLE;
      int moves = KS_NO_ROUTE;

      for (int square = 0; square < SIDE * SIDE; square++)
        letters[square] =
            board->rules->tiles[ks_board_row (board, square / SIDE)[square % SIDE]].letter;

      /* In turns, so that a noisy moment falls on both sides. */
      for (int round = 0; round < N_ROUNDS; round++)
        {
          double start = get_cpu_time ();

          moves = ks_baseline_three_forms (&grid, NULL);
          textbook = fmin (textbook, get_cpu_time () - start);
          start = get_cpu_time ();
          if (ks_solve_par (board, NULL, NULL) != moves)
            g_error ("The answers differ");
          product = fmin (product, get_cpu_time () - start);
        }

      ks_bench_row ("%s\t%d\t%.1f ms\t%.1f ms\t%.2f", recipes[i].name, moves, textbook, product,
                    product / textbook);
    }
}

/* Whole maps, since a rook finds the goal long before it has been everywhere. */
static void
compare_long_moves (void)
{
  static const Recipe three_forms = { "Three forms", THREE_FORMS, SIDE, "RRR.......", "" };
  static const Recipe recipes[] = {
    { "Rook, empty", "piece a: R\n" TILES, SIDE, ".", "" },
    { "Rook, 10% walls", "piece a: R\n" TILES, SIDE, "X.........", "" },
    { "Queen, empty", "piece a: Q\n" TILES, SIDE, ".", "" },
    { "Ice, 10% plain", "piece a: W\n" TILES "\ntile I: ice", SIDE, ".IIIIIIIII", "" },
    { "Ice, 10% walls and plain", "piece a: W\n" TILES "\ntile I: ice", SIDE,
      "X.IIIIIIIIIIIIIIIIII", "" },
    { "Rook on ice, 10% plain", "piece a: R\n" TILES "\ntile I: ice", SIDE, ".IIIIIIIII", "" },
  };
  g_autoptr (KsBoard) reference = make_board (&three_forms);

  ks_bench_table ("Every distance, 500 × 500, against three forms",
                  "Board\tFrom the start\tRatio\tTo the goal\tRatio");
  for (gsize i = 0; i < G_N_ELEMENTS (recipes); i++)
    {
      g_autoptr (KsBoard) board = make_board (&recipes[i]);
      double best[2][2] = { { G_MAXDOUBLE, G_MAXDOUBLE }, { G_MAXDOUBLE, G_MAXDOUBLE } };

      for (int round = 0; round < N_ROUNDS / 3; round++)
        for (KsDistanceKind kind = KS_DISTANCE_FROM_START; kind <= KS_DISTANCE_TO_GOAL; kind++)
          {
            best[kind][0] = fmin (best[kind][0], time_map (board, kind));
            best[kind][1] = fmin (best[kind][1], time_map (reference, kind));
          }

      ks_bench_row ("%s\t%.1f ms\t%.2f\t%.1f ms\t%.2f", recipes[i].name, best[0][0],
                    best[0][0] / best[0][1], best[1][0], best[1][0] / best[1][1]);
    }
}

static KsDocument *
new_document (const Recipe *recipe)
{
  g_autoptr (KsBoard) board = make_board (recipe);

  return ks_bench_new_document (board);
}

static void
time_edits (void)
{
  static const Recipe recipe = { "Three pieces, two keys, four stars",
                                 THREE_FORMS
                                 "\nitem red\nitem blue\ntile r: gives red\ntile b: gives blue\n"
                                 "tile D: needs red\ntile E: needs blue\ntile *: star",
                                 32, "RRRXXDE.............", "*r**b*" };
  g_autoptr (KsDocument) document = new_document (&recipe);
  double samples[N_EDITS];

  for (int i = 0; i < N_EDITS; i++)
    {
      gint64 start = g_get_monotonic_time ();

      ks_bench_paint (document, (KsSquare){ 0, 9 }, KS_N_COMMON_TILES + i % 2);
      ks_test_wait_until (ks_document_get_answer (document)->kind != KS_ANSWER_PENDING);
      samples[i] = ks_bench_since (start);
    }

  ks_bench_table ("From an edit to its route, 32 × 32", "Rules\tMoves\tMedian\t95th percentile");
  ks_bench_row ("%s\t%d\t%.1f ms\t%.1f ms", recipe.name,
                ks_answer_get_moves (ks_document_get_answer (document)),
                ks_bench_quantile (samples, N_EDITS, 0.5),
                ks_bench_quantile (samples, N_EDITS, 0.95));
}

/* Each has 2^24 positions. The last has the most padding that a board can have. */
static const Recipe largest[] = {
  { "512 × 512, 4 pieces, 4 stars", "piece d: K\n" THREE_FORMS "\ntile *: star", 512, "RRRX......",
    "****" },
  { "512 × 512, a queen, ice, 6 stars", "piece a: Q\n" TILES "\ntile I: ice\ntile *: star", 512,
    "IIIX......", "******" },
  { "64 × 64, 12 stars", "piece a: K\n" TILES "\ntile *: star", 64, "X.........", "************" },
  { "8 × 8, 3 items of 63",
    "piece a: K, (0,7)0 spends x, N spends y, D spends z\n" TILES
    "\nitem x: 63 of 63\nitem y: 63 of 63\nitem z: 63 of 63",
    8, ".", "" },
};

static void
solve (const KsBoard *board)
{
  g_autoptr (KsRoute) route = NULL;

  ks_solve_par (board, &route, NULL);
}

static void
analyze (const KsBoard *board)
{
  KsFacts facts;

  ks_facts_find (board, &facts, NULL);
}

static void
mark_routes (const KsBoard *board)
{
  ks_layer_free (ks_layer_new (board, KS_LAYER_ROUTES, 0, NULL));
}

/* The time and the peak memory of a process that does only that. */
static char *
measure_apart (const Recipe *recipe, void (*work) (const KsBoard *board))
{
  g_autoptr (KsBoard) board = make_board (recipe);
  gint64 start = g_get_monotonic_time ();
  struct rusage usage;
  int status;
  pid_t child;

  g_assert_true (ks_board_check_complete (board, NULL));
  child = fork ();
  if (child == 0)
    {
      work (board);
      _exit (EXIT_SUCCESS);
    }
  if (wait4 (child, &status, 0, &usage) != child || status != 0)
    g_error ("The search failed");

  return g_strdup_printf ("%.1f s, %ld MiB", ks_bench_since (start) / 1000, usage.ru_maxrss / 1024);
}

static void
measure_memory (void)
{
  ks_bench_table ("At the limit of positions", "Board\tRoute\tAnalysis\tAll optimal routes");
  for (gsize i = 0; i < G_N_ELEMENTS (largest); i++)
    {
      g_autofree char *route = measure_apart (&largest[i], solve);
      g_autofree char *analysis = measure_apart (&largest[i], analyze);
      g_autofree char *layer = measure_apart (&largest[i], mark_routes);

      ks_bench_row ("%s\t%s\t%s\t%s", largest[i].name, route, analysis, layer);
    }
}

static void
time_cancelling (void)
{
  ks_bench_table ("Cancelling at the limit of positions", "Board\tMedian\tSlowest");
  for (gsize i = 0; i + 1 < G_N_ELEMENTS (largest); i++)
    {
      g_autoptr (KsDocument) document = new_document (&largest[i]);
      KsSquare goal = ks_document_get_board (document)->goal;
      double samples[N_CANCELS];

      for (int round = 0; round < N_CANCELS; round++)
        {
          gint64 start;

          /* A board without its goal cancels the search, and starts none. */
          ks_bench_paint (document, goal, KS_TILE_GOAL);
          g_usleep (20000UL * round);
          start = g_get_monotonic_time ();
          ks_bench_paint (document, goal, KS_TILE_PLAIN);
          ks_job_wait_for_all ();
          samples[round] = ks_bench_since (start);
        }

      ks_bench_row ("%s\t%.1f ms\t%.1f ms", largest[i].name,
                    ks_bench_quantile (samples, N_CANCELS, 0.5),
                    ks_bench_quantile (samples, N_CANCELS, 1));
    }
}

/* With an argument, leaves out the limit of positions, which takes a minute. */
int
main (int argc, char *argv[])
{
  /* First, while there are no threads to lose in a fork. */
  if (argc == 1)
    measure_memory ();

  compare_with_textbook ();
  compare_long_moves ();
  time_edits ();
  if (argc == 1)
    time_cancelling ();

  return EXIT_SUCCESS;
}
