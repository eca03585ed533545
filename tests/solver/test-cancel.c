/* All long work, cancelled at its first poll, its last, and many between. It must give no answer
 * and end soon. The sanitizers show that it leaks nothing. */

#include "solver/analysis/ks-facts.h"
#include "solver/analysis/ks-layer.h"
#include "solver/analysis/ks-what-if.h"
#include "solver/generate/improve/ks-improve.h"
#include "solver/generate/ks-generate.h"
#include "solver/judge/ks-test-set.h"
#include "tests/support/ks-families.h"
#include "tests/support/ks-polls.h"
#include "tests/support/ks-test-folder.h"
#include "tests/support/ks-test.h"

#define N_INTERVALS 12
#define MIN_POLLS 3
#define MAX_FURTHER_POLLS 50

static const KsFamily knights = { "", ks_rules_knight, KS_LAYOUT_RANDOM, 30, 10 };
static const KsFamily sealed = { "", ks_rules_knight, KS_LAYOUT_SEALED, 30, 0 };
static const KsFamily tanks = { "", ks_rules_tank, KS_LAYOUT_RANDOM, 25, 20 };
static const KsFamily serpentine = { "", ks_rules_tank, KS_LAYOUT_SERPENTINE, 0, 0 };

typedef struct
{
  const char *path;

  /* Returns whether there was an answer. */
  gboolean (*run) (const KsBoard *board, int variant, GCancellable *cancellable);
  const KsFamily *family;
  int side;
  int variant;
  KsPollsCounted counted;
} Work;

static gboolean
check_outcome (gconstpointer answer, const GError *error)
{
  if (answer == NULL)
    g_assert_error (error, G_IO_ERROR, G_IO_ERROR_CANCELLED);
  else
    g_assert_no_error (error);

  return answer != NULL;
}

static gboolean
solve_moves (const KsBoard *board, int variant, GCancellable *cancellable)
{
  return ks_solve_moves (board, ks_board_get_start_position (board), cancellable) != KS_NO_ROUTE;
}

static gboolean
solve_route (const KsBoard *board, int variant, GCancellable *cancellable)
{
  g_autoptr (KsRoute) route =
      ks_solve_route (board, ks_board_get_start_position (board), cancellable);

  return route != NULL;
}

static gboolean
find_facts (const KsBoard *board, int variant, GCancellable *cancellable)
{
  KsFacts facts;

  return ks_facts_find (board, &facts, cancellable);
}

static gboolean
make_what_if (const KsBoard *board, int variant, GCancellable *cancellable)
{
  g_autoptr (KsWhatIf) what_if = ks_what_if_new (board, cancellable);

  return what_if != NULL;
}

static gboolean
make_layer (const KsBoard *board, int kind, GCancellable *cancellable)
{
  g_autoptr (KsLayer) layer = ks_layer_new (board, kind, 0, cancellable);

  return layer != NULL;
}

static gboolean
improve (const KsBoard *board, int kind, GCancellable *cancellable)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (KsBoard) better =
      ks_improve (board, &(KsImproveRequest){ .kind = kind }, cancellable, &error);

  return check_outcome (better, error);
}

/* Boards of the same puzzle and size. The seconds are those of ks-polls.h. */
static gboolean
generate (const KsBoard *board, int wants_most_moves, GCancellable *cancellable)
{
  KsGenerateRequest request = {
    board->rules,   board->rows,    board->columns,
    .count = 2,     .n_threads = 2, .wants_most_moves = wants_most_moves,
    .seconds = 600,
  };
  g_autoptr (GError) error = NULL;
  g_autoptr (KsPack) pack = ks_generate (&request, cancellable, &error);

  return check_outcome (pack, error);
}

/* A whole set for the board's puzzle. Whatever was written has both its input and its answer. */
static gboolean
write_test_set (const KsBoard *board, int variant, GCancellable *cancellable)
{
  g_autoptr (GFile) folder = g_file_new_for_path ("set");
  g_autoptr (GError) error = NULL;
  KsTestSetRequest request = { board->rules, .layout = KS_TEST_LAYOUT_YUKICODER };
  g_autofree char *report = ks_test_set_write (&request, folder, cancellable, &error);

  if (g_file_query_exists (folder, NULL))
    {
      g_assert_cmpint (ks_test_count_files ("set/test_in"), ==,
                       ks_test_count_files ("set/test_out"));
      ks_test_remove_tree ("set");
    }

  return check_outcome (report, error);
}

static const Work works[] = {
  { "/cancel/moves/knight", solve_moves, &knights, .side = 600 },
  { "/cancel/moves/tank", solve_moves, &serpentine, .side = 600 },
  { "/cancel/route/knight", solve_route, &knights, .side = 600 },
  { "/cancel/route/tank", solve_route, &serpentine, .side = 600 },
  { "/cancel/facts/knight", find_facts, &knights, .side = 300 },
  { "/cancel/facts/tank", find_facts, &tanks, .side = 300 },
  { "/cancel/what-if", make_what_if, &knights, .side = 300 },
  { "/cancel/layer/routes", make_layer, &knights, .side = 300, KS_LAYER_ROUTES },
  { "/cancel/layer/from-start", make_layer, &tanks, .side = 300, KS_LAYER_FROM_START },
  { "/cancel/layer/to-goal", make_layer, &knights, .side = 300, KS_LAYER_TO_GOAL },
  { "/cancel/layer/unreachable", make_layer, &tanks, .side = 300, KS_LAYER_UNREACHABLE },
  { "/cancel/layer/useless", make_layer, &knights, .side = 300, KS_LAYER_USELESS },
  { "/cancel/improve/solvable", improve, &sealed, .side = 200, KS_IMPROVE_SOLVABLE },
  { "/cancel/improve/unique", improve, &tanks, .side = 12, KS_IMPROVE_UNIQUE },
  { "/cancel/improve/harder", improve, &knights, .side = 8, KS_IMPROVE_HARDER },
  { "/cancel/improve/tidy", improve, &knights, .side = 30, KS_IMPROVE_TIDY },
  { "/cancel/generate/knight", generate, &knights, .side = 8, .counted = KS_POLLS_OF_WORKERS },
  { "/cancel/generate/tank", generate, &tanks, .side = 250, .counted = KS_POLLS_OF_WORKERS },
  { "/cancel/test-set", write_test_set, &tanks, .side = 2 },
};

static void
assert_stops_at (const Work *work, const KsBoard *board, int poll)
{
  g_autoptr (GCancellable) cancellable = g_cancellable_new ();
  gboolean has_answer;

  ks_polls_reset (work->counted, poll, cancellable);
  has_answer = work->run (board, work->variant, cancellable);
  g_test_message ("Cancelled at poll %d, ended at %d", poll, ks_polls_get_count ());

  g_assert_false (has_answer);
  g_assert_cmpint (ks_polls_get_count (), >=, poll);
  g_assert_cmpint (ks_polls_get_count (), <=, poll + MAX_FURTHER_POLLS);
}

static void
test_work (KsTestFolder *folder, gconstpointer data)
{
  const Work *work = data;
  g_autoptr (KsBoard) board = ks_family_make_board (work->family, work->side, work->side);
  g_autoptr (GCancellable) never = g_cancellable_new ();
  gint64 n_polls;
  gint64 n_intervals;

  ks_polls_reset (work->counted, G_MAXINT, NULL);
  g_assert_true (work->run (board, work->variant, never));
  n_polls = ks_polls_get_count ();
  g_assert_cmpint (n_polls, >=, MIN_POLLS);

  n_intervals = MIN (N_INTERVALS, n_polls - 1);
  for (int i = 0; i <= n_intervals; i++)
    assert_stops_at (work, board, (int) (1 + (n_polls - 1) * i / n_intervals));
}

/* This would take all its time. It is cancelled well after it has boards that it could return. */
static void
test_most_moves (void)
{
  const Work work = { .run = generate, .variant = TRUE, .counted = KS_POLLS_OF_WORKERS };
  g_autoptr (KsBoard) board = ks_board_new (ks_rules_knight (), 6, 6);

  ks_polls_reset (work.counted, G_MAXINT, NULL);
  g_assert_true (generate (board, FALSE, NULL));
  assert_stops_at (&work, board, ks_polls_get_count () + 100);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  for (gsize i = 0; i < G_N_ELEMENTS (works); i++)
    ks_test_add_in_folder (works[i].path, &works[i], test_work);
  g_test_add_func ("/cancel/generate/most-moves", test_most_moves);

  return g_test_run ();
}
